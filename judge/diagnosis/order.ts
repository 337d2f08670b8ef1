// Finds the earlier case that makes a later one fail, and writes the two as one case.
import { argumentOf, withArguments } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import { listOf } from '../../gl/labels.js';
import { resetOf } from '../../gl/resets.js';
import { gl } from '../../suites/framework/steps.js';
import type { Failure, Item } from '../evaluate.js';
import { itemFor, sameEffect } from './minimise.js';
import type { Evaluator } from './minimise.js';
import type { Steps } from './survey.js';

/** More earlier cases than this make no command that a person would run. */
const MOST_CULPRITS = 6;

/** Whether a case fails as it did when it follows these others in a new context. */
export async function failsAfter(
  evaluator: Evaluator,
  earlier: readonly Item[],
  victim: Item,
  failure: Failure,
): Promise<boolean> {
  const extensions = typeof victim === 'string' ? undefined : victim.needs;
  await evaluator.verdicts([itemFor({ needs: extensions }, [gl.getError()])], true);
  const verdicts = await evaluator.verdicts([...earlier, victim]);
  return verdicts.at(-1)!.failures?.some((one) => sameEffect(one, failure)) ?? false;
}

/** The fewest of the earlier cases that the failure needs, found by halving. Undefined if it does not come again. */
export async function bisect<T extends { item: Item }>(
  evaluator: Evaluator,
  earlier: readonly T[],
  victim: Item,
  failure: Failure,
): Promise<T[] | undefined> {
  const fails = (cases: readonly T[]): Promise<boolean> =>
    failsAfter(
      evaluator,
      cases.map(({ item }) => item),
      victim,
      failure,
    );
  if (await fails([])) return undefined;
  // The culprit is most often near, so the search widens from there.
  let count = 1;
  while (!(await fails(earlier.slice(-count)))) {
    if (count >= earlier.length) return undefined;
    count *= 8;
  }
  const culprits: T[] = [];
  for (let rest = earlier.slice(-count); culprits.length < MOST_CULPRITS;) {
    let [low, high] = [0, rest.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (await fails([...culprits, ...rest.slice(middle)])) low = middle;
      else high = middle;
    }
    culprits.push(rest[low]!);
    rest = rest.slice(low + 1);
    if (await fails(culprits)) return culprits;
    if (rest.length === 0) break;
  }
  return undefined;
}

const DELETIONS = { texture: gl.deleteTexture, sampler: gl.deleteSampler, framebuffer: gl.deleteFramebuffer };

/** A case, and then the steps by which the executor puts back what it changed. Its objects get labels of their own. */
export function withCleanUp(steps: Steps, suffix: string): Steps {
  const undo = new Map<string, Step>();
  const deletions = new Map<string, Step>();
  const relabelled = steps.map((step) => {
    let own: Step = { ...step, expect: undefined };
    for (const kind of ['texture', 'sampler', 'buffer', 'framebuffer'] as const) {
      const label = argumentOf(step, kind);
      if (!label) continue;
      own = withArguments(own, { [kind]: label + suffix });
      if (kind !== 'buffer') deletions.set(kind + label, DELETIONS[kind](label + suffix));
    }
    const list = listOf(step)?.map((label) => label && label + suffix);
    if (list) own = { ...own, args: [...own.args.slice(0, -1), list] } as unknown as Step;
    const reset = resetOf(step);
    if (reset) undo.set(...reset);
    // The executor binds its own framebuffer again, for which no step can ask.
    if (step.call === 'bindFramebuffer') undo.set('framebuffer', gl.bindFramebuffer('FRAMEBUFFER', null));
    return own;
  });
  return [...relabelled, ...undo.values(), ...deletions.values()];
}
