// Swizzles, stencil texturing and the parameters of extensions, alone and after one another.
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { hasBorders, parameterIn } from '../../model/calls/parameters.js';
import { isInteger } from '../../model/formats/internal-formats.js';
import { callForms, callFormsAndSampler } from '../framework/call-forms.js';
import { PLAIN_RGBA, byInternalformat, coreTriples, formatTriples, oneOfEach } from '../framework/encodings.js';
import type { LabelledEncoding } from '../framework/encodings.js';
import { MODERN, MODERN_NATIVE, NATIVES, keysOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { TIMINGS } from '../framework/scenes.js';
import { COMPARING, DEPTH16, MIPMAPPED, NEAREST, PLAIN, RGBA, T2D, chain } from '../framework/steps.js';
import { BORDERED, SRGB8_ALPHA8, gl, look, set, texture, upload } from '../framework/steps.js';
import type { Encoding, SettingName, Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

const STENCIL_MODE = 'DEPTH_STENCIL_TEXTURE_MODE';

const SWIZZLES: readonly EnumName[] = ['RED', 'GREEN', 'BLUE', 'ALPHA', 'ZERO', 'ONE'];

/** Each shift puts a different source in every channel, so six of them cover all pairs. */
function shifted(shift: number | 'mixed'): Settings {
  // The mixed one changes every channel even of a format that has only red.
  if (shift === 'mixed') return { SWIZZLE_R: 'ALPHA', SWIZZLE_G: 'RED', SWIZZLE_B: 'ONE', SWIZZLE_A: 'GREEN' };
  const [SWIZZLE_R, SWIZZLE_G, SWIZZLE_B, SWIZZLE_A] = [...SWIZZLES, ...SWIZZLES].slice(shift);
  return { SWIZZLE_R, SWIZZLE_G, SWIZZLE_B, SWIZZLE_A };
}

function swizzleKinds(profile: Profile): LabelledEncoding[] {
  return oneOfEach(`channels/swizzle ${profile}`, coreTriples(profile), ({ effective }) =>
    isInteger(effective) ? `${effective.storage} ${effective.base === 'RGBA'}` : `${effective.base} ${effective.srgb}`,
  ).map(byInternalformat);
}

export const swizzles = sweep({
  name: 'channels/swizzle',
  description: 'Each channel can come from each source, in each kind of format.',
  profiles: MODERN_NATIVE,
  quick: [['shift', 'when'], ['internalformat'], ['call']],
  rows: (profile) =>
    cross({ internalformat: [PLAIN_RGBA], target: [T2D], shift: [1, 2, 3, 4, 5] })
      .concat(
        cross({ internalformat: swizzleKinds(profile), target: [T2D], shift: ['mixed'] }).filter(
          ({ internalformat }) => internalformat.label !== 'RGBA',
        ),
      )
      .cross({ when: TIMINGS }),
  forms: callFormsAndSampler,
  requirements: ['texparam.swizzle'],
  steps: ({ internalformat: as, target, shift, when }) => {
    const uploads = chain(target, as, [3, 3], { levels: 1 });
    const settings = set(target, shifted(shift));
    // A framebuffer sees the texels as they are stored.
    const unswizzled = as === PLAIN_RGBA && target === T2D ? [gl.readTexels(T2D, 0, {})] : [];
    return [
      ...texture(target, PLAIN),
      ...(when === 'before' ? [...settings, ...uploads] : [...uploads, ...settings]),
      ...look(target),
      ...unswizzled,
      ...set(target, shifted(0)),
      ...look(target),
    ];
  },
});

const STENCIL_TRIED: readonly EnumName[] = ['DEPTH24_STENCIL8', 'DEPTH32F_STENCIL8', 'DEPTH_COMPONENT16', 'RGBA8'];

export const stencils = sweep({
  name: 'channels/stencil',
  description: 'The stencil mode picks the stencil of a format that has one, and does nothing to the others.',
  profiles: MODERN,
  rows: (profile) =>
    cross({ internalformat: formatTriples(profile).map(byInternalformat), when: TIMINGS }).filter(
      ({ internalformat: as }) => STENCIL_TRIED.includes(as.internalformat),
    ),
  forms: callFormsAndSampler,
  requirements: ['texparam.depth-stencil-mode'],
  extensions: (_, profile) => (isWebgl(profile) ? ['WEBGL_stencil_texturing'] : []),
  // A driver that looks for stencil where there is none can corrupt its heap.
  hazardous: ({ internalformat: as }) => as.format === 'DEPTH_COMPONENT',
  steps: ({ internalformat: triple, when }, context) => {
    if (!parameterIn(context, STENCIL_MODE)) return 'ES 3.1';
    const steps = [...set(T2D, { [STENCIL_MODE]: 'STENCIL_INDEX' }), upload(T2D, triple, [5, 3])];
    const linear =
      triple.format === 'DEPTH_STENCIL' && !context.webgl
        ? [...set(T2D, { MAG_FILTER: 'LINEAR' }), ...look(T2D), ...set(T2D, NEAREST)]
        : [];
    return [
      ...texture(T2D, PLAIN),
      ...(when === 'before' ? steps : steps.toReversed()),
      ...look(T2D),
      ...linear,
      ...set(T2D, { [STENCIL_MODE]: 'DEPTH_COMPONENT' }),
      ...look(T2D),
    ];
  },
});

const GREATER: Settings = { ...COMPARING, COMPARE_FUNC: 'GREATER' };

const STAGES: Record<string, { as: Encoding; settings: Settings; profiles?: readonly Profile[] }> = {
  'compare-mipmaps': { as: DEPTH16, settings: GREATER },
  'compare-border': { as: DEPTH16, settings: { ...GREATER, ...BORDERED }, profiles: NATIVES },
  'swizzle-border': { as: RGBA, settings: { ...shifted(3), ...BORDERED }, profiles: NATIVES },
  'swizzle-linear': {
    as: SRGB8_ALPHA8,
    settings: { ...shifted(3), MIN_FILTER: 'LINEAR_MIPMAP_LINEAR' },
    profiles: NATIVES,
  },
  'swizzle-R': { as: RGBA, settings: { SWIZZLE_R: 'ALPHA' }, profiles: NATIVES },
  'swizzle-B': { as: RGBA, settings: { SWIZZLE_B: 'ALPHA' }, profiles: NATIVES },
  'swizzle-A': { as: RGBA, settings: { SWIZZLE_A: 'RED' }, profiles: NATIVES },
};

export const stagePairs = sweep({
  name: 'channels/stages',
  description: "Stages of a lookup that follow one another hold two at a time, and each channel's swizzle by itself.",
  profiles: MODERN,
  rows: (profile) => cross({ stages: keysOn(profile, STAGES) }),
  forms: callForms,
  requirements: ({ stages }) => [STAGES[stages]!.as === DEPTH16 ? 'texparam.compare.mode' : 'texparam.swizzle'],
  steps: ({ stages }, context) => {
    const { as, settings } = STAGES[stages]!;
    const bordered = 'WRAP_S' in settings;
    return bordered && !hasBorders(context)
      ? 'CLAMP_TO_BORDER'
      : [
          ...texture(T2D, MIPMAPPED),
          ...chain(T2D, as, [8, 8]),
          gl.sample(T2D, { origin: [0.3, 0.3] }),
          ...set(T2D, settings),
          ...(bordered ? [gl.texParameterfv(T2D, 'TEXTURE_BORDER_COLOR', [0.25, 1, 0.5, 0.75])] : []),
          ...[{}, { lod: 0.75 }].map((request) => gl.sample(T2D, { ...request, spread: true })),
        ];
  },
});

const EXTENDED: Record<
  string,
  { pname: SettingName; values: readonly Enum[]; as: Encoding; filter: EnumName; profiles?: readonly Profile[] }
> = {
  EXT_texture_sRGB_decode: {
    pname: 'SRGB_DECODE_EXT',
    values: ['SKIP_DECODE_EXT', 'DECODE_EXT'],
    as: SRGB8_ALPHA8,
    filter: 'NEAREST',
    profiles: MODERN_NATIVE,
  },
  EXT_texture_filter_minmax: {
    pname: 'REDUCTION_MODE_ARB',
    values: ['MIN', 'MAX', 'WEIGHTED_AVERAGE_ARB'],
    as: RGBA,
    filter: 'LINEAR',
    profiles: MODERN_NATIVE,
  },
  // What anisotropy does is the implementation's choice, but going back to 1 must undo it.
  EXT_texture_filter_anisotropic: { pname: 'MAX_ANISOTROPY', values: [2, 1], as: RGBA, filter: 'LINEAR' },
};

export const extendedEffects = sweep({
  name: 'channels/extensions',
  description: "Each value of an extension's parameter has its effect on a lookup.",
  rows: (profile) => cross({ extension: keysOn(profile, EXTENDED) }),
  forms: callFormsAndSampler,
  requirements: ['extension.parameters'],
  extensions: ({ extension }) => [extension],
  steps: ({ extension }) => {
    const { pname, values, as, filter } = EXTENDED[extension]!;
    const looks = (value: Enum): Step[] => (value === 2 ? [] : [gl.sample(T2D, { spread: true })]);
    return [
      ...texture(T2D, { MIN_FILTER: filter, MAG_FILTER: filter }),
      upload(T2D, as, [4, 8]),
      ...values.flatMap((value) => [...set(T2D, { [pname]: value }), ...looks(value)]),
    ];
  },
});

export const stencilWithoutImage = sweep({
  name: 'channels/stencil-incomplete',
  description: 'A texture with no image is incomplete in the stencil mode too.',
  profiles: ['gles3', 'gl45'],
  rows: () => cross({ target: [T2D] }),
  requirements: ['texparam.depth-stencil-mode'],
  hazardous: true,
  steps: ({ target }, context) =>
    parameterIn(context, STENCIL_MODE)
      ? [...texture(target, { [STENCIL_MODE]: 'STENCIL_INDEX' }), ...look(target)]
      : 'ES 3.1',
});
