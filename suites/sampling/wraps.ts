// Wrap modes, on each axis and at each kind of size.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { hasBorders, legalValues } from '../../model/calls/parameters.js';
import { Context } from '../../model/context.js';
import { callFormsAndSampler } from '../framework/call-forms.js';
import { MODERN, NATIVES, onlyOn } from '../framework/profile-sets.js';
import { cross, listed } from '../framework/rows.js';
import { TIMINGS, images, textureSet } from '../framework/scenes.js';
import { extentsOf } from '../framework/spelling.js';
import { NEAREST, RGBA, T2D, gl, set, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

const MIRROR_CLAMP = 'MIRROR_CLAMP_TO_EDGE';

function wrapModes(profile: Profile): EnumName[] {
  return ['REPEAT', 'MIRRORED_REPEAT', 'CLAMP_TO_EDGE', ...onlyOn(NATIVES, profile, 'CLAMP_TO_BORDER'), MIRROR_CLAMP];
}

/** Modes of s and t, such that each mode comes on each axis. */
function linearPairs(profile: Profile): { s: EnumName; t: EnumName }[] {
  return [
    { s: 'REPEAT', t: MIRROR_CLAMP },
    { s: 'MIRRORED_REPEAT', t: 'REPEAT' },
    { s: 'CLAMP_TO_EDGE', t: 'MIRRORED_REPEAT' },
    ...onlyOn(NATIVES, profile, { s: 'CLAMP_TO_BORDER', t: 'CLAMP_TO_EDGE' }),
    { s: MIRROR_CLAMP, t: isWebgl(profile) ? 'CLAMP_TO_EDGE' : 'CLAMP_TO_BORDER' },
  ];
}

export function wrapRequirement(mode: EnumName): string {
  return `texparam.wrap.${mode === MIRROR_CLAMP ? 'mirror-clamp' : mode.toLowerCase().replaceAll('_', '-')}`;
}

function wrapExtensions(profile: Profile, ...modes: EnumName[]): string[] {
  return profile !== 'gl45' && modes.includes(MIRROR_CLAMP) ? ['EXT_texture_mirror_clamp_to_edge'] : [];
}

export function missingWrap(context: Context, ...modes: EnumName[]): string | undefined {
  return modes.find((mode) => !legalValues(context, 'TEXTURE_WRAP_S').includes(mode));
}

function borderColor(context: Context, target: EnumName): Step[] {
  return hasBorders(context) ? [gl.texParameterfv(target, 'TEXTURE_BORDER_COLOR', [0.25, 1, 0.5, 0.75])] : [];
}

export const wraps = sweep({
  name: 'sampling/wraps',
  description: 'Every pair of wrap modes holds under NEAREST, and every mode on each axis under LINEAR.',
  quick: [['s', 'filter'], ['t'], ['when'], ['call']],
  rows: (profile) =>
    cross({ s: wrapModes(profile), t: wrapModes(profile), filter: ['NEAREST'] })
      .concat(listed(linearPairs(profile)).cross({ filter: ['LINEAR'] }))
      .cross({ when: TIMINGS }),
  forms: callFormsAndSampler,
  requirements: ({ s, t }) => [...new Set([wrapRequirement(s), wrapRequirement(t)]), 'texparam.wrap.axes'],
  extensions: ({ s, t }, profile) => wrapExtensions(profile, s, t),
  steps: ({ s, t, filter, when }, context) =>
    missingWrap(context, s, t) ?? [
      ...textureSet(when, T2D, { MIN_FILTER: filter, MAG_FILTER: filter, WRAP_S: s, WRAP_T: t }, [
        upload(T2D, RGBA, [4, 8]),
      ]),
      ...borderColor(context, T2D),
      // Each side of each edge, and then tiles far away.
      gl.sample(T2D, { columns: 14, rows: 14, origin: [-1.09, -1.045], across: [0.2425], up: [0, 0.2371] }),
      gl.sample(T2D, { columns: 8, rows: 8, origin: [-0.07, -0.03], across: [0.1629], up: [0, 0.1514] }),
      gl.sample(T2D, { columns: 6, rows: 6, origin: [-37.3, -20.7], across: [15.17], up: [0, 9.29] }),
    ],
});

/** Drivers have shortcuts for a single row or column, and for wrapping by a mask. */
export const wrapSizes = sweep({
  name: 'sampling/wrap-sizes',
  description: 'Each wrap mode holds at each kind of size.',
  quick: [['mode', 'size']],
  rows: (profile) => cross({ mode: wrapModes(profile), size: ['1x1', '8x1', '1x8', '512x256', '300x3'] }),
  requirements: ({ mode }) => [wrapRequirement(mode)],
  extensions: ({ mode }, profile) => wrapExtensions(profile, mode),
  steps: ({ mode, size }, context) => {
    const extents = extentsOf(size);
    const [s = 1, t = 1] = extents;
    return (
      missingWrap(context, mode) ??
      (s > context.limit('MAX_TEXTURE_SIZE')
        ? `a texture size of ${s}`
        : [
            ...texture(T2D, { ...NEAREST, WRAP_S: mode, WRAP_T: mode }),
            ...borderColor(context, T2D),
            upload(T2D, RGBA, extents),
            // Texel centres, a tile and a texel apart.
            gl.sample(T2D, {
              columns: 5,
              rows: 5,
              origin: [-2 - 1.5 / s, -2 - 1.5 / t],
              across: [1 + 1 / s],
              up: [0, 1 + 1 / t],
            }),
          ])
    );
  },
});

export const depthWraps = sweep({
  name: 'sampling/wrap-r',
  description: 'WRAP_R governs the depth of a 3D texture, and nothing on other targets.',
  profiles: MODERN,
  rows: (profile) => cross({ target: ['TEXTURE_3D', T2D, 'TEXTURE_2D_ARRAY'], r: wrapModes(profile) }),
  forms: callFormsAndSampler,
  requirements: ['texparam.wrap.r'],
  extensions: ({ r }, profile) => wrapExtensions(profile, r),
  steps: ({ target, r }, context) =>
    missingWrap(context, r) ?? [
      ...texture(target, NEAREST),
      ...images(target, RGBA),
      gl.sample(target, { origin: [0.1, 0.1, 0.1] }),
      ...set(target, { WRAP_R: r }),
      gl.sample(target, {
        columns: 14,
        rows: 3,
        origin: [-0.3, 1.3, -1.09],
        across: [0.13, 0, 0.2425],
        up: [0, -0.7, 0.61],
      }),
    ],
});
