// One parameter changes between two draws of one program.
import { CALLS } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import { enumValue } from '../../gl/enums.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { ProbeRequest, SamplerKind } from '../../gl/lookups.js';
import { PARAMETERS } from '../../gl/parameters.js';
import type { Profile } from '../../gl/profiles.js';
import { partsOf } from '../../gl/rows/parameters.js';
import type { SetterName } from '../../gl/rows/parameters.js';
import type { TargetName } from '../../gl/targets.js';
import { parameterIn } from '../../model/calls/parameters.js';
import { inForm } from '../framework/call-forms.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, NATIVES, coreContext, keysOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { COMPARING, CUBE, DEPTH16, DEPTH24_STENCIL8, T2D, T3D, encoding, gl } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { SMOOTH_CUBE, filled, levelled, oneByOne, rulesIn, stagesOn } from './scenes.js';
import type { Scene } from './scenes.js';

interface Change {
  pname: EnumName;
  /** Each differs from the one before it in what the lookups give. */
  values: readonly (Enum | readonly Enum[])[];
  target?: TargetName;
  scene?: Scene;
  /** A sampler kind that is given here stays, though some of the values leave its result undefined. */
  request?: ProbeRequest;
  profiles?: readonly Profile[];
}

const SPREAD = { spread: true };
const MINIFIED = { spread: true, lod: 1.75 };
const SMOOTH = { MIN_FILTER: 'LINEAR', MAG_FILTER: 'LINEAR' } as const;
const WRAP = { values: ['MIRRORED_REPEAT', 'CLAMP_TO_EDGE', 'REPEAT'], request: SPREAD } as const;
const SWIZZLE = { values: ['ZERO', 'ONE', 'RED', 'ALPHA'], profiles: MODERN_NATIVE } as const;
const COMPARE_MODE = { pname: 'TEXTURE_COMPARE_MODE', profiles: MODERN } as const;
const ON_AND_OFF = ['COMPARE_REF_TO_TEXTURE', 'NONE', 'COMPARE_REF_TO_TEXTURE'] as const;
const STENCIL_MODE = {
  pname: 'DEPTH_STENCIL_TEXTURE_MODE',
  values: ['STENCIL_INDEX', 'DEPTH_COMPONENT', 'STENCIL_INDEX'],
  scene: { as: DEPTH24_STENCIL8 },
  profiles: MODERN_NATIVE,
} as const;

const CHANGES = {
  'min-filter': {
    pname: 'TEXTURE_MIN_FILTER',
    values: ['NEAREST', 'LINEAR', 'NEAREST_MIPMAP_NEAREST'],
    request: MINIFIED,
  },
  'mag-filter': { pname: 'TEXTURE_MAG_FILTER', values: ['LINEAR', 'NEAREST'], request: SPREAD },
  'needs-mipmaps': { pname: 'TEXTURE_MIN_FILTER', values: ['NEAREST_MIPMAP_NEAREST', 'NEAREST'], scene: { levels: 1 } },
  'filters-integers': {
    pname: 'TEXTURE_MAG_FILTER',
    values: ['NEAREST'],
    scene: { sampler: 'uint', settings: { MAG_FILTER: 'LINEAR' } },
    request: { sampler: 'uint' },
    profiles: MODERN,
  },
  'wrap-s': { ...WRAP, pname: 'TEXTURE_WRAP_S' },
  'wrap-t': { ...WRAP, pname: 'TEXTURE_WRAP_T' },
  'wrap-r': { ...WRAP, pname: 'TEXTURE_WRAP_R', target: T3D, scene: { size: [2, 2, 4] }, profiles: MODERN },
  'wraps-odd-size': {
    pname: 'TEXTURE_WRAP_T',
    values: ['CLAMP_TO_EDGE', 'REPEAT'],
    scene: { size: [3, 5], levels: 1, settings: { WRAP_S: 'CLAMP_TO_EDGE' } },
    profiles: ['webgl1', 'gles2'],
  },
  border: {
    pname: 'TEXTURE_BORDER_COLOR',
    values: [
      [1, 0, 1, 0],
      [0, 1, 1, 1],
      [0, 0, 0, 0],
      [0, 0, 0, 1],
    ],
    scene: { settings: { WRAP_S: 'CLAMP_TO_BORDER' } },
    request: SPREAD,
    profiles: MODERN_NATIVE,
  },
  'base-level': { pname: 'TEXTURE_BASE_LEVEL', values: [1, 3, 4, 2, 0], profiles: MODERN },
  'max-level': { pname: 'TEXTURE_MAX_LEVEL', values: [1, 0, 1000], request: MINIFIED, profiles: MODERN },
  'missing-levels': {
    pname: 'TEXTURE_MAX_LEVEL',
    values: [1, 2, 0],
    scene: { levels: 2 },
    request: MINIFIED,
    profiles: MODERN,
  },
  'min-lod': { pname: 'TEXTURE_MIN_LOD', values: [1, 2, 0], profiles: MODERN },
  'max-lod': { pname: 'TEXTURE_MAX_LOD', values: [1, 0, 1000], request: MINIFIED, profiles: MODERN },
  'lod-bias': { pname: 'TEXTURE_LOD_BIAS', values: [1, 2, 0], request: { lod: 0.75 }, profiles: DESKTOP_GL },
  'compare-on': { ...COMPARE_MODE, values: ON_AND_OFF, scene: { as: DEPTH16 }, request: { sampler: 'shadow' } },
  'compare-off': {
    ...COMPARE_MODE,
    values: ON_AND_OFF.slice(1),
    scene: { sampler: 'shadow' },
    request: { sampler: 'float' },
  },
  'compare-func': {
    pname: 'TEXTURE_COMPARE_FUNC',
    values: ['GREATER', 'LEQUAL'],
    scene: { sampler: 'shadow' },
    profiles: MODERN,
  },
  'stencil-on': { ...STENCIL_MODE, request: { sampler: 'uint' } },
  'stencil-off': { ...STENCIL_MODE, request: { sampler: 'float' } },
  'stencil-comparing': {
    ...STENCIL_MODE,
    scene: { as: DEPTH24_STENCIL8, settings: COMPARING },
    request: { sampler: 'uint' },
  },
  'depth-comparing': {
    ...STENCIL_MODE,
    scene: { as: DEPTH24_STENCIL8, settings: COMPARING },
    request: { sampler: 'shadow' },
  },
  'swizzle-r': { ...SWIZZLE, pname: 'TEXTURE_SWIZZLE_R' },
  'swizzle-g': { ...SWIZZLE, pname: 'TEXTURE_SWIZZLE_G', values: ['BLUE', 'GREEN'] },
  'swizzle-b': { ...SWIZZLE, pname: 'TEXTURE_SWIZZLE_B', values: ['ONE', 'BLUE'] },
  'swizzle-a': { ...SWIZZLE, pname: 'TEXTURE_SWIZZLE_A', values: ['RED', 'ALPHA'] },
  swizzles: {
    pname: 'TEXTURE_SWIZZLE_RGBA',
    values: [
      ['ALPHA', 'ZERO', 'RED', 'GREEN'],
      ['RED', 'GREEN', 'BLUE', 'ALPHA'],
    ],
    profiles: DESKTOP_GL,
  },
  decode: {
    pname: 'TEXTURE_SRGB_DECODE_EXT',
    values: ['SKIP_DECODE_EXT', 'DECODE_EXT'],
    scene: { as: encoding('SRGB8_ALPHA8', 'RGBA') },
    profiles: MODERN_NATIVE,
  },
  reduction: {
    pname: 'TEXTURE_REDUCTION_MODE_ARB',
    values: ['MIN', 'MAX', 'WEIGHTED_AVERAGE_ARB'],
    scene: { as: encoding('R8', 'RED'), levels: 1, settings: SMOOTH },
    request: SPREAD,
    profiles: MODERN_NATIVE,
  },
  seamless: {
    pname: 'TEXTURE_CUBE_MAP_SEAMLESS',
    values: [1, 0],
    target: CUBE,
    scene: SMOOTH_CUBE,
    request: SPREAD,
    profiles: DESKTOP_GL,
  },
  anisotropy: {
    pname: 'TEXTURE_MAX_ANISOTROPY',
    // Plain filtering is allowed at any value, so only the way down to 1 shows.
    values: [1],
    scene: { settings: { ...SMOOTH, MIN_FILTER: 'LINEAR_MIPMAP_LINEAR', MAX_ANISOTROPY: 2 } },
    request: MINIFIED,
    profiles: NATIVES,
  },
} satisfies Record<string, Change>;
type ChangeName = keyof typeof CHANGES;

const SUFFIXES = ['i', 'f', 'iv', 'fv', 'Iiv', 'Iuiv'] as const;
const BORDER_KINDS: Partial<Record<string, SamplerKind>> = { Iiv: 'int', Iuiv: 'uint' };

/** Every setter in the fragment stage, and in the others the plainest for a texture and for a sampler object. */
function settersOf(profile: Profile, name: ChangeName, every: boolean): SetterName[] {
  const { pname, values }: Change = CHANGES[name];
  const vector = Array.isArray(values[0]);
  const suffixes = SUFFIXES.filter((suffix) =>
    every ? !vector || suffix.endsWith('v') : suffix === (vector ? 'fv' : 'i'),
  );
  const stems = (['tex', 'texture', 'sampler'] as const).filter((stem) =>
    stem === 'sampler' ? PARAMETERS.get(pname)?.samplerState : every || stem === 'tex',
  );
  return stems
    .flatMap((stem) => suffixes.map((suffix) => `${stem}Parameter${suffix}` as const))
    .filter((setter) => coreContext(profile).supports(CALLS[setter].availability));
}

function setting(setter: SetterName, target: TargetName, pname: EnumName, value: Enum | readonly Enum[]): Step {
  const { stem, suffix } = partsOf(setter)!;
  const object = { texParameter: target, textureParameter: 'texture' }[stem] ?? 'sampler';
  // glTexParameteriv gives a colour as fractions of the largest integer.
  const scale = pname === 'TEXTURE_BORDER_COLOR' && suffix === 'iv' ? 2 ** 31 - 1 : 1;
  const numbers = [value].flat().map((one) => enumValue(one) * scale);
  const argument = suffix === 'i' ? value : suffix === 'f' ? numbers[0] : numbers;
  return { call: setter, args: [object, pname, argument] } as unknown as Step;
}

export const changedParameters = sweep({
  name: 'changes/parameters',
  description: 'One parameter of a texture or sampler object is all that changes between two draws, in each stage.',
  quick: [['change'], ['stage']],
  rows: (profile) =>
    cross({ change: keysOn(profile, CHANGES), stage: stagesOn(profile) })
      // Only derivatives make a footprint that is longer than it is wide.
      .filter(({ change, stage }) => change !== 'anisotropy' || stage === 'fragment')
      .expand(({ change, stage }) => ({ setter: settersOf(profile, change, stage === 'fragment') })),
  requirements: ({ stage }) => rulesIn(stage, 'texparam.history'),
  steps: ({ change, stage, setter }, context) => {
    const { pname, values, target = T2D, scene, request }: Change = CHANGES[change];
    const known = PARAMETERS.get(pname);
    if (known && !parameterIn(context, pname)) return known.availability.name;
    const sampler = change === 'border' ? BORDER_KINDS[partsOf(setter)!.suffix] : scene?.sampler;
    const start = filled(target, { ...scene, sampler });
    return [
      ...(setter.startsWith('sampler') ? inForm(context, 'sampler', start) : start),
      ...oneByOne(
        values.map((value) => setting(setter, target, pname, value)),
        [gl.sample(target, { ...levelled(stage), ...request })],
      ),
    ];
  },
});
