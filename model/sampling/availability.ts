import type { ProbeRequest } from '../../gl/lookups.js';
import type { Context } from '../context.js';
import { canBind } from '../state/targets.js';

/** What a context lacks for such a lookup, if anything. */
export function missingForLookup(context: Context, target: string, request: ProbeRequest): string | undefined {
  const { unit = 0, sampler = 'float' } = request;
  if (!canBind(context, target) || (context.es2 && target === 'TEXTURE_3D')) return `${target} in shaders`;
  if (unit >= context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS')) return `texture unit ${unit}`;
  return context.es2 && sampler !== 'float' ? `${sampler} samplers` : undefined;
}
