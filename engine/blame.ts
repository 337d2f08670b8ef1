// The verdict on a case that took its implementation down.
import { ContextLost } from '../executor/error-flags.js';
import { printStep } from '../gl/print.js';
import { outlineOf, revisionOf } from '../judge/evaluate.js';
import type { Item, Verdict } from '../judge/evaluate.js';
import { declined } from '../judge/judge.js';
import { prepare } from '../judge/prepare.js';
import type { Prepared } from '../judge/prepare.js';
import type { Context } from '../model/context.js';
import { digest } from '../results/signature.js';
import type { Mishap } from './worker-pool.js';

export function describeMishap({ description, output }: Mishap): string {
  return output ? `${description}: ${output}` : description;
}

export function preparedOf(context: Context, item: Item): Pick<Prepared, 'steps' | 'extensions' | 'large'> {
  const prepared = prepare(context, outlineOf(item, context.profile));
  return typeof prepared === 'string' ? { steps: [], extensions: [] } : prepared;
}

/** `call` is what to say of the last call if the mishap has no step. */
export function blame(context: Context, item: Item, mishap: Mishap, call = 'between calls'): Verdict {
  const { steps, large } = preparedOf(context, item);
  const last = steps[mishap.step];
  // WebGL may answer an allocation that is too large for it by losing the context.
  if (last && large && mishap.description.includes(new ContextLost().message))
    return { status: 'skip', skipKind: 'memory', reason: declined(last).reason };
  const cause = `${last?.call ?? 'the implementation'} ${mishap.type === 'crash' ? 'crashes' : 'hangs'}`;
  const failure = {
    step: last ? mishap.step : -1,
    cause,
    effect: mishap.type,
    call: last ? printStep(last) : call,
    allowed: 'the call to return',
    observed: describeMishap(mishap),
    way: {
      kind: mishap.type,
      place: digest(String(mishap.step)),
      values: mishap.type === 'crash' ? digest(mishap.description) : undefined,
    },
  };
  return { status: mishap.type, revision: revisionOf(steps), failures: [failure] };
}
