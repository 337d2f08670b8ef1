// Filters, alone and with wrap modes, on each target and kind of format.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { MIN_FILTERS } from '../../gl/parameters.js';
import type { Profile } from '../../gl/profiles.js';
import { legalValues } from '../../model/calls/parameters.js';
import { isColor, isInteger } from '../../model/formats/internal-formats.js';
import { callFormsAndSampler } from '../framework/call-forms.js';
import { dataTriples, formatTriples } from '../framework/encodings.js';
import type { Triple } from '../framework/encodings.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, coreContext, isEs2, keysOn } from '../framework/profile-sets.js';
import { onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { MAG_FILTERS, TIMINGS, images, lookAcrossLods, sampledTargets, seamless } from '../framework/scenes.js';
import { textureSet } from '../framework/scenes.js';
import { extentsOf } from '../framework/spelling.js';
import { CUBE, DEPTH16, MIPMAPPED, NEAREST, PLAIN, RECTANGLE, RGB, RGBA, T2D } from '../framework/steps.js';
import { atLevel, chain, dataFor, encoding, gl, look, set, texture, upload } from '../framework/steps.js';
import type { Encoding, Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { missingWrap, wrapRequirement } from './wraps.js';

function minRequirement(filter: EnumName): string {
  const [within, between] = filter.toLowerCase().split('_mipmap_');
  return between ? `texparam.min.mipmap-${between}` : `texparam.min.${within}`;
}

export const filters = sweep({
  name: 'sampling/filters',
  description: 'Each filter holds on each target, at every level of detail.',
  quick: [
    ['min', 'mag'],
    ['target', 'mag'],
    ['when', 'call'],
  ],
  rows: (profile) =>
    cross({ target: sampledTargets(profile), min: MIN_FILTERS, mag: MAG_FILTERS, when: TIMINGS })
      .filter(({ target, min }) => target !== RECTANGLE || !min.includes('MIPMAP'))
      // The other targets take every filter, but not every pair.
      .filter(
        ({ target, min, mag }) => target === T2D || target === CUBE || min.startsWith('LINEAR') !== (mag === 'LINEAR'),
      ),
  forms: callFormsAndSampler,
  requirements: ({ min, mag }) => [minRequirement(min), `texparam.mag.${mag.toLowerCase()}`],
  steps: ({ target, min, mag, when }, context) => [
    ...seamless(context, target),
    ...textureSet(when, target, { MIN_FILTER: min, MAG_FILTER: mag }, images(target, RGBA)),
    ...lookAcrossLods(target),
  ],
});

const FORMAT_KINDS: Record<string, { as: Encoding; profiles?: readonly Profile[] }> = {
  rgb: { as: RGB },
  packed: { as: encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_4_4_4_4') },
  luminance: { as: encoding('LUMINANCE_ALPHA'), profiles: ['webgl1', 'gles2'] },
  half: { as: encoding('RG16F', 'RG', 'HALF_FLOAT'), profiles: MODERN },
  srgb: { as: encoding('SRGB8_ALPHA8', 'RGBA'), profiles: MODERN },
  integer: { as: encoding('RGBA16I', 'RGBA_INTEGER', 'SHORT'), profiles: MODERN },
  depth: { as: DEPTH16, profiles: MODERN },
};

/** Each combination costs a software driver a shader, so these cover every two settings and not every six. */
export const combinations = sweep({
  name: 'sampling/combinations',
  description: 'Every two of format, filters, wrap modes, size and target meet in some case.',
  rows: (profile) => {
    const modes = legalValues(coreContext(profile), 'TEXTURE_WRAP_S');
    const unfilterable = (kind: string): boolean => kind === 'integer' || (kind === 'depth' && profile !== 'gl45');
    const targets = sampledTargets(profile).filter((target) => target !== 'TEXTURE_3D');
    return cross({ kind: keysOn(profile, FORMAT_KINDS), min: MIN_FILTERS, s: modes, t: modes, mag: MAG_FILTERS })
      .filter(({ kind, min, mag }) => !(unfilterable(kind) && (min + mag).includes('LINEAR')))
      .cross({ size: ['8x4', '7x5'], target: targets })
      .filter(
        ({ target, min, s, t }) =>
          target !== RECTANGLE || (!min.includes('MIPMAP') && s.startsWith('CLAMP') && t.startsWith('CLAMP')),
      )
      .pairwise(`sampling/combinations ${profile}`)
      .cross({ when: [undefined, 'after'] });
  },
  forms: callFormsAndSampler,
  requirements: ({ min, s }) => [minRequirement(min), wrapRequirement(s)],
  steps: ({ kind, min, s, t, mag, size, target, when }, context) =>
    missingWrap(context, s, t) ?? [
      ...seamless(context, target),
      ...textureSet(
        when ?? 'before',
        target,
        { MIN_FILTER: min, MAG_FILTER: mag, WRAP_S: s, WRAP_T: t },
        images(target, FORMAT_KINDS[kind]!.as, extentsOf(size)),
      ),
      ...lookAcrossLods(target),
      // Another base level costs no shader.
      ...(isEs2(context.profile) || target === RECTANGLE
        ? []
        : [...set(target, { BASE_LEVEL: 1 }), gl.sample(target, { lod: 0.75, spread: true })]),
    ],
});

function isFilterable(profile: Profile, { effective }: Triple): boolean {
  return !isInteger(effective) && (isColor(effective) || (profile === 'gl45' && effective.base !== 'STENCIL_INDEX'));
}

function linearExtensions(profile: Profile, triple: Triple): string[] {
  if (profile === 'gl45' || !isFilterable(profile, triple)) return [];
  if (triple.type === 'HALF_FLOAT_OES') return ['OES_texture_half_float_linear'];
  return triple.type === 'FLOAT' && triple.effective.bits[0] === 32 ? ['OES_texture_float_linear'] : [];
}

/** Making levels costs a software driver a shader for each format. At 1×1 there are none to make, and only errors to see. */
const GENERATED: readonly EnumName[] = [
  'RGB',
  'RGBA',
  'RGB565',
  'R8',
  'SRGB8_ALPHA8',
  'RGBA16F',
  'LUMINANCE',
  'LUMINANCE_ALPHA',
  'ALPHA',
];

function uploadedLevels(triple: Triple, settings: Settings): Step[] {
  return [
    ...texture(T2D, settings),
    ...chain(T2D, triple, [4, 4]),
    gl.sample(T2D, { spread: true }),
    gl.sample(T2D, { spread: true, lod: 1.25 }),
  ];
}

function generatedLevels(triple: Triple, settings: Settings): Step[] {
  const texel = dataFor(triple, [1, 1], { tight: true }).values;
  const size =
    GENERATED.includes(triple.internalformat) && triple.extensions.length === 0 && !triple.type.includes('5_1')
      ? [4, 4]
      : [1, 1];
  const pixels = { ...dataFor(triple, size), values: texel };
  return [
    ...texture(T2D, settings),
    ...chain(T2D, triple, [4, 4], { seed: 9 }),
    upload(T2D, triple, size, { pixels }),
    gl.generateMipmap(T2D),
    ...[0, 1, 2].flatMap((level) => look(T2D, atLevel(level))),
  ];
}

export const formatFilters = sweep({
  name: 'sampling/formats',
  description:
    'Each format goes through a whole chain: filtered if it can be, and with levels that the driver generates.',
  quick: [['type']],
  rows: (profile) =>
    cross({ triple: dataTriples(profile), levels: ['uploaded', 'generated'] }).filter(
      ({ triple, levels }) => levels === 'uploaded' || formatTriples(profile).includes(triple),
    ),
  requirements: ({ triple, levels }, profile) => {
    if (levels === 'generated') return ['teximage.mipmap.generate'];
    return [isFilterable(profile, triple) ? 'texparam.mag.linear' : 'teximage.level.chain'];
  },
  extensions: ({ triple }, profile) => [...triple.extensions, ...linearExtensions(profile, triple)],
  steps: ({ triple, levels }, { profile }) => {
    const settings: Settings = isFilterable(profile, triple) ? { MIN_FILTER: 'LINEAR_MIPMAP_LINEAR' } : MIPMAPPED;
    return levels === 'uploaded' ? uploadedLevels(triple, settings) : generatedLevels(triple, settings);
  },
});

export const seams = sweep({
  name: 'sampling/cube-seams',
  description: 'A linear filter crosses from one face of a cube to the next, or wraps within it where seams are on.',
  profiles: MODERN,
  rows: (profile) =>
    cross({ seamless: [...onlyOn(DESKTOP_GL, profile, false), true], wrap: ['REPEAT', 'CLAMP_TO_EDGE'] }),
  requirements: ['texparam.mag.linear'],
  steps: ({ seamless: across, wrap }, context) => [
    ...(across ? seamless(context, CUBE) : []),
    ...texture(CUBE, { ...PLAIN, MAG_FILTER: 'LINEAR', WRAP_S: wrap, WRAP_T: wrap }),
    ...images(CUBE, RGBA, [4]),
    ...look(CUBE, { spread: true }),
  ],
});

export const rectangleScale = sweep({
  name: 'sampling/rectangle-scale',
  description: "A rectangle's coordinates are texels, so its size has no part in the choice between the two filters.",
  profiles: DESKTOP_GL,
  rows: () => cross({ lod: [-1] }),
  requirements: ['teximage.target.rectangle'],
  steps: ({ lod }) => [
    ...texture(RECTANGLE, { MAG_FILTER: 'NEAREST' }),
    ...images(RECTANGLE, RGBA),
    gl.sample(RECTANGLE, { lod, spread: true }),
  ],
});

/** For each requirement under `texparam`, settings that show it, and the targets on which they do nothing or are refused. */
const EFFECTS: Record<string, { settings: Settings; notOn?: readonly EnumName[]; profiles?: readonly Profile[] }> = {
  'wrap.axes': { settings: { WRAP_S: 'MIRRORED_REPEAT', WRAP_T: 'CLAMP_TO_EDGE' }, notOn: [RECTANGLE, CUBE] },
  'wrap.mirrored-repeat': {
    settings: { WRAP_S: 'CLAMP_TO_EDGE', WRAP_T: 'MIRRORED_REPEAT' },
    notOn: [RECTANGLE, CUBE],
  },
  'mag.linear': { settings: { MAG_FILTER: 'LINEAR' } },
  'level.base': { settings: { BASE_LEVEL: 1, MAX_LEVEL: 2 }, notOn: [RECTANGLE] },
  lod: { settings: { MIN_LOD: 1, MAX_LOD: 2 }, notOn: [RECTANGLE] },
  swizzle: {
    settings: { SWIZZLE_R: 'BLUE', SWIZZLE_G: 'ALPHA', SWIZZLE_B: 'ZERO', SWIZZLE_A: 'RED' },
    profiles: MODERN_NATIVE,
  },
};

export const targetEffects = sweep({
  name: 'sampling/targets',
  description:
    'Each parameter that has sweeps of its own on 2D textures is changed after a draw on every other target.',
  profiles: MODERN,
  quick: [['target', 'rule'], ['call']],
  rows: (profile) =>
    cross({ target: sampledTargets(profile), rule: keysOn(profile, EFFECTS) }).filter(
      ({ target, rule }) => target !== T2D && !EFFECTS[rule]!.notOn?.includes(target),
    ),
  forms: callFormsAndSampler,
  requirements: ({ rule }) => [`texparam.${rule}`],
  steps: ({ target, rule }, context) => [
    ...seamless(context, target),
    ...texture(target, target === RECTANGLE ? NEAREST : MIPMAPPED),
    ...images(target, RGBA),
    gl.sample(target, { origin: [0.3, 0.1, 0.6] }),
    ...set(target, EFFECTS[rule]!.settings),
    ...lookAcrossLods(target),
  ],
});
