// How scripts and playbacks cross to a page and back. The debugging protocol is slow for each byte, and a batch
// repeats the same few enums, patterns and texel values, so each is sent once and then referred to by number.
import type { Observation, Step } from '../../gl/calls.js';
import type { Playback, Script } from '../../executor/session.js';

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

export function packScripts(scripts: readonly Script[]): string {
  const table = new Table();
  const packed = scripts.map(({ steps, certain, ...rest }): PackedScript => {
    const packStep = ({ call, args, unchecked }: Step, index: number): number[] => {
      const numbers = [(unchecked ? UNCHECKED : 0) | (certain?.[index] ? CERTAIN : 0), table.placeOf(call)];
      for (const arg of args) numbers.push(table.placeOf(arg));
      return numbers;
    };
    return { ...rest, steps: steps.map(packStep) };
  });
  return JSON.stringify([table.values, packed]);
}

export function unpackScripts(text: string): Script[] {
  const [values, packed] = JSON.parse(text) as [unknown[], PackedScript[]];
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

/** An observation of nothing but one error code, or none, is that code alone. */
type PackedObservation = number | (Omit<Observation, 'words'> & { words?: number[] });

export function packPlaybacks(playbacks: readonly Playback[]): string {
  const table = new Table();
  const pack = (seen: Observation): PackedObservation => {
    const { errors, words } = seen;
    if (errors && errors.length <= 1 && Object.keys(seen).length === 1) return errors[0] ?? 0;
    return { ...seen, words: words && Array.from(words, (word) => table.placeOf(word)) };
  };
  const packed = playbacks.map((playback) =>
    'observations' in playback ? { ...playback, observations: playback.observations.map(pack) } : playback,
  );
  return JSON.stringify([table.values, packed]);
}

export function unpackPlaybacks(text: string): Playback[] {
  const [values, packed] = JSON.parse(text) as [
    number[],
    ({ observations: PackedObservation[] } | { unplayable: string })[],
  ];
  const unpack = (seen: PackedObservation): Observation => {
    if (typeof seen === 'number') return { errors: seen === 0 ? [] : [seen] };
    if (!seen.words) return seen;
    const words = new Uint32Array(seen.words);
    for (let i = 0; i < words.length; i++) words[i] = values[words[i]!]!;
    return { ...seen, words };
  };
  return packed.map((playback) =>
    'observations' in playback ? { ...playback, observations: playback.observations.map(unpack) } : playback,
  );
}
