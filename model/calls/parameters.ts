// Which pnames and values a context takes, and on which kind of texture.
import { enumName, names } from '../../gl/enums.js';
import type { Enum, EnumName, Spelling } from '../../gl/enums.js';
import { BORDERS, MIPMAP_FILTERS, PARAMETERS } from '../../gl/parameters.js';
import type { Parameter } from '../../gl/parameters.js';
import { targetNamed } from '../../gl/targets.js';
import type { Context } from '../context.js';
import type { Holder } from './parameter-holder.js';
import { nearestIntegers } from './parameter-types.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE } from './validation.js';
import type { Validation } from './validation.js';
import { mayBeExtension } from './unmodelled.js';

export function hasBorders(context: Context): boolean {
  return context.supports(BORDERS);
}

export function parameterIn(context: Context, pname: string): Parameter | undefined {
  const parameter = PARAMETERS.get(pname);
  return parameter && context.supports(parameter.availability) ? parameter : undefined;
}

/** The values of an enum parameter that this context takes. */
export function legalValues(context: Context, pname: string): EnumName[] {
  const values = parameterIn(context, pname)?.values?.values() ?? [];
  return [...values].filter(({ availability }) => context.supports(availability)).map(({ name }) => name);
}

/** Validates a pname for a texture or a sampler object. `requirement` is what an unknown one breaks. */
export function validatePname(
  context: Context,
  { validation, sampler }: Holder,
  pname: Spelling,
  requirement = 'texparam.pname.invalid',
): Parameter | undefined {
  const parameter = parameterIn(context, pname);
  if (parameter && sampler && !parameter.samplerState) validation.reject('texparam.sampler.pname', ENUM);
  if (sampler && pname === 'TEXTURE_CUBE_MAP_SEAMLESS' && !context.has('ARB_seamless_cubemap_per_texture'))
    validation.mayReject(ENUM);
  if (parameter) return parameter;
  if (mayBeExtension(context, pname, PARAMETERS.has(pname))) validation.mayReject(ANY_ERROR);
  else validation.reject(sampler ? 'texparam.sampler.pname' : requirement, ENUM);
  return undefined;
}

/** AMD's extension keeps the parameter to cube maps and to 0 and 1. ARB's takes any target, and any number for true. */
const STRICT_SEAMLESS = 'AMD_seamless_cubemap_per_texture';

export function validateSeamless(context: Context, validation: Validation, target: string | undefined): void {
  if (target !== undefined && target !== 'TEXTURE_CUBE_MAP' && context.has(STRICT_SEAMLESS)) validation.mayReject(ENUM);
}

function validateNumber(validation: Validation, parameter: Parameter, given: number): number | undefined {
  const { kind, minimum = -Infinity, belowMinimum = parameter.requirement } = parameter;
  const held = kind === 'int' ? nearestIntegers(given) : [Math.fround(given)];
  const representable = held.every((value) => (kind === 'int' ? value === (value | 0) : Number.isFinite(value)));
  if (representable && held.every((value) => value < minimum)) validation.reject(belowMinimum, VALUE);
  else if (!representable || held[0]! < minimum) validation.mayReject(VALUE);
  return representable && held.length === 1 ? held[0] : undefined;
}

function validateEnum(
  context: Context,
  validation: Validation,
  parameter: Parameter,
  given: number,
): EnumName | undefined {
  const nearest = nearestIntegers(given);
  // ES 2.0 does not say how a float becomes an enum.
  if (nearest.length > 1 || (context.es2 && !Number.isInteger(given))) {
    validation.mayReject(ENUM | OPERATION);
    return undefined;
  }
  const name = enumName(nearest[0]!);
  const listed = parameter.values!.get(name);
  if (listed && context.supports(listed.availability)) return listed.name;
  if (mayBeExtension(context, name, listed !== undefined)) validation.mayReject(ENUM);
  else validation.reject('texparam.param.invalid', ENUM);
  if (context.has(...(parameter.operationErrorWith ?? []))) validation.mayReject(OPERATION);
  return undefined;
}

/** Validates a scalar setting, and gives the value as the texture would hold it, unless that is open. */
export function validateValue(
  context: Context,
  validation: Validation,
  parameter: Parameter,
  given: number,
): EnumName | number | undefined {
  if (parameter.kind === 'color') {
    validation.reject('texparam.vector.scalar', ENUM);
    return undefined;
  }
  if (parameter.values) return validateEnum(context, validation, parameter, given);
  if (parameter.kind !== 'flag') return validateNumber(validation, parameter, given);
  if (given !== 0 && given !== 1 && context.has(STRICT_SEAMLESS)) validation.mayReject(ENUM);
  return Number(given !== 0);
}

export const RECTANGLE_EXTENSIONS = names('ARB_texture_rectangle EXT_texture_rectangle NV_texture_rectangle');

const REPEATING = new Set<unknown>([
  'REPEAT',
  'MIRRORED_REPEAT',
  'MIRROR_CLAMP_TO_EDGE',
  'MIRROR_CLAMP_EXT',
  'MIRROR_CLAMP_TO_BORDER_EXT',
] satisfies EnumName[]);

/** Rules that hold for one kind of texture only. */
export function validateForTarget(
  context: Context,
  validation: Validation,
  target: Spelling,
  pnameEnum: Enum | Spelling,
  value: string | number | undefined,
  named: boolean,
): void {
  const pname = enumName(pnameEnum);
  const multisample = targetNamed(target)?.multisample;
  if (pname === 'TEXTURE_CUBE_MAP_SEAMLESS') validateSeamless(context, validation, target);
  if (!multisample && target !== 'TEXTURE_RECTANGLE') return;
  const requirement = multisample ? 'texparam.multisample' : 'texparam.rectangle';
  if (pname === 'TEXTURE_BASE_LEVEL' && value !== 0) {
    const errors = OPERATION | (!multisample && context.has(...RECTANGLE_EXTENSIONS) ? VALUE : 0);
    if (value === undefined) validation.mayReject(errors);
    else validation.reject(requirement, errors);
  }
  if (multisample) {
    // GL 4.6 gives the named call an error of its own. Extensions do not all say whether theirs is sampler state here.
    const errors = named ? ENUM | OPERATION : ENUM;
    if (PARAMETERS.get(pname)?.openOnMultisample) validation.mayReject(errors);
    else if (PARAMETERS.get(pname)?.samplerState) validation.reject(requirement, errors);
  } else if (pname === 'TEXTURE_WRAP_S' || pname === 'TEXTURE_WRAP_T') {
    if (REPEATING.has(value)) validation.reject(requirement, ENUM);
  } else if (pname === 'TEXTURE_WRAP_R') {
    // The core text names only s and t, and these extensions all three.
    const restricted = context.has(
      ...RECTANGLE_EXTENSIONS,
      'ARB_texture_mirror_clamp_to_edge',
      'EXT_texture_mirror_clamp',
    );
    if (restricted && REPEATING.has(value)) validation.mayReject(ENUM);
  } else if (pname === 'TEXTURE_MIN_FILTER' && MIPMAP_FILTERS.has(String(value))) validation.reject(requirement, ENUM);
}
