// Every target, pname and value of a parameter call, legal or not.
import { nominalContext } from '../../model/context.js';
import type { Context } from '../../model/context.js';
import { PARAMETERS } from '../../gl/parameters.js';
import { legalValues, parameterIn, validateForTarget } from '../../model/calls/parameters.js';
import type { Parameter } from '../../gl/parameters.js';
import { Validation } from '../../model/calls/validation.js';
import { BINDING_TARGETS, canBind } from '../../model/state/targets.js';
import type { Step } from '../../gl/calls.js';
import { enumName, names } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { callForms, throughForms } from '../framework/call-forms.js';
import { WEBGL_EXTENSIONS } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import { CUBE, T2D, gl, texture } from '../framework/steps.js';
import { ANY_TARGETS, bindEverything } from '../uploads/arguments.js';

const ENUM_VALUES = [...new Set([...PARAMETERS.values()].flatMap(({ values }) => [...(values?.keys() ?? [])]))];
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
const STRANGE_PNAMES: readonly Enum[] = [
  ...names(`TEXTURE_SWIZZLE_RGBA TEXTURE_IMMUTABLE_FORMAT TEXTURE_IMMUTABLE_LEVELS TEXTURE_VIEW_MIN_LEVEL TEXTURE_TARGET TEXTURE_WIDTH
    TEXTURE_INTERNAL_FORMAT IMAGE_FORMAT_COMPATIBILITY_TYPE GENERATE_MIPMAP TEXTURE_PRIORITY DEPTH_TEXTURE_MODE UNPACK_ALIGNMENT`),
  0,
  0x2804,
  0x1234,
  0x12801,
];

/** The requirement under which a profile takes or refuses a pname. */
const PNAME_REQUIREMENTS: Record<string, string> = {
  TEXTURE_WRAP_R: 'texparam.wrap.r',
  TEXTURE_BASE_LEVEL: 'texparam.level.base',
  TEXTURE_MAX_LEVEL: 'texparam.level.max',
  TEXTURE_COMPARE_MODE: 'texparam.compare.mode',
  DEPTH_STENCIL_TEXTURE_MODE: 'texparam.depth-stencil-mode',
};

function requirementFor(context: Context, target: string, pname: string, values: string): string {
  if (target === 'TEXTURE_RECTANGLE') return 'texparam.rectangle';
  if (target.includes('MULTISAMPLE')) return 'texparam.multisample';
  if (/ANISOTROPY|DECODE|REDUCTION/.test(pname) || values === 'extended') return 'extension.parameters';
  const parameter = parameterIn(context, pname);
  if (parameter && values === 'illegal') return parameter.values ? 'texparam.param.invalid' : 'texparam.level.negative';
  const own =
    PNAME_REQUIREMENTS[pname] ??
    (pname.includes('LOD') ? 'texparam.lod' : /SWIZZLE_.$/.test(pname) ? 'texparam.swizzle' : undefined);
  return own ?? (parameter && values === 'legal' ? 'texparam.state.per-texture' : 'texparam.pname.invalid');
}

/** Values split by what the core profile says of them, so that a fault in one group hides none in another. */
function valueGroups(
  context: Context,
  pname: string,
  parameter: Parameter | undefined,
): Record<string, readonly Enum[]> {
  if (!parameter || typeof parameter.initial === 'object') return { any: [0, 1, 'LINEAR', 'RED'] };
  const { values, minimum = -Infinity } = parameter;
  if (!parameterIn(context, pname) && !/ANISOTROPY|DECODE|REDUCTION/.test(pname))
    return { any: [...(values?.keys() ?? [0, 1, 1000, -1])] };
  if (!values)
    return {
      legal: NUMBERS.filter((n) => n >= minimum && n <= 16),
      large: NUMBERS.filter((n) => n > 16),
      illegal: NUMBERS.filter((n) => n < minimum),
    };
  const legal = parameterIn(context, pname) ? legalValues(context, pname) : [...values.keys()];
  return {
    // Each value comes twice, and the initial one last, so that every call changes something.
    legal: [...legal.toReversed(), ...legal.slice(1), parameter.initial],
    extended: [...values.keys()].filter((name) => !legal.includes(name)),
    illegal: [...ENUM_VALUES.filter((name) => !values.has(name)), ...STRANGE_VALUES],
  };
}

export function queryAll(context: Context, target: string): Step[] {
  const queryable = ([pname, { samplerState }]: [string, Parameter]): boolean =>
    parameterIn(context, pname) !== undefined && !(samplerState && target.includes('MULTISAMPLE'));
  return [...PARAMETERS].filter(queryable).map(([pname]) => gl.getTexParameter(target, pname));
}

/** A legal value that is not the initial one, so that a rejected call cannot pass by resetting. */
function unusual(context: Context, target: string, pname: string): Enum | undefined {
  const parameter = parameterIn(context, pname);
  if (!parameter || typeof parameter.initial === 'object') return undefined;
  return (parameter.values ? legalValues(context, pname) : [2]).find((value) => {
    const validation = new Validation();
    validateForTarget(context, validation, target, pname, value, false);
    return value !== parameter.initial && !validation.errors;
  });
}

function trial(
  context: Context,
  target: string,
  pname: Enum,
  values: readonly Enum[],
  fromUnusual: boolean,
): Step[] | string {
  if (!canBind(context, target)) return target;
  const all = queryAll(context, target);
  const own = all.filter((query) => query.args[1] === pname);
  const first = fromUnusual ? unusual(context, target, enumName(pname)) : undefined;
  return [
    ...texture(target),
    ...(first === undefined ? [] : [gl.texParameteri(target, pname, first)]),
    ...values.flatMap((value, i) => [gl.texParameteri(target, pname, value), ...(i === 0 ? all : own)]),
  ];
}

function parameterTargets(profile: Profile): string[] {
  const context = nominalContext(profile, profile === 'gles2' ? ['OES_texture_3D'] : []);
  return [...BINDING_TARGETS.keys()].filter((target) => target !== 'TEXTURE_BUFFER' && canBind(context, target));
}

export const parameters = sweep(
  'validation/parameters',
  function* (profile) {
    const core = nominalContext(profile);
    for (const { target, given } of cross({
      target: parameterTargets(profile),
      given: [...PARAMETERS.keys(), ...STRANGE_PNAMES],
    })) {
      const pname = enumName(given);
      for (const [group, values] of Object.entries(valueGroups(core, pname, PARAMETERS.get(pname)))) {
        if (values.length === 0) continue;
        yield* throughForms(callForms(profile), {
          parameters: { target, pname, values: group },
          requirements: [requirementFor(core, target, pname, group)],
          build: (context) => trial(context, target, given, values, group !== 'legal'),
        });
      }
    }
  },
  ['pname values', 'target values', 'call values'],
);

const EXTENDED_PNAMES: Record<string, readonly string[]> = {
  EXT_texture_filter_anisotropic: ['TEXTURE_MAX_ANISOTROPY'],
  EXT_texture_mirror_clamp_to_edge: ['TEXTURE_WRAP_S', 'TEXTURE_WRAP_T', 'TEXTURE_WRAP_R'],
  WEBGL_stencil_texturing: ['DEPTH_STENCIL_TEXTURE_MODE'],
};

/** The same after getExtension. */
export const extendedParameters = sweep('validation/extended-parameters', function* (profile) {
  for (const extension of WEBGL_EXTENSIONS[profile] ?? []) {
    const enabled = nominalContext(profile, [extension]).enabling([extension]);
    for (const { target, pname } of cross({ target: [T2D, CUBE], pname: EXTENDED_PNAMES[extension] ?? [] })) {
      for (const [group, values] of Object.entries(valueGroups(enabled, pname, PARAMETERS.get(pname)))) {
        if (values.length === 0) continue;
        yield {
          parameters: { extension, target, pname, values: group },
          requirements: ['extension.parameters'],
          extensions: [extension],
          build: (context) => trial(context, target, pname, values, group !== 'legal'),
        };
      }
    }
  }
});

export const parameterTargetsSweep = sweep('validation/parameter-targets', function* () {
  for (const target of ANY_TARGETS) {
    yield {
      parameters: { target: enumName(target) },
      requirements: ['texparam.target.invalid'],
      build: (context) => [
        ...bindEverything(context),
        gl.texParameteri(target, 'TEXTURE_MAG_FILTER', 'NEAREST'),
        gl.texParameteri(target, 'TEXTURE_WRAP_T', 'CLAMP_TO_EDGE'),
        ...[T2D, CUBE].flatMap((bound) => queryAll(context, bound).slice(0, 4)),
      ],
    };
  }
});

export const defaults = sweep('validation/defaults', function* (profile) {
  const origins = ['bound', 'reused', ...(profile === 'gl45' ? ['created'] : [])];
  for (const { target, origin } of cross({ target: parameterTargets(profile), origin: origins })) {
    yield {
      parameters: { target, origin },
      requirements: [target === 'TEXTURE_RECTANGLE' ? 'texparam.rectangle' : 'texparam.defaults'],
      build: (context) => {
        if (!canBind(context, target)) return target;
        // A new texture may get the name, and the memory, of a deleted one.
        const changes = [...PARAMETERS.keys()].flatMap((pname) => {
          const value = unusual(context, target, pname);
          return value === undefined || (target === 'TEXTURE_RECTANGLE' && /LEVEL|WRAP_R/.test(pname))
            ? []
            : [gl.texParameteri(target, pname, value)];
        });
        const earlier =
          origin === 'reused' ? [...texture(target, {}, 'earlier'), ...changes, gl.deleteTexture('earlier')] : [];
        return [
          ...earlier,
          ...(origin === 'created' ? [gl.createTextures(target, 'texture')] : []),
          ...texture(target, {}, 'texture'),
          ...queryAll(context, target),
        ];
      },
    };
  }
});

const CALLS: Record<string, Step> = {
  value: gl.texImage2D(T2D, -1, 'RGBA', 1, 1, 0, 'RGBA', 'UNSIGNED_BYTE', null),
  operation: gl.texImage2D(T2D, 0, 'RGB', 1, 1, 0, 'RGB', 'UNSIGNED_SHORT_4_4_4_4', null),
  enum: gl.texParameteri(T2D, 'TEXTURE_WRAP_S', 'LINEAR'),
  pname: gl.texParameteri(T2D, 0x1234, 'LINEAR'),
  upload: gl.texImage2D(T2D, 0, 'RGBA', 1, 1, 0, 'RGBA', 'UNSIGNED_BYTE', null),
  setting: gl.texParameteri(T2D, 'TEXTURE_WRAP_T', 'CLAMP_TO_EDGE'),
};

/** An error outlasts the calls that follow it, and does not stop them from working. */
export const pendingErrors = sweep('validation/pending-errors', function* (profile) {
  for (const { first, second } of cross({
    first: ['value', 'operation', 'enum', 'pname'],
    second: Object.keys(CALLS),
  })) {
    yield* throughForms(callForms(profile).slice(0, 2), {
      parameters: { first, second },
      requirements: ['texparam.error.pending'],
      build: () => [
        ...texture(T2D),
        ...[first, second].map((name) => ({ ...CALLS[name]!, unchecked: true })),
        gl.getError(),
        gl.getError(),
        gl.getTexParameter(T2D, 'TEXTURE_WRAP_T'),
      ],
    });
  }
});
