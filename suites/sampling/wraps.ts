// Wrap modes, on each axis and at each kind of size.
import type { Context } from '../../model/context.js';
import { hasBorders, legalValues } from '../../model/calls/parameters.js';
import type { Step } from '../../gl/calls.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { callForms, throughForms } from '../framework/call-forms.js';
import { isEs2 } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import { MAG_FILTERS, images, timings } from '../framework/scenes.js';
import { NEAREST, RGBA, T2D } from '../framework/steps.js';
import { gl, set, texture, upload } from '../framework/steps.js';

const MIRROR_CLAMP = 'MIRROR_CLAMP_TO_EDGE';

function wrapModes(profile: Profile): string[] {
  return ['REPEAT', 'MIRRORED_REPEAT', 'CLAMP_TO_EDGE', ...(isWebgl(profile) ? [] : ['CLAMP_TO_BORDER']), MIRROR_CLAMP];
}

export function wrapRequirement(mode: string): string {
  return `texparam.wrap.${mode === MIRROR_CLAMP ? 'mirror-clamp' : mode.toLowerCase().replaceAll('_', '-')}`;
}

function wrapExtensions(profile: Profile, ...modes: string[]): string[] {
  return profile !== 'gl45' && modes.includes(MIRROR_CLAMP) ? ['EXT_texture_mirror_clamp_to_edge'] : [];
}

export function missingWrap(context: Context, ...modes: string[]): string | undefined {
  return modes.find((mode) => !legalValues(context, 'TEXTURE_WRAP_S').some((legal) => legal === mode));
}

function borderColor(context: Context, target: string): Step[] {
  return hasBorders(context) ? [gl.texParameterfv(target, 'TEXTURE_BORDER_COLOR', [0.25, 1, 0.5, 0.75])] : [];
}

export const wraps = sweep(
  'sampling/wraps',
  function* (profile) {
    const modes = wrapModes(profile);
    for (const { s, t, filter } of cross({ s: modes, t: modes, filter: MAG_FILTERS })) {
      // Every pair of modes under NEAREST, and every mode on each axis under LINEAR.
      if (filter === 'LINEAR' && t !== modes.at(modes.indexOf(s) - 1)) continue;
      for (const [when, prepare] of timings(
        T2D,
        { MIN_FILTER: filter, MAG_FILTER: filter, WRAP_S: s, WRAP_T: t },
        () => [upload(T2D, RGBA, [4, 8])],
      )) {
        yield* throughForms(callForms(profile, true), {
          parameters: { s, t, filter, when },
          requirements: [...new Set([wrapRequirement(s), wrapRequirement(t)]), 'texparam.wrap.axes'],
          extensions: wrapExtensions(profile, s, t),
          build: (context) =>
            missingWrap(context, s, t) ?? [
              ...prepare(),
              ...borderColor(context, T2D),
              // Each side of each edge, and then tiles far away.
              gl.sample(T2D, { columns: 14, rows: 14, origin: [-1.09, -1.045], across: [0.2425], up: [0, 0.2371] }),
              gl.sample(T2D, { columns: 8, rows: 8, origin: [-0.07, -0.03], across: [0.1629], up: [0, 0.1514] }),
              gl.sample(T2D, { columns: 6, rows: 6, origin: [-37.3, -20.7], across: [15.17], up: [0, 9.29] }),
            ],
        });
      }
    }
  },
  ['s filter', 't', 'when', 'call'],
);

/** Drivers have shortcuts for a single row or column, and for wrapping by a mask. */
export const wrapSizes = sweep(
  'sampling/wrap-sizes',
  function* (profile) {
    for (const { mode, size } of cross({ mode: wrapModes(profile), size: ['1x1', '8x1', '1x8', '512x256', '300x3'] })) {
      const extents = size.split('x').map(Number);
      const [s = 1, t = 1] = extents;
      yield {
        parameters: { mode, size },
        requirements: [wrapRequirement(mode)],
        extensions: wrapExtensions(profile, mode),
        build: (context) =>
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
              ]),
      };
    }
  },
  ['mode size'],
);

export const depthWraps = sweep('sampling/wrap-r', function* (profile) {
  if (isEs2(profile)) return;
  for (const { target, r } of cross({ target: ['TEXTURE_3D', T2D, 'TEXTURE_2D_ARRAY'], r: wrapModes(profile) })) {
    yield* throughForms(callForms(profile, true), {
      parameters: { target, r },
      requirements: ['texparam.wrap.r'],
      extensions: wrapExtensions(profile, r),
      build: (context) =>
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
  }
});
