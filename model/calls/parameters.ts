import { enumName, enumValue, names } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { Context } from '../context.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE } from './validation.js';
import type { Validation } from './validation.js';
import { mayBeExtension } from './unmodelled.js';

type Condition = (context: Context) => boolean;

export interface Parameter {
  available: Condition;
  /** Enums are held by name. */
  initial: string | number | readonly number[];
  /** The legal values of an enum parameter, and where each exists. */
  values?: ReadonlyMap<string, Condition>;
  /** The least legal value of a numeric one. */
  minimum?: number;
  /** A sampler object overrides it. */
  samplerState?: boolean;
}

const always: Condition = () => true;
const notEs2: Condition = (c) => !c.es2;
const swizzles: Condition = (c) => c.nativeSince(30);
const shadows: Condition = (c) => !c.es2 || c.has('EXT_shadow_samplers');

export const BORDER_EXTENSIONS = names('OES_texture_border_clamp EXT_texture_border_clamp NV_texture_border_clamp');
export const hasBorders: Condition = (c) => c.nativeSince(32) || c.has(...BORDER_EXTENSIONS);

function oneOf(list: string, conditional: Record<string, Condition> = {}): ReadonlyMap<string, Condition> {
  return new Map([...names(list).map((name) => [enumName(name), always] as const), ...Object.entries(conditional)]);
}

const WRAP = {
  initial: 'REPEAT',
  samplerState: true,
  values: oneOf('REPEAT MIRRORED_REPEAT CLAMP_TO_EDGE', {
    CLAMP_TO_BORDER: hasBorders,
    MIRROR_CLAMP_TO_EDGE: (c) => c.desktop || c.has('EXT_texture_mirror_clamp_to_edge'),
    MIRROR_CLAMP_EXT: (c) => c.has('EXT_texture_mirror_clamp', 'ATI_texture_mirror_once'),
    MIRROR_CLAMP_TO_BORDER_EXT: (c) => c.has('EXT_texture_mirror_clamp'),
  }),
};

function swizzle(initial: string): Parameter {
  return { available: swizzles, initial, values: oneOf('RED GREEN BLUE ALPHA ZERO ONE') };
}

export const MIN_FILTERS = names(
  'NEAREST LINEAR NEAREST_MIPMAP_NEAREST LINEAR_MIPMAP_NEAREST NEAREST_MIPMAP_LINEAR LINEAR_MIPMAP_LINEAR',
);
export const COMPARE_FUNCTIONS = names('LEQUAL GEQUAL LESS GREATER EQUAL NOTEQUAL ALWAYS NEVER');

export const PARAMETERS: ReadonlyMap<string, Parameter> = new Map(
  Object.entries<Parameter>({
    TEXTURE_MIN_FILTER: {
      available: always,
      initial: 'NEAREST_MIPMAP_LINEAR',
      samplerState: true,
      values: oneOf(MIN_FILTERS.join(' ')),
    },
    TEXTURE_MAG_FILTER: { available: always, initial: 'LINEAR', samplerState: true, values: oneOf('NEAREST LINEAR') },
    TEXTURE_WRAP_S: { ...WRAP, available: always },
    TEXTURE_WRAP_T: { ...WRAP, available: always },
    TEXTURE_WRAP_R: { ...WRAP, available: (c) => !c.es2 || c.has('OES_texture_3D') },
    TEXTURE_BASE_LEVEL: { available: notEs2, initial: 0, minimum: 0 },
    TEXTURE_MAX_LEVEL: { available: (c) => !c.es2 || c.has('APPLE_texture_max_level'), initial: 1000, minimum: 0 },
    TEXTURE_MIN_LOD: { available: notEs2, initial: -1000, samplerState: true },
    TEXTURE_MAX_LOD: { available: notEs2, initial: 1000, samplerState: true },
    TEXTURE_LOD_BIAS: { available: (c) => c.desktop || c.has('QCOM_texture_lod_bias'), initial: 0, samplerState: true },
    TEXTURE_COMPARE_MODE: {
      available: shadows,
      initial: 'NONE',
      samplerState: true,
      values: oneOf('NONE COMPARE_REF_TO_TEXTURE'),
    },
    TEXTURE_COMPARE_FUNC: {
      available: shadows,
      initial: 'LEQUAL',
      samplerState: true,
      values: oneOf(COMPARE_FUNCTIONS.join(' ')),
    },
    TEXTURE_SWIZZLE_R: swizzle('RED'),
    TEXTURE_SWIZZLE_G: swizzle('GREEN'),
    TEXTURE_SWIZZLE_B: swizzle('BLUE'),
    TEXTURE_SWIZZLE_A: swizzle('ALPHA'),
    TEXTURE_BORDER_COLOR: { available: hasBorders, initial: [0, 0, 0, 0], samplerState: true },
    DEPTH_STENCIL_TEXTURE_MODE: {
      available: (c) => c.nativeSince(31) || c.has('WEBGL_stencil_texturing', 'ANGLE_stencil_texturing'),
      initial: 'DEPTH_COMPONENT',
      values: oneOf('DEPTH_COMPONENT STENCIL_INDEX'),
    },
    TEXTURE_MAX_ANISOTROPY: {
      available: (c) => c.version >= 46 || c.has('EXT_texture_filter_anisotropic', 'ARB_texture_filter_anisotropic'),
      initial: 1,
      minimum: 1,
      samplerState: true,
    },
    TEXTURE_SRGB_DECODE_EXT: {
      available: (c) => c.has('EXT_texture_sRGB_decode'),
      initial: 'DECODE_EXT',
      samplerState: true,
      values: oneOf('DECODE_EXT SKIP_DECODE_EXT'),
    },
    TEXTURE_REDUCTION_MODE_ARB: {
      available: (c) => c.has('EXT_texture_filter_minmax', 'ARB_texture_filter_minmax'),
      initial: 'WEIGHTED_AVERAGE_ARB',
      samplerState: true,
      values: oneOf('WEIGHTED_AVERAGE_ARB MIN MAX'),
    },
  }),
);

export function parameterIn(context: Context, pname: string): Parameter | undefined {
  const parameter = PARAMETERS.get(pname);
  return parameter?.available(context) ? parameter : undefined;
}

/** The values of an enum parameter that this context takes. */
export function legalValues(context: Context, pname: string): string[] {
  return [...(parameterIn(context, pname)?.values ?? [])].filter(([, exists]) => exists(context)).map(([name]) => name);
}

/** Validates a pname by itself. */
export function validatePname(context: Context, validation: Validation, pname: string): Parameter | undefined {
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
): string | number | undefined {
  if (typeof parameter.initial === 'object') {
    validation.reject('texparam.pname.invalid', ENUM);
    return undefined;
  }
  if (!parameter.values) {
    const number = enumValue(value);
    if (number < (parameter.minimum ?? -Infinity))
      validation.reject(parameter.minimum === 0 ? 'texparam.level.negative' : 'extension.parameters', VALUE);
    return parameter.minimum === 0 ? Math.round(number) : Math.fround(number);
  }
  const name = enumName(Math.round(enumValue(value)));
  if (parameter.values.get(name)?.(context)) return name;
  if (mayBeExtension(context, name, parameter.values.has(name))) validation.mayReject(ENUM);
  else validation.reject('texparam.param.invalid', ENUM);
  // The swizzle extensions give a bad value another code than the core text does.
  if (parameter.available === swizzles && context.has('ARB_texture_swizzle', 'EXT_texture_swizzle'))
    validation.mayReject(OPERATION);
  return undefined;
}

export const RECTANGLE_EXTENSIONS = names('ARB_texture_rectangle EXT_texture_rectangle NV_texture_rectangle');

/** Rules that hold for one kind of texture only. */
export function validateForTarget(
  context: Context,
  validation: Validation,
  target: string,
  pname: string,
  value: string | number | undefined,
  named: boolean,
): void {
  const multisample = target.includes('MULTISAMPLE');
  if (!multisample && target !== 'TEXTURE_RECTANGLE') return;
  const requirement = multisample ? 'texparam.multisample' : 'texparam.rectangle';
  if (pname === 'TEXTURE_BASE_LEVEL' && value !== 0)
    validation.reject(requirement, OPERATION | (!multisample && context.has(...RECTANGLE_EXTENSIONS) ? VALUE : 0));
  if (multisample) {
    // GL 4.6 gives the named call an error of its own. Extensions do not all say whether theirs is sampler state here.
    const errors = named ? ENUM | OPERATION : ENUM;
    if (/ANISOTROPY|DECODE|REDUCTION/.test(pname)) validation.mayReject(errors);
    else if (PARAMETERS.get(pname)?.samplerState) validation.reject(requirement, errors);
  } else if (pname === 'TEXTURE_WRAP_S' || pname === 'TEXTURE_WRAP_T') {
    if (/REPEAT|MIRROR/.test(String(value))) validation.reject(requirement, ENUM);
  } else if (pname === 'TEXTURE_WRAP_R') {
    // The core text names only s and t, and these extensions all three.
    const restricted = context.has(...RECTANGLE_EXTENSIONS, 'ARB_texture_mirror_clamp_to_edge');
    if (restricted && /REPEAT|MIRROR/.test(String(value))) validation.mayReject(ENUM);
  } else if (pname === 'TEXTURE_MIN_FILTER' && String(value).includes('MIPMAP')) validation.reject(requirement, ENUM);
}
