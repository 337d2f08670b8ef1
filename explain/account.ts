// Goes through a played case, and sets what was observed beside what the model allows, and why.
import type { Origin } from '../cases/code/reader.js';
import type { Observation, Step } from '../gl/calls.js';
import { errorName } from '../gl/enums.js';
import { pnameOf, printStep, printValue, printValues, printVector } from '../gl/print.js';
import { gridOf } from '../judge/check.js';
import type { Check, Grid } from '../judge/check.js';
import { printBounds } from '../judge/compare-texels.js';
import type { Mismatch } from '../judge/problems.js';
import { Replay } from '../judge/replay.js';
import { writtenWords } from '../judge/written.js';
import { missingFeature } from '../model/calls/availability.js';
import { nominalContext } from '../model/context.js';
import type { Context } from '../model/context.js';
import type { Prediction } from '../model/state/state.js';
import { ruleText } from './reason.js';
import type { Reason } from './reason.js';
import { reasonsFor } from './reasons.js';

export interface StepAccount {
  call: string;
  place?: string;
  allowed: string;
  observed: string;
  reasons: (Reason & { rule?: string })[];
  /** The implementation did what it may not. */
  wrong: boolean;
}

const SHOWN_TEXELS = 4;

const DECODERS = { float: Float32Array, int: Int32Array, uint: Uint32Array, ubyte: Uint8Array };

function texelsIn(words: ArrayLike<number>, { encoding }: Grid): (index: number) => string {
  const channels = new DECODERS[encoding](Uint32Array.from(words).buffer);
  const scale = encoding === 'ubyte' ? 255 : 1;
  return (index) => printVector([0, 1, 2, 3].map((channel) => channels[index * 4 + channel]! / scale));
}

function printTexels({ columns, rows }: Grid, at: (index: number) => string): string {
  const count = columns * rows;
  const first = at(0);
  let same = 1;
  while (same < count && at(same) === first) same++;
  if (same === count) return count === 1 ? first : `${first} everywhere`;
  const shown = Array.from({ length: Math.min(count, SHOWN_TEXELS) }, (_, index) => at(index));
  return `${shown.join(' ')}${count > shown.length ? ` and ${count - shown.length} more` : ''}`;
}

function allowedOf(step: Step, { mustThrow, throws }: Prediction, check: Check): string {
  const { errors, values, atLeast, texels, written } = check;
  if (mustThrow) return throws!.join(' or ');
  const grid = gridOf(step, check);
  const answers = [
    step.unchecked ? 'errors are left for a later step' : errors.map(errorName).join(' or '),
    values && printValues(pnameOf(step), values, check.within),
    atLeast !== undefined && `at least ${atLeast}`,
    grid &&
      (texels
        ? printTexels(grid, (i) => printBounds(texels.at(i % grid.columns, Math.floor(i / grid.columns))))
        : 'any texels'),
    written !== undefined &&
      (written ? `in bytes ${written.layout.start} to ${written.layout.end - 1} and no others` : 'no byte written'),
  ];
  return answers.filter(Boolean).join(', ');
}

function observedOf(step: Step, { written }: Prediction, seen: Observation): string {
  const { errors, value, memory, refused, thrown } = seen;
  const words = written && memory && !errors?.length ? writtenWords(written, memory) : seen.words;
  if (thrown !== undefined) return thrown;
  if (refused) return 'an incomplete framebuffer';
  const grid = gridOf(step, { written });
  const answers = [
    errors ? errors.map(errorName).join(', then ') || 'NO_ERROR' : 'not read',
    value !== undefined && !errors?.length && (typeof value === 'string' ? value : printValue(pnameOf(step), value)),
    grid && words?.length && printTexels(grid, texelsIn(words, grid)),
  ];
  return answers.filter(Boolean).join(', ');
}

/** A step past the last observation was not played. */
export function accountOf(
  context: Context,
  steps: readonly Step[],
  observations: readonly Observation[],
  mismatches: readonly Mismatch[],
  origins: readonly Origin[] = [],
): StepAccount[] {
  const replay = new Replay(context);
  const byStep = new Map(mismatches.map((mismatch) => [mismatch.step, mismatch]));
  const rules = new Map<string, string>();
  const ruleOf = (id: string): string => rules.get(id) ?? rules.set(id, ruleText(context, id)).get(id)!;
  return steps.map((step, index) => {
    const [seen, mismatch, origin] = [observations[index], byStep.get(index), origins[index]];
    const prediction = replay.predict(step);
    const account = {
      call: printStep(step),
      place: origin?.place,
      allowed: mismatch?.allowed ?? allowedOf(step, prediction, replay.check(step)),
      observed: mismatch?.observed ?? (seen ? observedOf(step, prediction, seen) : 'not played'),
      reasons: reasonsFor(replay.state, step, prediction, origin?.unsized).map((reason) => ({
        ...reason,
        rule: reason.requirement && ruleOf(reason.requirement),
      })),
      wrong: mismatch !== undefined,
    };
    replay.advance(seen);
    return account;
  });
}

/** The mistakes that this implementation forgives, by a later version or an extension, and another need not. */
export function unportable(context: Context, steps: readonly Step[], accounts: readonly StepAccount[]): string[] {
  if (context.profile !== 'gles2' && context.profile !== 'gles3') return [];
  const version = context.profile === 'gles2' ? '2.0' : '3.0';
  const least = nominalContext(context.profile, [], version);
  if (missingFeature(least, steps)) return [];
  const replay = new Replay(least);
  return steps.flatMap((step, index) => {
    const reasons = reasonsFor(replay.state, step, replay.predict(step));
    replay.advance();
    if (accounts[index]!.reasons.some(({ mistake }) => mistake)) return [];
    return reasons
      .filter(({ mistake, requirement }) => mistake && requirement)
      .map(({ text, cure = '', requirement }) => {
        const extension = requirement!.includes('npot') ? 'OES_texture_npot' : 'extensions';
        const where = `On OpenGL ES ${version} without ${extension}, and on WebGL ${version === '2.0' ? 1 : 2}`;
        return `${where}, step ${index + 1} goes wrong (${requirement}). ${text} ${cure}`.trim();
      });
  });
}
