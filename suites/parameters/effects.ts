// What each setter does to the next lookup, through a texture and through a sampler object.
import type { Enum, EnumName } from '../../gl/enums.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import { PARAMETERS } from '../../gl/parameters.js';
import { PROFILES } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { parameterIn } from '../../model/calls/parameters.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, NATIVES, keysOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { images } from '../framework/scenes.js';
import {
  COMPARING,
  CUBE,
  DEPTH16,
  DEPTH24_STENCIL8,
  MIPMAPPED,
  NEAREST,
  PLAIN,
  RGBA,
  T2D,
  T3D,
  encoding,
  gl,
  texture,
} from '../framework/steps.js';
import type { Encoding, Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { Holder, belongsTo, holdersOn, settersOn } from './holders.js';
import type { Setter } from './holders.js';

interface Effect {
  pname: EnumName;
  /** Set one after the other, each before a lookup. */
  values: readonly (Enum | readonly Enum[])[];
  profiles: readonly Profile[];
  requirement?: string;
  /** All of them, unless given. */
  setters?: readonly Setter[];
  settings?: Settings;
  /** These stay with the texture. */
  own?: Settings;
  as?: Encoding;
  target?: EnumName;
  probe?: ProbeRequest;
}

const MINIFIED: ProbeRequest = { lod: 1.75 };
const LINEAR: Settings = { MAG_FILTER: 'LINEAR' };
const WRAPS = ['MIRRORED_REPEAT', 'CLAMP_TO_EDGE', 'REPEAT'] as const;

const COMPARE_MODE: Effect = {
  pname: 'TEXTURE_COMPARE_MODE',
  values: ['COMPARE_REF_TO_TEXTURE', 'NONE'],
  setters: ['i'],
  profiles: MODERN_NATIVE,
};

const BORDER = {
  pname: 'TEXTURE_BORDER_COLOR',
  settings: { WRAP_S: 'CLAMP_TO_BORDER', WRAP_T: 'CLAMP_TO_BORDER' },
} as const;

/** Then each component by itself, since a driver may have a shortcut for a border of zeros. */
function borders(color: readonly number[]): (readonly number[])[] {
  return [color, [0, 0, 0, 0], ...color.map((_, kept) => color.map((value, c) => (c === kept ? value : 0)))];
}

function swizzle(pname: EnumName, source: EnumName): Effect {
  return { pname, values: [source, PARAMETERS.get(pname)!.initial as Enum], profiles: MODERN_NATIVE };
}

const EFFECTS: Record<string, Effect> = {
  min: {
    pname: 'TEXTURE_MIN_FILTER',
    values: ['LINEAR', 'NEAREST_MIPMAP_LINEAR', 'NEAREST'],
    probe: { lod: 1.25 },
    profiles: PROFILES,
    requirement: 'texparam.min.linear',
  },
  mag: { pname: 'TEXTURE_MAG_FILTER', values: ['LINEAR', 'NEAREST'], profiles: PROFILES },
  'wrap-s': { pname: 'TEXTURE_WRAP_S', values: WRAPS, profiles: PROFILES },
  'wrap-t': { pname: 'TEXTURE_WRAP_T', values: WRAPS, profiles: PROFILES },
  'wrap-r': { pname: 'TEXTURE_WRAP_R', values: WRAPS, target: T3D, profiles: MODERN },
  'base-level': { pname: 'TEXTURE_BASE_LEVEL', values: [1, 0], profiles: MODERN },
  'max-level': { pname: 'TEXTURE_MAX_LEVEL', values: [1, 0, 9], probe: MINIFIED, profiles: MODERN },
  'min-lod': { pname: 'TEXTURE_MIN_LOD', values: [2, 1, 0], probe: { lod: -1 }, profiles: MODERN },
  'max-lod': { pname: 'TEXTURE_MAX_LOD', values: [1, 9], probe: MINIFIED, profiles: MODERN },
  'lod-bias': { pname: 'TEXTURE_LOD_BIAS', values: [1, 0], probe: { lod: 0.75 }, profiles: DESKTOP_GL },
  'lod-bias-fraction': {
    pname: 'TEXTURE_LOD_BIAS',
    values: [0.625, -0.625, -1.375],
    setters: ['f', 'fv'],
    settings: { MIN_FILTER: 'NEAREST_MIPMAP_LINEAR' },
    probe: { lod: 1.75, function: 'textureLod' },
    profiles: DESKTOP_GL,
  },
  'compare-mode': { ...COMPARE_MODE, as: DEPTH16, setters: undefined, profiles: MODERN },
  'compare-func': {
    pname: 'TEXTURE_COMPARE_FUNC',
    values: ['GREATER', 'LEQUAL'],
    settings: COMPARING,
    as: DEPTH16,
    profiles: MODERN,
  },
  'compare-depth-stencil': { ...COMPARE_MODE, as: DEPTH24_STENCIL8 },
  'compare-stencil': {
    ...COMPARE_MODE,
    as: DEPTH24_STENCIL8,
    own: { DEPTH_STENCIL_TEXTURE_MODE: 'STENCIL_INDEX' },
    settings: NEAREST,
  },
  'compare-color': COMPARE_MODE,
  'swizzle-r': swizzle('TEXTURE_SWIZZLE_R', 'ALPHA'),
  'swizzle-g': swizzle('TEXTURE_SWIZZLE_G', 'ONE'),
  'swizzle-b': swizzle('TEXTURE_SWIZZLE_B', 'ALPHA'),
  'swizzle-a': swizzle('TEXTURE_SWIZZLE_A', 'RED'),
  'swizzle-rgba': {
    pname: 'TEXTURE_SWIZZLE_RGBA',
    values: [
      ['ALPHA', 'RED', 'ONE', 'GREEN'],
      ['RED', 'GREEN', 'BLUE', 'ALPHA'],
    ],
    setters: ['iv', 'fv', 'Iiv', 'Iuiv'],
    profiles: DESKTOP_GL,
    requirement: 'texparam.swizzle.rgba',
  },
  'stencil-mode': {
    pname: 'DEPTH_STENCIL_TEXTURE_MODE',
    values: ['STENCIL_INDEX', 'DEPTH_COMPONENT'],
    settings: { MIN_FILTER: 'NEAREST' },
    as: DEPTH24_STENCIL8,
    profiles: MODERN_NATIVE,
  },
  border: {
    ...BORDER,
    values: borders([0.25, 1, 0.5, 0.75]),
    setters: ['fv'],
    profiles: NATIVES,
    requirement: 'texparam.wrap.clamp-to-border',
  },
  'border-normalized': {
    ...BORDER,
    values: borders([2 ** 29, 2 ** 31 - 1, 2 ** 30, 3 * 2 ** 29]),
    setters: ['iv'],
    profiles: NATIVES,
    requirement: 'texparam.conversion.set',
  },
  'border-int': {
    ...BORDER,
    values: borders([-70_000, 2 ** 30 + 1, 3, -90]),
    setters: ['Iiv'],
    as: encoding('RGBA32I', 'RGBA_INTEGER', 'INT'),
    profiles: MODERN_NATIVE,
  },
  'border-uint': {
    ...BORDER,
    values: borders([70_000, 2 ** 32 - 3, 3, 2 ** 31]),
    setters: ['Iuiv'],
    as: encoding('RGBA32UI', 'RGBA_INTEGER', 'UNSIGNED_INT'),
    profiles: MODERN_NATIVE,
  },
  'srgb-decode': {
    pname: 'TEXTURE_SRGB_DECODE_EXT',
    values: ['SKIP_DECODE_EXT', 'DECODE_EXT'],
    as: encoding('SRGB8_ALPHA8', 'RGBA'),
    profiles: MODERN_NATIVE,
  },
  reduction: {
    pname: 'TEXTURE_REDUCTION_MODE_ARB',
    values: ['MIN', 'MAX', 'WEIGHTED_AVERAGE_ARB'],
    settings: LINEAR,
    profiles: MODERN_NATIVE,
  },
  anisotropy: {
    pname: 'TEXTURE_MAX_ANISOTROPY',
    values: [2, 1],
    settings: { ...LINEAR, MIN_FILTER: 'LINEAR_MIPMAP_LINEAR' },
    probe: { lod: 1.25 },
    profiles: MODERN_NATIVE,
  },
  seamless: {
    pname: 'TEXTURE_CUBE_MAP_SEAMLESS',
    values: [1, 0],
    settings: { ...PLAIN, ...LINEAR },
    target: CUBE,
    profiles: DESKTOP_GL,
  },
};

export const effects = sweep({
  name: 'parameters/effects',
  description: 'Each setter of each parameter changes the next lookup, in a texture and in a sampler object.',
  quick: [['effect']],
  rows: (profile) =>
    cross({ effect: keysOn(profile, EFFECTS), holder: holdersOn(profile), setter: settersOn(profile) }).filter(
      ({ effect, holder, setter }) =>
        belongsTo(holder, EFFECTS[effect]!.pname) && (EFFECTS[effect]!.setters?.includes(setter) ?? true),
    ),
  requirements: ({ effect }) => {
    const { pname, requirement } = EFFECTS[effect]!;
    return [requirement ?? PARAMETERS.get(pname)!.effect ?? PARAMETERS.get(pname)!.requirement];
  },
  steps: ({ effect, holder: kind, setter }, context) => {
    const { pname, values, settings, own, as = RGBA, target = T2D, probe } = EFFECTS[effect]!;
    if (own && !parameterIn(context, 'DEPTH_STENCIL_TEXTURE_MODE')) return 'ES 3.1';
    if (PARAMETERS.has(pname) && !parameterIn(context, pname)) return pname;
    const holder = new Holder(kind, target);
    const look = gl.sample(target, { ...probe, spread: true });
    return [
      ...texture(target, own, 'texture'),
      ...images(target, as),
      ...(kind === 'sampler' ? holder.made() : []),
      ...holder.setAll(context, { ...MIPMAPPED, ...settings }),
      look,
      ...values.flatMap((value) => [holder.set(setter, pname, ...[value].flat()), look]),
    ];
  },
});
