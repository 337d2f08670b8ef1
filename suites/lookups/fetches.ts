// Lookups that pass by the filters, in each kind of format, and WebGL's rules for those that ES leaves undefined.
import type { Step } from '../../gl/calls.js';
import { SAMPLER_KINDS } from '../../gl/lookups.js';
import type { Profile } from '../../gl/profiles.js';
import { levelSize } from '../../model/state/targets.js';
import { callFormsAndSampler } from '../framework/call-forms.js';
import { MODERN, MODERN_NATIVE, keysOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import {
  ARRAY_2D,
  CUBE,
  DEPTH16,
  DEPTH24_STENCIL8,
  SRGB8_ALPHA8,
  T2D,
  T3D,
  encoding,
  gl,
  set,
} from '../framework/steps.js';
import type { Encoding, Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { TWO_STAGES, existsOn, looks, requestOf, requirementsFor, scene, sceneSize } from './scenes.js';

const KINDS: Record<string, { as: Encoding; settings?: Settings; profiles?: readonly Profile[] }> = {
  red: { as: encoding('R8', 'RED') },
  packed: { as: encoding('RGB565', 'RGB', 'UNSIGNED_SHORT_5_6_5') },
  signed: { as: encoding('RGBA8_SNORM', 'RGBA', 'BYTE') },
  float: { as: encoding('RG32F', 'RG', 'FLOAT') },
  'shared-exponent': { as: encoding('RGB9_E5', 'RGB', 'UNSIGNED_INT_5_9_9_9_REV') },
  integer: { as: encoding('RG16I', 'RG_INTEGER', 'SHORT') },
  srgb: { as: SRGB8_ALPHA8 },
  luminance: { as: encoding('LUMINANCE_ALPHA'), profiles: ['webgl2', 'gles3'] },
  depth: { as: DEPTH16 },
  stencil: { as: DEPTH24_STENCIL8, settings: { DEPTH_STENCIL_TEXTURE_MODE: 'STENCIL_INDEX' }, profiles: MODERN_NATIVE },
};

export const unfilteredFormats = sweep({
  name: 'lookups/formats',
  description: 'A fetch and a gather convert each kind of format, and fill in the channels that it lacks.',
  profiles: MODERN,
  quick: [['function']],
  rows: (profile) =>
    cross({ function: ['texelFetch', 'textureGather'], target: [T2D], kind: keysOn(profile, KINDS) }).filter(
      existsOn(profile),
    ),
  requirements: (form) => requirementsFor(form),
  steps: (form, context) =>
    form.kind === 'stencil' && !context.nativeSince(31)
      ? 'ES 3.1'
      : [...scene(context, form, KINDS[form.kind]), ...looks(form)],
});

const FETCH_SETTINGS: Record<string, { settings: Settings; profiles?: readonly Profile[] }> = {
  filters: { settings: { MIN_FILTER: 'LINEAR_MIPMAP_LINEAR', MAG_FILTER: 'LINEAR' } },
  wraps: { settings: { WRAP_S: 'MIRRORED_REPEAT', WRAP_T: 'CLAMP_TO_EDGE' } },
  swizzle: { settings: { SWIZZLE_R: 'BLUE', SWIZZLE_G: 'ONE', SWIZZLE_A: 'RED' }, profiles: MODERN_NATIVE },
};

export const fetchSettings = sweep({
  name: 'lookups/fetch-settings',
  description: 'A fetch is swizzled, but no filter or wrap mode touches it.',
  profiles: MODERN,
  quick: [['change']],
  rows: (profile) => cross({ function: ['texelFetch'], target: [T2D], change: keysOn(profile, FETCH_SETTINGS) }),
  forms: callFormsAndSampler,
  requirements: ['lookup.fetch'],
  steps: (form, context) => [
    ...scene(context, form),
    ...looks(form, {}, 1),
    ...set(T2D, FETCH_SETTINGS[form.change]!.settings),
    ...looks(form),
  ],
});

export const skippedDecoding = sweep({
  name: 'lookups/skipped-decoding',
  description: 'Where sRGB decoding is skipped, a fetch still decodes, between lookups of other functions that do not.',
  profiles: MODERN_NATIVE,
  quick: [['call']],
  rows: () => cross({ function: ['textureLod', 'textureGather'], target: [T2D], stage: TWO_STAGES }),
  forms: (profile) => callFormsAndSampler(profile).filter((form) => form === 'bound' || form === 'sampler'),
  requirements: ['lookup.fetch'],
  extensions: ['EXT_texture_sRGB_decode'],
  steps: (form, context) => {
    const both = [gl.sample(T2D, requestOf(form)), gl.sample(T2D, { function: 'texelFetch', stage: form.stage })];
    return [
      ...scene(context, form, { as: SRGB8_ALPHA8, settings: { SRGB_DECODE_EXT: 'SKIP_DECODE_EXT' } }),
      ...both,
      ...both,
    ];
  },
});

export const fetchesOutside = sweep({
  name: 'lookups/fetch-outside',
  description:
    'In WebGL 2, a fetch just outside a level on any side, or from a level that it cannot reach, gives zero.',
  profiles: ['webgl2'],
  rows: () =>
    cross({ outside: ['texels', 'levels'], target: [T2D, T3D, ARRAY_2D], sampler: ['float', 'int'] }).filter(
      ({ target, sampler }) => target === T2D || sampler === 'float',
    ),
  requirements: ['webgl.lookup.fetch-outside'],
  steps: (form, context): Step[] => {
    const fetch = (origin: readonly number[], lod: number): Step =>
      gl.sample(form.target, { function: 'texelFetch', origin, lod });
    const beside = (lod: number): Step[] =>
      levelSize(form.target, sceneSize(context, form.target), lod).flatMap((extent, axis) =>
        [-1, extent].map((index) => fetch([0, 0, 0].with(axis, index), lod)),
      );
    if (form.outside === 'texels') return [...scene(context, form), ...beside(0), ...beside(1)];
    return [
      ...scene(context, form),
      fetch([0], -1),
      fetch([0], 4),
      ...set(form.target, { BASE_LEVEL: 1, MAX_LEVEL: 2 }),
      fetch([0], -1),
      fetch([0], 2),
      ...set(form.target, { MIN_FILTER: 'NEAREST' }),
      fetch([0], 1),
    ];
  },
});

export const samplerKinds = sweep({
  name: 'lookups/sampler-kinds',
  description: 'WebGL 2 draws with a texture through the one kind of sampler that suits it, and refuses the others.',
  profiles: ['webgl2'],
  rows: () =>
    cross({ target: [T2D, CUBE, T3D, ARRAY_2D], sampler: SAMPLER_KINDS }).filter(
      ({ target, sampler }) => target !== T3D || sampler !== 'shadow',
    ),
  requirements: ['webgl.lookup.sampler-kind'],
  steps: (form, context) => [
    ...scene(context, form),
    ...SAMPLER_KINDS.filter((sampler) => form.target !== T3D || sampler !== 'shadow').map((sampler) =>
      gl.sample(form.target, { sampler }),
    ),
  ],
});
