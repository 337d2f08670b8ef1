// How an upload reads its data, and what goes wrong when the rows are not where the unpack state has them.
import { CALLS, argumentOf, extentOf } from '../gl/calls.js';
import type { Step } from '../gl/calls.js';
import { enumName } from '../gl/enums.js';
import { ARRAYS, byteLength, isArray } from '../gl/pixels.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../model/formats/pixel-types.js';
import { layoutOf } from '../model/formats/unpack.js';
import type { Layout } from '../model/formats/unpack.js';
import type { State } from '../model/state/state.js';
import type { Reason } from './reason.js';

const ALIGNMENT = 'teximage.unpack.alignment';
const CURE = 'Call pixelStorei(UNPACK_ALIGNMENT, 1) before the upload, or pad each row.';

interface Reading {
  layout: Layout;
  /** With an alignment of 1. */
  tight: Layout;
  given: number;
  /** Says how the rows are padded, if they are. */
  padding?: string;
}

function readingOf({ unpack, unpackBuffer }: State, step: Step): Reading | undefined {
  const pixels = argumentOf(step, 'pixels');
  const format = PIXEL_FORMATS.get(enumName(argumentOf(step, 'format') ?? 0));
  const type = PIXEL_TYPES.get(enumName(argumentOf(step, 'type') ?? 0));
  if (!pixels || !format || !type || CALLS[step.call].footprint.client !== 'unpacked') return undefined;
  const size = extentOf(step).slice(0, argumentOf(step, 'depth') === undefined ? 2 : 3);
  const [layout, tight] = [
    layoutOf(format, type, size, unpack),
    layoutOf(format, type, size, { ...unpack, alignment: 1 }),
  ];
  const given = isArray(pixels)
    ? byteLength(pixels) - (pixels.srcOffset ?? 0) * ARRAYS[pixels.array].BYTES_PER_ELEMENT
    : (unpackBuffer?.size ?? 0) - pixels.offset;
  const padding = `A row has ${tight.row} bytes, and with UNPACK_ALIGNMENT ${unpack.alignment} rows start ${layout.row} bytes apart.`;
  return { layout, tight, given, padding: layout.end === tight.end ? undefined : padding };
}

/** Says so if an upload reads more than it is given. */
export function shortage(state: State, step: Step): Reason | undefined {
  const reading = readingOf(state, step);
  if (!reading || reading.given >= reading.layout.end) return undefined;
  const { layout, tight, given, padding } = reading;
  const count = `The upload needs ${layout.end} bytes, and is given ${given}.`;
  if (padding && given >= tight.end) return { text: `${padding} ${count}`, requirement: ALIGNMENT, cure: CURE };
  return { text: count, cure: 'Check the size, format and type against the data.' };
}

/** For an upload that succeeds. `unsized` says that the amount of data is only assumed. */
export function layoutReasons(state: State, step: Step, unsized: boolean): Reason[] {
  const short = shortage(state, step);
  if (short) {
    const skew = short.requirement ? 'every row after the first is skewed, and ' : '';
    const text = `${short.text} GL raises no error: ${skew}it reads past the end of the data.`;
    return [{ ...short, text, mistake: true }];
  }
  const padding = readingOf(state, step)?.padding;
  if (!padding) return [];
  if (!unsized) return [{ text: padding, requirement: ALIGNMENT }];
  const text = `${padding} If the data has no such padding, as from most image loaders, the picture is skewed.`;
  return [{ text, requirement: ALIGNMENT, mistake: true, cure: CURE }];
}
