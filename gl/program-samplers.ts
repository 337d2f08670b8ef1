// The samplers of the program that draws a probe.
import { absentForm, samplerType, takesDerivatives } from './lookups.js';
import type { ProbeRequest, ProgramSampler } from './lookups.js';
import { TARGETS } from './targets.js';
import type { TargetName } from './targets.js';

export type CompleteSampler = Required<ProgramSampler>;

export const MAX_PROGRAM_SAMPLERS = 192;

export function typeOf({ target, sampler }: CompleteSampler): string {
  return samplerType(TARGETS[target], sampler);
}

/** Whether two samplers differ at most in their unit, and so can be elements of one array. */
export function alike(a: CompleteSampler, b: CompleteSampler): boolean {
  return a.target === b.target && a.sampler === b.sampler && a.stage === b.stage && a.function === b.function;
}

/** All of a program's samplers, and the place of the one that the probe reads. If the list lacks it, it comes last. */
export function programSamplers(target: string, probe: ProbeRequest): { all: CompleteSampler[]; shown: number } {
  const { stage = 'fragment', sampler = 'float', unit = 0 } = probe;
  const own = { target: target as TargetName, unit, sampler, stage, function: probe.function ?? 'texture' };
  if (!probe.samplers) return { all: [own], shown: 0 };
  const all = probe.samplers.map((one) => ({
    target: one.target,
    unit: one.unit,
    sampler: one.sampler ?? 'float',
    stage: one.stage ?? stage,
    function: one.function ?? 'texture',
  }));
  const listed = all.findIndex((one) => alike(one, own) && one.unit === unit);
  return listed < 0 ? { all: [...all, own], shown: all.length } : { all, shown: listed };
}

export function spansStages({ samplers, stage = 'fragment' }: ProbeRequest): boolean {
  return samplers?.some((one) => (one.stage ?? stage) !== stage) === true;
}

/** Whether samplers of two types are set to one unit, which no draw may have. */
export function sharesUnit(all: readonly CompleteSampler[]): boolean {
  const types = new Map(all.map((one) => [one.unit, typeOf(one)]));
  return all.some((one) => types.get(one.unit) !== typeOf(one));
}

/** What a probe asks of its program that texproof cannot build for any context. */
export function absentProgram(target: string, probe: ProbeRequest): string | undefined {
  const { stage = 'fragment', interpolated, gradient = [], gradientY = [], lod } = probe;
  if (interpolated && (stage !== 'fragment' || spansStages(probe)))
    return 'interpolated coordinates with a lookup outside the fragment stage';
  if (!probe.samplers) return undefined;
  const { all } = programSamplers(target, probe);
  const absent = all.map((one) => absentForm(TARGETS[one.target], one)).find(Boolean);
  if (absent) return `call of ${absent}`;
  if (!spansStages(probe)) return undefined;
  if (all.some((one) => one.stage === 'compute')) return 'compute shader with other stages';
  // Such a program draws points, across which nothing changes.
  const changes = lod !== undefined || [...gradient, ...gradientY].some(Boolean) || Boolean(probe.bias);
  return changes && takesDerivatives(probe) ? 'derivatives with samplers in several stages' : undefined;
}
