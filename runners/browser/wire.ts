// How scripts and playbacks cross to a page and back. The protocols carry only text, and are slow for each byte. A
// batch repeats the same few enums, patterns and texels, so it goes deflated, with each shared value in it once.
import type { Observation, Step } from '../../gl/calls.js';
import { bytesOf } from '../../gl/pixels.js';
import type { Playback, Script } from '../../executor/session.js';

/** Between bytes and the base64 of their raw deflation. Each side has the one that is quickest there. */
export interface Codec {
  encode(bytes: Uint8Array): string;
  decode(text: string): Uint8Array;
}

function toText(value: unknown, codec: Codec): string {
  return codec.encode(new TextEncoder().encode(JSON.stringify(value)));
}

function fromText(text: string, codec: Codec): unknown {
  return JSON.parse(new TextDecoder().decode(codec.decode(text)));
}

class Table {
  readonly values: unknown[] = [];
  private readonly places = new Map<unknown, number>();

  placeOf(value: unknown): number {
    let place = this.places.get(value);
    if (place === undefined) this.places.set(value, (place = this.values.push(value) - 1));
    return place;
  }
}

const UNCHECKED = 1;
const CERTAIN = 2;

/** A step is its flags, its call and then its arguments. Written answers stay behind, since only the judge reads them. */
type PackedScript = Omit<Script, 'steps' | 'certain'> & { steps: number[][] };

/** Arrays of different lengths and offsets share one list of values. */
function hasValues(arg: unknown): arg is { values: unknown } {
  return typeof arg === 'object' && arg !== null && Object.hasOwn(arg, 'values');
}

export function packScripts(scripts: readonly Script[], codec: Codec): string {
  const table = new Table();
  const packed = scripts.map(({ steps, certain, ...rest }): PackedScript => {
    const packStep = ({ call, args, unchecked }: Step, index: number): number[] => {
      const numbers = [(unchecked ? UNCHECKED : 0) | (certain?.[index] ? CERTAIN : 0), table.placeOf(call)];
      for (const arg of args) numbers.push(table.placeOf(arg));
      return numbers;
    };
    return { ...rest, steps: steps.map(packStep) };
  });
  const lists = new Table();
  const args = table.values.map((arg) => (hasValues(arg) ? { ...arg, values: lists.placeOf(arg.values) } : arg));
  return toText([lists.values, args, packed], codec);
}

export function unpackScripts(text: string, codec: Codec): Script[] {
  const [lists, values, packed] = fromText(text, codec) as [unknown[], unknown[], PackedScript[]];
  for (const arg of values) if (hasValues(arg)) arg.values = lists[arg.values as number];
  const unpackStep = ([flags, call, ...args]: number[]): unknown => ({
    call: values[call!],
    args: args.map((place) => values[place]),
    unchecked: (flags! & UNCHECKED) !== 0,
  });
  return packed.map(({ steps, ...rest }) => ({
    ...rest,
    steps: steps.map(unpackStep) as Step[],
    certain: steps.map(([flags]) => (flags! & CERTAIN) !== 0),
  }));
}

/** An observation of nothing but one error code, or none, is that code alone. Words go apart, and leave their count. */
type PackedObservation = number | (Omit<Observation, 'words'> & { words?: number });

export function packPlaybacks(playbacks: readonly Playback[], codec: Codec): string {
  const lists: ArrayLike<number>[] = [];
  const pack = (seen: Observation): PackedObservation => {
    const { errors, words } = seen;
    if (errors && errors.length <= 1 && Object.keys(seen).length === 1) return errors[0] ?? 0;
    if (words) lists.push(words);
    return { ...seen, words: words?.length };
  };
  const packed = playbacks.map((playback) =>
    'observations' in playback ? { ...playback, observations: playback.observations.map(pack) } : playback,
  );
  const words = new Uint32Array(lists.reduce((sum, { length }) => sum + length, 0));
  lists.reduce((start, list) => (words.set(list, start), start + list.length), 0);
  return `${toText(packed, codec)} ${codec.encode(bytesOf(words))}`;
}

export function unpackPlaybacks(text: string, codec: Codec): Playback[] {
  const [packedText, wordsText] = text.split(' ') as [string, string];
  const packed = fromText(packedText, codec) as ({ observations: PackedObservation[] } | { unplayable: string })[];
  // The copy is aligned for words.
  const words = new Uint32Array(new Uint8Array(codec.decode(wordsText)).buffer);
  let next = 0;
  const unpack = (seen: PackedObservation): Observation => {
    if (typeof seen === 'number') return { errors: seen === 0 ? [] : [seen] };
    return seen.words === undefined
      ? (seen as Observation)
      : { ...seen, words: words.subarray(next, (next += seen.words)) };
  };
  return packed.map((playback) =>
    'observations' in playback ? { ...playback, observations: playback.observations.map(unpack) } : playback,
  );
}
