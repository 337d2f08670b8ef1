// Says what a minimal case needs, and which one rule it breaks.
import { CALLS } from '../../gl/calls.js';
import { pnameOf } from '../../gl/print.js';
import type { Context } from '../../model/context.js';
import type { Pattern } from '../../results/schema.js';
import { REQUIREMENTS_BY_ID } from '../../suites/catalogue.js';
import type { Trial } from './minimise.js';
import { survey } from './survey.js';
import { RANKS } from './trait.js';
import type { Trait } from './trait.js';
import { traitsOf } from './traits.js';

/** Rules that are about two traits together: each, and then the rules of the two. */
const JOINT_RULES = [
  ['read.buffer', 'read.image', 'teximage.pbo.source'],
  ['read.buffer', 'read.region', 'teximage.pbo.source'],
  ['read.buffer', 'read.compressed', 'teximage.pbo.source'],
  ['compressed.image', 'compressed.image', 'teximage.data.order'],
  ['texparam.level.immutable', 'texstorage.allocates', 'texparam.level.base'],
  ['texparam.level.immutable', 'texstorage.allocates', 'texparam.level.max'],
  ['extension.seamless', 'extension.seamless', 'teximage.target.cube-face'],
  ['texparam.cube.seams', 'teximage.target.cube-face', 'texparam.mag.linear'],
  ['texparam.cube.seams', 'teximage.target.cube-face', 'texparam.min.linear'],
  ['texparam.rectangle', 'teximage.target.rectangle', 'texparam.level.max'],
  ['texparam.rectangle', 'teximage.target.rectangle', 'texparam.level.base'],
  ['teximage.format.depth', 'teximage.format.depth', 'texparam.level.base'],
  ['teximage.unpack.swap-bytes', 'teximage.unpack.swap-bytes', 'teximage.unpack.subrect'],
  ['webgl.source.slices', 'webgl.source.slices', 'teximage.unpack.subrect'],
  ['webgl.source.slices', 'webgl.source.slices', 'teximage.unpack.images'],
  ['texstorage.proxy', 'texstorage.allocates', 'teximage.target.proxy'],
  ['copy.image', 'copy.image', 'attachment.image'],
  ['copy.sub-image', 'copy.sub-image', 'attachment.image'],
  ['extension.formats', 'extension.formats', 'complete.filterable'],
  ['teximage.level.chain', 'teximage.target.1d-array', 'teximage.level.select'],
  ['dsa.mipmap.generate', 'dsa.equivalent', 'teximage.mipmap.generate'],
  ['teximage.mipmap.layers', 'teximage.mipmap.generate', 'teximage.target.2d-array'],
  ['teximage.mipmap.layers', 'teximage.mipmap.generate', 'teximage.target.1d-array'],
  ['teximage.mipmap.layers', 'teximage.mipmap.generate', 'teximage.target.cube-array'],
  ['attachment.complete', 'attachment.complete', 'attachment.image'],
  ['attachment.query', 'attachment.query', 'attachment.image'],
  ...['multisample.storage', 'multisample.image'].flatMap((made) => [
    ['multisample.copy', made, 'copy.between.region'],
    ['multisample.clear', made, 'clear.region'],
    ['multisample.clear', made, 'clear.image'],
    ['multisample.framebuffer', made, 'attachment.complete'],
    ['multisample.samples', made, 'attachment.draw'],
    ['multisample.clear', made, 'attachment.clear'],
    ['multisample.proxy', made, 'teximage.target.proxy'],
  ]),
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
  const { effect, broken, cause } = trial.failure;
  const own = effect === 'crash' || effect === 'timeout' ? cause : effect;
  return [broken ? `against ${broken}` : own, ...[...new Set(kinds)].toSorted()];
}

/** What the query asked for, as a need, if the failure is a wrong answer. */
export function questionOf({ steps, failure }: Trial): string[] {
  const query = failure.effect === 'value' && !failure.broken ? steps.at(-1) : undefined;
  return query ? [`asks ${pnameOf(query) || query.call}`] : [];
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
  const has = (rule: string): boolean => traits.some((trait) => trait.requirement === rule);
  // What is done with a view comes under the rules of views.
  const joint = has('view.create') ? undefined : JOINT_RULES.find(([, ...rules]) => rules.every(has));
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
  const needs = needsOf(traits, trial);
  // A wrong answer that needs nothing is a fault of that query, and must not take in every other wrong answer.
  if (needs.slice(1).every((need) => need.startsWith('~'))) needs.push(...questionOf(trial));
  return {
    cause,
    traits: [...new Set(traits.flatMap(({ name }) => name ?? []))]
      .filter((name) => name !== steps.at(-1)!.call || !cause.startsWith(name))
      .toSorted(),
    subjects: [...new Set(traits.flatMap(({ subject }) => subject ?? []))],
    requirement,
    needs,
  };
}
