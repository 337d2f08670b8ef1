// Says what a minimal case needs, and which one rule it breaks.
import { CALLS } from '../../gl/calls.js';
import { errorName } from '../../gl/enums.js';
import { printStep } from '../../gl/print.js';
import { Context } from '../../model/context.js';
import type { Pattern } from '../../results/schema.js';
import { REQUIREMENTS_BY_ID } from '../../suites/catalogue.js';
import { gl } from '../../suites/framework/steps.js';
import { gridOf } from '../check.js';
import { resolve } from '../prepare.js';
import { Replay } from '../replay.js';
import type { Trial } from './minimise.js';
import { survey } from './survey.js';
import type { Steps } from './survey.js';
import { RANKS } from './trait.js';
import type { Trait } from './trait.js';
import { traitsOf } from './traits.js';

const FIRST_CALLS = 12;
const LAST_CALLS = 24;

/** Rules that are about two traits together: each, and then the rules of the two. */
const JOINT_RULES = [
  ['texparam.level.immutable', 'teximage.immutable', 'texparam.level.base'],
  ['texparam.level.immutable', 'teximage.immutable', 'texparam.level.max'],
  ['texparam.cube.seams', 'teximage.target.cube-face', 'texparam.mag.linear'],
  ['texparam.cube.seams', 'teximage.target.cube-face', 'texparam.min.linear'],
  ['texparam.rectangle', 'teximage.target.rectangle', 'texparam.level.max'],
  ['texparam.rectangle', 'teximage.target.rectangle', 'texparam.level.base'],
  ['teximage.format.depth', 'teximage.format.depth', 'texparam.level.base'],
  ['extension.formats', 'extension.formats', 'complete.filterable'],
  ['teximage.level.chain', 'teximage.target.1d-array', 'teximage.level.select'],
  ['dsa.mipmap.generate', 'dsa.equivalent', 'teximage.mipmap.generate'],
] as const;

export interface Attribution extends Pattern {
  requirement: string;
  /** The effect first, and then the kinds of the traits. A weak one starts with `~`. */
  needs: string[];
}

/** A rule that forbids a call says all there is to say of its images. */
function tellsApart({ kind, rank, weak }: Trait, { failure }: Trial): boolean {
  return kind !== undefined && (!failure.broken || kind === 'empty' || (!weak && rank === RANKS.failingSetting));
}

export function needsOf(traits: readonly Trait[], trial: Trial): string[] {
  const kinds = traits.filter((trait) => tellsApart(trait, trial)).map(({ kind, weak }) => `${weak ? '~' : ''}${kind}`);
  // A call that is wrongly taken for legal may then be refused for another reason, so the rule counts and not the error.
  const { effect, broken } = trial.failure;
  return [broken ? `against ${broken}` : effect, ...[...new Set(kinds)].toSorted()];
}

/** `stated` are the requirements that the case was written for. They decide only if nothing in it does. */
export function attribute(
  base: Context,
  trial: Trial,
  stated: readonly string[],
  counts: (trait: Trait) => boolean = Boolean,
): Attribution {
  const { steps, failure } = trial;
  const { cause, broken } = failure;
  if (failure.step < 0 || steps.length === 0)
    return { cause, traits: [], subjects: [], requirement: stated[0] ?? 'teximage.target.2d', needs: [failure.effect] };
  const surveyed = survey(base.enabling(trial.needs?.extensions), steps);
  const traits = traitsOf(surveyed, failure).filter(counts);
  const { effect } = CALLS[steps.at(-1)!.call];
  const plain = { look: 'teximage.data.order', set: 'texparam.state.per-texture', query: 'texparam.state.per-texture' };
  const applies = (id: string | undefined): boolean =>
    REQUIREMENTS_BY_ID.get(id ?? '')?.profiles.includes(base.profile) === true;
  const joint = JOINT_RULES.find(([, ...rules]) =>
    rules.every((rule) => traits.some((trait) => trait.requirement === rule)),
  );
  const requirement =
    broken ??
    surveyed.last.broken ??
    [
      failure.effect === 'attachment' ? 'teximage.attached' : joint?.[0],
      ...traits.map((trait) => trait.requirement),
      plain[effect as keyof typeof plain],
      effect === 'define' ? 'teximage.target.2d' : undefined,
      ...stated,
    ].find(applies) ??
    'teximage.target.2d';
  return {
    cause,
    traits: [...new Set(traits.flatMap(({ name }) => name ?? []))]
      .filter((name) => name !== steps.at(-1)!.call || !cause.startsWith(name))
      .toSorted(),
    subjects: [...new Set(traits.flatMap(({ subject }) => subject ?? []))],
    requirement,
    needs: needsOf(traits, trial),
  };
}

/** What the specs allow for the last step, as text to compare. */
function lastAnswer(context: Context, steps: Steps): string {
  const replay = new Replay(context);
  return resolve(context, steps)
    .steps.slice(0, steps.length)
    .map((step, i) => {
      replay.predict(step);
      const { errors, values, texels } = replay.check(step);
      const answer = i === steps.length - 1 ? [errors, values, gridOf(step) && texels?.at(0, 0)].join(' ') : '';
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
      new Context(context.profile, { ...context.implementation, extensions: [...extensions] }).enabling(extensions),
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

/** The calls as a person would make them, with the error of each one before the last that must be rejected. */
export function printCalls(base: Context, { steps, needs }: Pick<Trial, 'steps' | 'needs'>): string[] {
  if (steps.length === 0) return [];
  const extensions = base.webgl ? (needs?.extensions ?? []) : [];
  const context = base.enabling(extensions);
  const { notes } = survey(context, resolve(context, steps).steps.slice(0, steps.length));
  const lines = notes.map(({ step, rejection }, i) => {
    const error =
      rejection && i < notes.length - 1
        ? `${rejection.map(errorName).join(' or ')}${step.unchecked ? ', not read' : ''}`
        : '';
    return `${printStep(step)}${error && ` // ${error}`}`;
  });
  const hidden = lines.length - FIRST_CALLS - LAST_CALLS;
  return [
    ...extensions.map((name) => printStep(gl.getExtension(name))),
    ...(hidden > 1 ? lines.toSpliced(FIRST_CALLS, hidden, `// … ${hidden} more calls`) : lines),
  ];
}
