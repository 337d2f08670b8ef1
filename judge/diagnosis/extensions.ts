import { Context } from '../../model/context.js';
import { gridOf } from '../check.js';
import { resolve } from '../prepare.js';
import { Replay } from '../replay.js';
import type { Trial } from './minimise.js';
import type { Steps } from './survey.js';

/** What the specs allow for the last step, as text to compare. */
function lastAnswer(context: Context, steps: Steps): string {
  const replay = new Replay(context);
  return resolve(context, steps)
    .steps.slice(0, steps.length)
    .map((step, i) => {
      replay.predict(step);
      const { errors, values, texels, written } = replay.check(step);
      const answer =
        i === steps.length - 1 ? [errors, values, gridOf(step, { written }) && texels?.at(0, 0)].join(' ') : '';
      replay.advance();
      return answer;
    })
    .join('');
}

/** The extensions without which the specs would give another answer, so that their texts hold the clause. */
export function decidingExtensions(context: Context, { steps, needs }: Trial): string[] | undefined {
  const offered = context.webgl ? (needs?.extensions ?? []) : context.implementation.extensions;
  const answerWith = (extensions: readonly string[]): string =>
    lastAnswer(
      new Context(context.requested, { ...context.implementation, extensions: [...extensions] }).enabling(extensions),
      steps,
    );
  const answer = answerWith(offered);
  if (answerWith([]) === answer) return undefined;
  // Each half that can go goes, which leaves one of any two that say the same.
  let kept = [...offered];
  for (let size = Math.ceil(kept.length / 2); size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0) {
    for (let start = 0; start < kept.length;) {
      const fewer = kept.toSpliced(start, size);
      if (answerWith(fewer) === answer) kept = fewer;
      else start += size;
    }
  }
  return kept.map((name) => name.replace(/^GL_/, ''));
}
