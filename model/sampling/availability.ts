import { desktopName } from '../../gl/availability.js';
import { absentForm, extensionFor, functionOf, samplerType } from '../../gl/lookups.js';
import type { LookupFunction, ProbeRequest } from '../../gl/lookups.js';
import { programSamplers } from '../../gl/program-samplers.js';
import { targetNamed } from '../../gl/targets.js';
import type { TextureTarget } from '../../gl/targets.js';
import type { Context } from '../context.js';
import { missingForProgram } from './stages.js';

/** Every implementation that has offsets takes these. */
const [LEAST_OFFSET, GREATEST_OFFSET] = [-8, 7];

/** The form of a function that a lookup would need, if this context's GLSL lacks it. */
export function missingForm(context: Context, target: TextureTarget, request: ProbeRequest): string | undefined {
  const desktopOnly: readonly string[] = functionOf(request).desktopShadows ?? [];
  if (request.sampler === 'shadow' && !context.nativeSince(44) && desktopOnly.includes(target.name))
    return `${request.function} for ${samplerType(target, 'shadow')}`;
  const extension = extensionFor(context.es2, target, request);
  return absentForm(target, request) ?? (extension && !context.has(extension) ? extension : undefined);
}

/** The least and the greatest offset that a function takes. */
export function offsetRange(context: Context, limits: NonNullable<LookupFunction['offset']>): [number, number] {
  return [
    Math.min(context.limit(`MIN_PROGRAM_${limits}_OFFSET`), LEAST_OFFSET),
    Math.max(context.limit(`MAX_PROGRAM_${limits}_OFFSET`), GREATEST_OFFSET),
  ];
}

/** Past the limits a result is undefined, and a compiler may refuse the shader. */
function missingOffset(context: Context, request: ProbeRequest): string | undefined {
  const limits = functionOf(request).offset;
  if (!limits) return undefined;
  const [least, greatest] = offsetRange(context, limits);
  const beyond = (request.offsets?.flat() ?? request.offset)?.find((texels) => texels < least || texels > greatest);
  return beyond === undefined ? undefined : `an offset of ${beyond} in ${request.function}`;
}

function missingForSampler(context: Context, targetName: string, request: ProbeRequest): string | undefined {
  const { function: name = 'texture', stage = 'fragment', unit = 0, sampler = 'float' } = request;
  const target = targetNamed(targetName);
  if (!target || !context.supports(target.availability) || (context.es2 && target.dimensions === 3))
    return `${targetName} in shaders`;
  // ANGLE offers cube map arrays on ES 3.0, though their extensions add sampler types to no earlier GLSL.
  if ((target.availability.es ?? 0) > 30 && context.version < 31) return `GLSL ES 3.10 for ${targetName}`;
  if (unit >= context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS')) return `texture unit ${unit}`;
  if (context.es2 && sampler !== 'float') return `${sampler} samplers`;
  const { availability, es2Stages } = functionOf(request);
  const early = context.es2 && (es2Stages?.includes(stage) || extensionFor(true, target, request));
  if (!context.supports(availability) && !early)
    return context.desktop ? desktopName(availability) : `${name} in the ${stage} stage`;
  return missingForm(context, target, request) ?? missingOffset(context, request);
}

/** What a context lacks for such a lookup, if anything. */
export function missingForLookup(context: Context, targetName: string, request: ProbeRequest): string | undefined {
  const listed = request.samplers ? programSamplers(targetName, request).all : [];
  return (
    missingForSampler(context, targetName, request) ??
    missingForProgram(context, targetName, request) ??
    listed.map((one) => missingForSampler(context, one.target, one)).find(Boolean)
  );
}
