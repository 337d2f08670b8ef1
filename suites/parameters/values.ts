// The pnames and values that the sweeps of parameters try.
import { enumName } from '../../gl/enums.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import { PARAMETERS } from '../../gl/parameters.js';
import type { Parameter } from '../../gl/parameters.js';
import type { Profile } from '../../gl/profiles.js';
import { legalValues, parameterIn, validateForTarget } from '../../model/calls/parameters.js';
import { Validation } from '../../model/calls/validation.js';
import { nominalContext } from '../../model/context.js';
import type { Context } from '../../model/context.js';
import { canBind } from '../../model/state/targets.js';
import { inBatches } from '../framework/covering.js';
import { asName, asNames } from '../framework/names.js';
import type { Labelled } from '../framework/spelling.js';
import { T2D } from '../framework/steps.js';
import { BINDINGS } from '../framework/targets.js';

/** The values that some parameter takes, to be tried on the others. */
const ENUM_VALUES = inBatches(
  'parameter values',
  asNames([...PARAMETERS.values()].flatMap(({ values }) => [...(values?.keys() ?? [])])),
).of();
/** Removed values, neighbours of legal ones, and junk. The last two are legal in their low 16 bits. */
const STRANGE_VALUES: readonly Enum[] = [
  'CLAMP',
  'LUMINANCE',
  'RGB',
  'RGBA',
  'DEPTH_STENCIL',
  T2D,
  2,
  -1,
  0x208,
  0x2602,
  0x2704,
  0x2902,
  0x1234,
  0x12600,
  0x12901,
];
const NUMBERS = [
  1,
  0,
  2,
  7,
  16,
  255,
  256,
  1000,
  1001,
  32767,
  32768,
  65536,
  2 ** 24,
  2 ** 31 - 1,
  -1,
  -2,
  -1000,
  -65536,
  -(2 ** 31),
];

/** Read-only, removed and level parameters, and junk. The last is MIN_FILTER in its low 16 bits. */
export const STRANGE_PNAMES: readonly Enum[] = [
  'TEXTURE_SWIZZLE_RGBA',
  'TEXTURE_IMMUTABLE_FORMAT',
  'TEXTURE_IMMUTABLE_LEVELS',
  'TEXTURE_VIEW_MIN_LEVEL',
  'TEXTURE_TARGET',
  'TEXTURE_WIDTH',
  'TEXTURE_INTERNAL_FORMAT',
  'IMAGE_FORMAT_COMPATIBILITY_TYPE',
  'GENERATE_MIPMAP',
  'TEXTURE_PRIORITY',
  'DEPTH_TEXTURE_MODE',
  'UNPACK_ALIGNMENT',
  0,
  0x2804,
  0x1234,
  0x12801,
];

export const OF_EXTENSION = /ANISOTROPY|DECODE|REDUCTION|SEAMLESS/;

/** Values split by what the core profile says of them, so that a fault in one group hides none in another. */
function valueGroups(
  context: Context,
  pname: string,
  parameter: Parameter | undefined,
): Record<string, readonly Enum[]> {
  if (!parameter || typeof parameter.initial === 'object') return { any: [0, 1, 'LINEAR', 'RED'] };
  const { values, minimum = -Infinity } = parameter;
  if (!parameterIn(context, pname) && !OF_EXTENSION.test(pname))
    return { any: values ? asNames(values.keys()) : [0, 1, 1000, -1] };
  if (parameter.kind === 'flag') return { legal: [1, 0] };
  if (!values)
    return {
      legal: NUMBERS.filter((n) => n >= minimum && n <= 16),
      large: NUMBERS.filter((n) => n > 16),
      illegal: NUMBERS.filter((n) => n < minimum),
    };
  const legal = asNames(parameterIn(context, pname) ? legalValues(context, pname) : values.keys());
  return {
    // Each value comes twice, and the initial one last, so that every call changes something.
    legal: [...legal.toReversed(), ...legal.slice(1), asName(String(parameter.initial))],
    extended: asNames(values.keys()).filter((name) => !legal.includes(name)),
    illegal: [...ENUM_VALUES.filter((name) => !values.has(name)), ...STRANGE_VALUES],
  };
}

export function groupsOf(context: Context, pname: string): (Labelled & { tried: readonly Enum[] })[] {
  return Object.entries(valueGroups(context, pname, PARAMETERS.get(pname)))
    .map(([label, tried]) => ({ label, tried }))
    .filter(({ tried }) => tried.length > 0);
}

/** A legal value that is not the initial one, so that a rejected call cannot pass by resetting. */
export function unusual(context: Context, target: EnumName, pname: Enum): Enum | undefined {
  const parameter = parameterIn(context, enumName(pname));
  if (!parameter || typeof parameter.initial === 'object') return undefined;
  return (parameter.values ? legalValues(context, enumName(pname)) : [parameter.kind === 'flag' ? 1 : 2]).find(
    (value) => {
      const validation = new Validation();
      validateForTarget(context, validation, target, pname, value, false);
      return value !== parameter.initial && !validation.errors;
    },
  );
}

export function parameterTargets(profile: Profile): EnumName[] {
  const context = nominalContext(profile, profile === 'gles2' ? ['OES_texture_3D'] : []);
  return BINDINGS.filter((target) => target !== 'TEXTURE_BUFFER' && canBind(context, target));
}
