// What a context offers to the program that makes a lookup.
import type { ProbeRequest } from '../../gl/lookups.js';
import { absentProgram, programSamplers, spansStages } from '../../gl/program-samplers.js';
import { STAGES, STAGE_NAMES, UNIFORM_INDEXING } from '../../gl/stages.js';
import type { Stage } from '../../gl/stages.js';
import type { Context } from '../context.js';

export const FRAGMENT_HIGHP = 'highp in fragment shaders';

/** How many samplers a stage may use. A plug-in need not tell the limits that no version lets be 0. */
export function unitsIn(context: Context, stage: Stage): number {
  const { availability, units } = STAGES[stage];
  if (!context.supports(availability)) return 0;
  const least = context.es2 ? (stage === 'fragment' ? 8 : 0) : stage === 'fragment' || stage === 'vertex' ? 16 : 0;
  return context.limit(units) || least;
}

/** What a context lacks to link a probe's program, apart from its functions and sampler types. */
export function missingForProgram(context: Context, target: string, request: ProbeRequest): string | undefined {
  const { all } = programSamplers(target, request);
  for (const stage of request.samplers ? STAGE_NAMES : [all[0]!.stage]) {
    const count = all.filter((one) => one.stage === stage).length;
    if (count <= unitsIn(context, stage)) continue;
    if (!context.supports(STAGES[stage].availability)) return STAGES[stage].availability.name;
    return `${count > 1 ? `${count} ` : ''}textures in the ${stage} stage`;
  }
  if (all.length > context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS')) return `${all.length} textures in one program`;
  if (context.implementation.mediumBits !== undefined && spansStages(request)) return FRAGMENT_HIGHP;
  if (request.indexing === 'uniform' && !context.supports(UNIFORM_INDEXING)) return UNIFORM_INDEXING.name;
  return absentProgram(target, request);
}
