// The traits of the program that makes a case's lookups: its stage, its other samplers, and its varyings.
import type { ProbeRequest } from '../../gl/lookups.js';
import { STAGES } from '../../gl/stages.js';
import { gl } from '../../suites/framework/steps.js';
import { rewrite } from './survey.js';
import type { Steps, Survey } from './survey.js';
import { RANKS } from './trait.js';
import type { Trait } from './trait.js';

/** The members that say which program makes a lookup. */
export function programOf({ function: name, stage, interpolated, samplers, indexing }: ProbeRequest): ProbeRequest {
  return { function: name, stage, interpolated, samplers, indexing };
}

export function programTraits(surveyed: Survey): Trait[] {
  const { step: last } = surveyed.last;
  if (last.call !== 'sample') return [];
  // Every draw changes alike, since a change of program would hide a fault that needs none.
  const changed = (change: (request: ProbeRequest) => ProbeRequest): Steps =>
    rewrite(surveyed, ({ step }) =>
      step.call === 'sample' ? gl.sample(step.args[0], { ...step.args[1], ...change(step.args[1]) }) : undefined,
    );
  const trait = (name: string, requirement: string, rank: number, plainer: () => Steps[]): Trait => ({
    name,
    kind: requirement,
    requirement,
    rank,
    plainer,
  });
  const { stage = 'fragment', interpolated, samplers, indexing } = last.args[1];
  const { shader, requirement } = STAGES[stage];
  const fewer = (keep: (place: number) => boolean): Steps =>
    changed((request) => ({ samplers: request.samplers?.filter((_, i) => keep(i)) }));
  const count = samplers?.length ?? 0;
  return [
    requirement &&
      trait(shader, requirement, RANKS.lookup - 1, () =>
        (stage === 'vertex' ? [undefined] : ([undefined, 'vertex'] as const)).map((plain) =>
          changed((request) => ({
            stage: request.stage === stage ? plain : request.stage,
            samplers: request.samplers?.map((one) => (one.stage === stage ? { ...one, stage: plain } : one)),
          })),
        ),
      ),
    interpolated &&
      trait('interpolated coordinates', 'stage.varying', RANKS.lookup + 1, () => [
        changed(() => ({ interpolated: undefined })),
      ]),
    // These outrank glActiveTexture, which only leads up to them.
    samplers &&
      trait('several samplers', 'stage.several', RANKS.call, () => [
        changed(() => ({ samplers: undefined })),
        ...(count > 1 ? [fewer((i) => i < count / 2), fewer((i) => i >= count / 2), fewer((i) => i > 0)] : []),
      ]),
    indexing &&
      trait('an array of samplers', 'stage.sampler-array', RANKS.call + 1, () => [
        changed(() => ({ indexing: undefined })),
      ]),
  ].filter((one) => typeof one === 'object');
}
