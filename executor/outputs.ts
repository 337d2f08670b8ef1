// Where a step's results will be once its commands have been played, and how they become an observation.
import type { Observation, Value } from '../gl/calls.js';
import { GL } from '../gl/enums.js';
import { bytesOf } from '../gl/pixels.js';
import type { Block, Readback, Slot } from './commands.js';
import { unanswered, valueOf } from './idioms.js';
import type { Answer, Handle } from './idioms.js';
import { GUARD_BYTES } from './padding.js';

/** A grid of texels within a readback. Places and strides count 32-bit words. */
export interface TexelLayout {
  readback: Readback;
  columns: number;
  rows: number;
  /** The words of each texel: one if it was read as bytes. */
  channels: number;
  first: number;
  columnStride: number;
  rowStride: number;
  channelStride: number;
}

export interface Outputs {
  block: Block;
  answer?: Answer;
  /** The answer is as many words as the driver writes. */
  list?: boolean;
  /** How many of its words are the answer, where one more follows that must stay unwritten. */
  components?: number;
  /** If the answer is an object: those that the case then had, by label. */
  objects?: ReadonlyMap<string, Handle>;
  texels?: TexelLayout;
  /** What a call packs pixels into. */
  memory?: { before?: Readback; after: Readback };
  /** The status of the framebuffer that an image was attached to, or null if there was no texture to attach. */
  status?: Slot | null;
  /** What getExtension gave. */
  extension?: Slot;
}

function wordsOf({
  readback,
  columns,
  rows,
  channels,
  first,
  columnStride,
  rowStride,
  channelStride,
}: TexelLayout): Uint32Array | undefined {
  if (!readback.view) return undefined;
  const all = new Uint32Array(readback.view.buffer);
  if (all.length === columns * rows * channels) return all;
  const words = new Uint32Array(columns * rows * channels);
  let next = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const start = first + row * rowStride + column * columnStride;
      for (let channel = 0; channel < channels; channel++) words[next++] = all[start + channel * channelStride]!;
    }
  }
  return words;
}

/** The answer without its spare word, unless that was written. */
function withoutSpare(answer: Answer, components: number | undefined): Answer {
  if (answer.kind !== 'words' || components === undefined || answer.values[components] !== unanswered(answer.type))
    return answer;
  return { ...answer, values: answer.values.slice(0, components) };
}

function answerOf(answer: Answer, objects: Outputs['objects']): Value {
  if (answer.kind === 'words' && answer.values.every((word) => word === unanswered(answer.type)))
    // Of a query for an object, null says that there is none.
    return objects ? 'no answer' : null;
  if (answer.kind === 'words' && answer.values.length > 1) return answer.values;
  const value = valueOf(answer);
  if (value === null) return null;
  if (objects)
    return value === 0
      ? null
      : ([...objects].find(([, handle]) => valueOf(handle) === value)?.[0] ?? 'an unknown object');
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  if (typeof value === 'boolean') return Number(value);
  return Array.isArray(value) ? (value as number[]) : typeof value;
}

function listOf(answer: Answer): Value {
  if (answer.kind === 'words') return answer.values.filter((word) => word !== unanswered(answer.type));
  return answer.value ? Array.from(answer.value as ArrayLike<number>) : null;
}

export function observe({
  block: { seen },
  components,
  answer,
  list,
  objects,
  texels,
  memory,
  status,
  extension,
}: Outputs): Observation {
  if (seen.thrown !== undefined) return seen;
  // Whatever errors come of using an incomplete framebuffer are the executor's own.
  if (status !== undefined && status?.value !== GL.FRAMEBUFFER_COMPLETE)
    return { refused: true, errors: seen.errors?.filter((code) => code === GL.OUT_OF_MEMORY) };
  if (extension && !extension.value) seen.thrown = 'Error: getExtension gave nothing for an extension that is listed';
  if (answer) seen.value = list ? listOf(answer) : answerOf(withoutSpare(answer, components), objects);
  if (texels) seen.words = wordsOf(texels);
  if (memory?.after.view) {
    const { before, after } = memory;
    const origin = after.guarded === undefined ? 0 : GUARD_BYTES;
    seen.memory = { before: before?.view && bytesOf(before.view), after: bytesOf(after.view!), origin };
  }
  return seen;
}
