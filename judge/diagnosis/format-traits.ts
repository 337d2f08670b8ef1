// The format of an image as a trait, and how a case is moved to another.
import { CALLS, argumentOf, extentOf, withArguments } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import type { EnumName } from '../../gl/enums.js';
import { elementCount, isArray } from '../../gl/pixels.js';
import type { PixelArray } from '../../gl/pixels.js';
import { pnameOf } from '../../gl/print.js';
import { blockFormatOf } from '../../model/calls/block-source.js';
import { Validation } from '../../model/calls/validation.js';
import { COMPRESSED_FORMATS, imageBytes } from '../../model/formats/compressed-formats.js';
import { FORMATS, hasDepth, isInteger, isLegacy } from '../../model/formats/internal-formats.js';
import type { Format } from '../../model/formats/internal-formats.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import { validateTriple } from '../../model/formats/triples.js';
import { requirementOf } from '../../suites/framework/encodings.js';
import { RGB, RGBA, dataFor, encoding } from '../../suites/framework/steps.js';
import type { Encoding } from '../../suites/framework/steps.js';
import { rewrite } from './survey.js';
import type { Note, Steps, Survey } from './survey.js';
import { RANKS } from './trait.js';
import type { Trait } from './trait.js';

type Stored = NonNullable<ReturnType<typeof validateTriple>>;

/** A failure moves to the first of these that has something in common with its format, and still fails. */
const PLAIN_ENCODINGS = [
  RGBA,
  encoding('RGBA8', 'RGBA'),
  RGB,
  encoding('R8', 'RED'),
  encoding('RG8', 'RG'),
  encoding('LUMINANCE'),
  encoding('LUMINANCE_ALPHA'),
  encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_4_4_4_4'),
  encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5'),
  encoding('RGBA32F', 'RGBA', 'FLOAT'),
  encoding('RGBA16F', 'RGBA', 'HALF_FLOAT'),
  encoding('RGBA16F', 'RGBA', 'FLOAT'),
  encoding('RGBA', 'RGBA', 'FLOAT'),
  encoding('RGBA', 'RGBA', 'HALF_FLOAT_OES'),
  encoding('SRGB8_ALPHA8', 'RGBA'),
  encoding('RGBA8_SNORM', 'RGBA', 'BYTE'),
  encoding('RGBA8UI', 'RGBA_INTEGER'),
  encoding('RGBA8I', 'RGBA_INTEGER', 'BYTE'),
  encoding('RGBA16UI', 'RGBA_INTEGER', 'UNSIGNED_SHORT'),
  encoding('RGBA32UI', 'RGBA_INTEGER', 'UNSIGNED_INT'),
  encoding('DEPTH_COMPONENT16', 'DEPTH_COMPONENT', 'UNSIGNED_SHORT'),
];

const FORMAT_KINDS: Record<string, string> = {
  snorm: 'a signed normalized format',
  depth: 'a depth format',
  integer: 'an integer format',
  float: 'a float format',
  srgb: 'an sRGB format',
};

/** The internal format that a step names, with the format and type of its data if it has any. */
export function subjectOf(step: Step): string | undefined {
  const names = (['internalformat', 'format', 'type'] as const).map((name) => argumentOf(step, name));
  return names[0] === undefined
    ? undefined
    : names.flatMap((name) => (name === undefined ? [] : [enumName(name)])).join('/');
}

function encodingOf(subject: string): Encoding {
  const [internalformat, format, type] = subject.split('/') as EnumName[];
  const layout = FORMATS.get(internalformat!)?.layout;
  return encoding(
    internalformat!,
    format ?? (layout?.format.name as EnumName | undefined),
    type ?? (layout?.type.name as EnumName | undefined),
  );
}

/** A compressed upload with the imageSize and the blocks that its size needs, if it had those of its old size. */
function reblocked(step: Step, old: Step, pixels: PixelArray): Step {
  const [before, imageSize] = [old, step].map((one) => {
    const format = blockFormatOf(one);
    return format && imageBytes(format, extentOf(one));
  });
  const fitted = before === argumentOf(old, 'imageSize') && before === elementCount(pixels);
  return fitted && imageSize ? withArguments(step, { imageSize, pixels: { ...pixels, length: imageSize } }) : step;
}

/** Whether a step's format and type say how much client data it takes. */
export function hasLayout(step: Step): boolean {
  const [format = 0, type = 0] = [argumentOf(step, 'format'), argumentOf(step, 'type')];
  return PIXEL_FORMATS.has(enumName(format)) && PIXEL_TYPES.has(enumName(type));
}

/** The step with as much client data as it needs. Its values stay if their type does. */
export function refilled(step: Step, { step: old, unpack }: Note, boundaries = false): Step {
  const [pixels, format, type] = [argumentOf(step, 'pixels'), argumentOf(step, 'format'), argumentOf(step, 'type')];
  if (pixels && isArray(pixels) && argumentOf(step, 'imageSize') !== undefined) return reblocked(step, old, pixels);
  if (!pixels || !isArray(pixels) || !hasLayout(step)) return step;
  const size = extentOf(step).slice(0, argumentOf(step, 'depth') === undefined ? 2 : 3);
  if (size.some((extent) => extent < 0 || extent > 2 ** 16)) return step;
  const fresh = dataFor(encoding('RGBA', enumName(format!) as EnumName, enumName(type!) as EnumName), size, {
    unpack,
    boundaries,
    seed: Number(pixels.values[0]) & 63,
  });
  const kept = enumValue(type!) === enumValue(argumentOf(old, 'type')!) && pixels.values.length > 0 && !boundaries;
  return withArguments(step, { pixels: kept ? { ...pixels, length: fresh.length } : fresh });
}

/** Whether a legal step's array stops short of the padding after its last row. */
export function endsUnpadded(note: Note): boolean {
  const [own, full] = [note.step, refilled(note.step, note)].map((step) => argumentOf(step, 'pixels') ?? null);
  return !note.rejection && isArray(own!) && isArray(full!) && elementCount(own) < elementCount(full);
}

/** The case with one encoding in place of another. */
function reencoded(surveyed: Survey, subject: string, to: Encoding, boundaries = false): Steps {
  const data = subject.split('/').slice(1).join('/');
  return rewrite(surveyed, (note) => {
    const { step } = note;
    const [format, type] = [argumentOf(step, 'format'), argumentOf(step, 'type')];
    const own = subjectOf(step);
    // Blocks mean nothing in another format.
    if (argumentOf(step, 'imageSize') !== undefined) return undefined;
    if (own && format === undefined)
      return own === subject.split('/')[0]
        ? withArguments(step, { internalformat: to === RGBA ? 'RGBA8' : to.internalformat })
        : undefined;
    if (own ? own !== subject : format === undefined || (data && `${enumName(format)}/${enumName(type!)}` !== data))
      return undefined;
    return refilled(withArguments(step, to), note, boundaries);
  });
}

export function withSubject(surveyed: Survey, from: string, to: string): Steps[] {
  return [false, true].map((boundaries) => reencoded(surveyed, from, encodingOf(to), boundaries));
}

function familyOf(format: Format): string {
  if (isInteger(format)) return 'integer';
  if (hasDepth(format)) return 'depth';
  if (format.srgb) return 'srgb';
  if (format.storage !== 'unorm') return format.codec ?? format.storage;
  return isLegacy(format) ? 'legacy' : 'unorm';
}

/** The rule that gives the texels of an upload: that of its conversion if it has a notable one, and else its format's. */
function requirementFor(own: Encoding, { effective, extended }: Stored): string {
  const type = PIXEL_TYPES.get(own.type);
  if (effective.storage === 'sharedExponent') return 'teximage.format.shared-exponent';
  if (type?.encoding === 'signed' && !isInteger(effective) && !extended && effective.storage !== 'lossy')
    return effective.storage === 'snorm' && effective.bits[0] !== type.bytes * 8
      ? 'teximage.data.rounding'
      : 'teximage.type.signed';
  return effective.requirement ?? requirementOf({ ...own, effective, extensions: extended ? ['any'] : [] });
}

export function formatTrait(surveyed: Survey, subject: string): Trait {
  const { context, notes } = surveyed;
  const stored = ({ internalformat, format, type }: Encoding): Stored | undefined =>
    validateTriple(context, new Validation(), internalformat, format, type);
  const own = encodingOf(subject);
  const blocks = subject.includes('/') ? undefined : COMPRESSED_FORMATS.get(own.internalformat);
  const named = blocks ?? FORMATS.get(own.internalformat);
  const storable = (blocks ? undefined : stored(own)) ?? (named && { effective: named, extended: false });
  const family = storable ? familyOf(storable.effective) : 'unknown';
  const same = (one: Encoding): boolean =>
    one.internalformat === own.internalformat && one.format === own.format && one.type === own.type;
  const akin = (one: Encoding, place: number): boolean => {
    const other = stored(one)?.effective;
    // To compare colours, or to ask a depth image for its stencil, would be another case.
    if (family === 'depth' && notes.some(({ step }) => /COMPARE_MODE|STENCIL/.test(pnameOf(step))))
      return other?.base === storable!.effective.base;
    if (!other || place < 2 || (one.format === own.format && one.format !== 'RGBA')) return other !== undefined;
    if (familyOf(other) !== family || family !== 'unorm') return familyOf(other) === family;
    return one.type === 'UNSIGNED_BYTE'
      ? other.channels.length === storable!.effective.channels.length
      : own.type.startsWith('UNSIGNED_SHORT_');
  };
  const plainer = (): Steps[] => {
    const place = PLAIN_ENCODINGS.findIndex(same);
    const relatives = PLAIN_ENCODINGS.slice(0, place < 0 ? undefined : place).filter(akin);
    // Desktop GL converts, so there the format can be moved without the type.
    const parts = (place < 0 && context.desktop ? relatives : []).flatMap(({ internalformat, format }) => [
      { internalformat, format, type: own.type },
      { ...own, format },
    ]);
    const legal = [...relatives, ...parts.filter((one) => stored(one) && !same(one))];
    return [false, true].flatMap((boundaries) => legal.map((one) => reencoded(surveyed, subject, one, boundaries)));
  };
  // Only texels can show a fault of decoding.
  const undecoded = blocks && CALLS[notes.at(-1)!.step.call].effect !== 'look';
  const requirement = undecoded ? 'compressed.image' : storable && requirementFor(own, storable);
  // Rows need padding only in some formats, so a fault of alignment always seems to need one.
  const weak = notes.some((note) => pnameOf(note.step).endsWith('PACK_ALIGNMENT') || endsUnpadded(note));
  const kind = `format ${family === 'unorm' || family === 'legacy' ? requirement!.replace(/.*\./, '') : family}`;
  return { name: FORMAT_KINDS[family], kind, weak, subject, requirement, rank: RANKS.format, plainer };
}
