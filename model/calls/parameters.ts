// Which pnames and values a context takes, and on which kind of texture.
import { enumName, enumValue, names } from '../../gl/enums.js';
import type { Enum, EnumName, Spelling } from '../../gl/enums.js';
import { BORDERS, MIPMAP_FILTERS, PARAMETERS } from '../../gl/parameters.js';
import type { Parameter } from '../../gl/parameters.js';
import { targetNamed } from '../../gl/targets.js';
import type { Context } from '../context.js';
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

/** Validates a pname by itself. */
export function validatePname(context: Context, validation: Validation, pname: Spelling): Parameter | undefined {
  const parameter = parameterIn(context, pname);
  if (parameter) return parameter;
  if (mayBeExtension(context, pname, PARAMETERS.has(pname))) validation.mayReject(ANY_ERROR);
  else validation.reject('texparam.pname.invalid', ENUM);
  return undefined;
}

/** Validates a scalar setting, and gives the value as the texture would hold it. */
export function validateValue(
  context: Context,
  validation: Validation,
  parameter: Parameter,
  value: Enum,
): EnumName | number | undefined {
  if (parameter.kind === 'color') {
    validation.reject('texparam.pname.invalid', ENUM);
    return undefined;
  }
  if (!parameter.values) {
    const number = enumValue(value);
    const { minimum = -Infinity, belowMinimum = parameter.requirement } = parameter;
    if (number < minimum) validation.reject(belowMinimum, VALUE);
    return parameter.kind === 'int' ? Math.round(number) : Math.fround(number);
  }
  const name = enumName(Math.round(enumValue(value)));
  const listed = parameter.values.get(name);
  if (listed && context.supports(listed.availability)) return listed.name;
  if (mayBeExtension(context, name, listed !== undefined)) validation.mayReject(ENUM);
  else validation.reject('texparam.param.invalid', ENUM);
  if (context.has(...(parameter.operationErrorWith ?? []))) validation.mayReject(OPERATION);
  return undefined;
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
  targetEnum: Enum,
  pnameEnum: Enum,
  value: string | number | undefined,
  named: boolean,
): void {
  const target = enumName(targetEnum);
  const pname = enumName(pnameEnum);
  const multisample = targetNamed(target)?.multisample;
  if (!multisample && target !== 'TEXTURE_RECTANGLE') return;
  const requirement = multisample ? 'texparam.multisample' : 'texparam.rectangle';
  if (pname === 'TEXTURE_BASE_LEVEL' && value !== 0)
    validation.reject(requirement, OPERATION | (!multisample && context.has(...RECTANGLE_EXTENSIONS) ? VALUE : 0));
  if (multisample) {
    // GL 4.6 gives the named call an error of its own. Extensions do not all say whether theirs is sampler state here.
    const errors = named ? ENUM | OPERATION : ENUM;
    if (PARAMETERS.get(pname)?.openOnMultisample) validation.mayReject(errors);
    else if (PARAMETERS.get(pname)?.samplerState) validation.reject(requirement, errors);
  } else if (pname === 'TEXTURE_WRAP_S' || pname === 'TEXTURE_WRAP_T') {
    if (REPEATING.has(value)) validation.reject(requirement, ENUM);
  } else if (pname === 'TEXTURE_WRAP_R') {
    // The core text names only s and t, and these extensions all three.
    const restricted = context.has(...RECTANGLE_EXTENSIONS, 'ARB_texture_mirror_clamp_to_edge');
    if (restricted && REPEATING.has(value)) validation.mayReject(ENUM);
  } else if (pname === 'TEXTURE_MIN_FILTER' && MIPMAP_FILTERS.has(String(value))) validation.reject(requirement, ENUM);
}
