// Lookups and calls just inside or outside what the specs leave open.
import { hasBorders } from '../../model/calls/parameters.js';
import { isWebgl } from '../../gl/profiles.js';
import { isEs2 } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import { CUBE, DEPTH16, MIPMAPPED, NEAREST, PLAIN, RGBA, T2D } from '../framework/steps.js';
import { chain, encoding, gl, look, set, texture, upload } from '../framework/steps.js';

/** The scale factor may add half a level. These lie at each end of what then still picks one filter and one level. */
const SURE_LODS = [-0.6, 0.6, 0.9, 1.6, 1.9, 2.6];

export const scaleLimits = sweep('sampling/scale-limits', function* () {
  for (const axis of ['s', 't'] as const) {
    yield {
      parameters: { axis },
      requirements: ['texparam.min.mipmap-nearest'],
      build: () => [
        ...texture(T2D, { MIN_FILTER: 'LINEAR_MIPMAP_NEAREST', MAG_FILTER: 'NEAREST' }),
        ...chain(T2D, RGBA, [8, 8]),
        ...SURE_LODS.map((lod) => gl.sample(T2D, { lod, axis, spread: true })),
      ],
    };
  }
});

/** After ES 2.0, minification starts at a level of detail of 0 for every pair of filters. */
export const filterSwitch = sweep('sampling/filter-switch', function* (profile) {
  if (isEs2(profile)) return;
  for (const min of ['NEAREST_MIPMAP_NEAREST', 'NEAREST_MIPMAP_LINEAR']) {
    yield {
      parameters: { min },
      requirements: ['texparam.mag.linear'],
      // With one level, only the choice of filter shows.
      build: () => [
        ...texture(T2D, { MIN_FILTER: min, MAG_FILTER: 'LINEAR', MAX_LEVEL: 0 }),
        upload(T2D, RGBA, [8, 8]),
        ...[-0.6, 0.1, 0.4].map((lod) => gl.sample(T2D, { lod, spread: true })),
      ],
    };
  }
});

const FLOAT_DEPTH = encoding('DEPTH_COMPONENT32F', 'DEPTH_COMPONENT', 'FLOAT');

/** A reference outside [0, 1] is not clamped for float depth, so it equals neither end. */
export const floatReferences = sweep('channels/float-reference', function* (profile) {
  if (isEs2(profile)) return;
  for (const reference of [-0.5, 1.5]) {
    yield {
      parameters: { reference },
      requirements: ['texparam.compare.func'],
      build: () => [
        ...texture(T2D, { ...PLAIN, COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE', COMPARE_FUNC: 'EQUAL' }),
        upload(T2D, FLOAT_DEPTH, [2, 1], { pixels: { array: 'Float32Array', values: [0, 1] } }),
        gl.sample(T2D, { reference }),
      ],
    };
  }
});

const FRACTIONS = [1.5, -2, 0.25, 3];
const HUGE = [1e6, -1e6, 0.25, 3];
const BORDERS_OUT_OF_RANGE = [
  { as: RGBA, call: gl.texParameterfv, color: FRACTIONS },
  { as: encoding('RGBA8_SNORM', 'RGBA', 'BYTE'), call: gl.texParameterfv, color: FRACTIONS },
  { as: DEPTH16, call: gl.texParameterfv, color: FRACTIONS },
  { as: encoding('RGBA16F', 'RGBA', 'HALF_FLOAT'), call: gl.texParameterfv, color: HUGE },
  { as: encoding('RGBA8UI', 'RGBA_INTEGER'), call: gl.texParameterIuiv, color: [256, 70000, 3, 300] },
  { as: encoding('RGBA8I', 'RGBA_INTEGER', 'BYTE'), call: gl.texParameterIiv, color: [128, -129, 3, -70000] },
];

/** ES clamps a border colour to what the format can hold. On desktop GL such a colour is undefined. */
export const borderRanges = sweep('channels/border-range', function* (profile) {
  if (profile !== 'gles3') return;
  for (const { as, call, color } of BORDERS_OUT_OF_RANGE) {
    yield {
      parameters: { internalformat: as.internalformat },
      requirements: ['texparam.wrap.border-color'],
      build: (context) =>
        hasBorders(context)
          ? [
              ...texture(T2D, { ...NEAREST, WRAP_S: 'CLAMP_TO_BORDER', WRAP_T: 'CLAMP_TO_BORDER' }),
              upload(T2D, as, [4, 8]),
              call(T2D, 'TEXTURE_BORDER_COLOR', color),
              gl.sample(T2D, { spread: true }),
            ]
          : 'CLAMP_TO_BORDER',
    };
  }
});

/** Mipmaps of a base level that has no texels: refused in WebGL, and nowhere a way to complete the texture. */
export const emptyBases = sweep('levels/empty-base', function* (profile) {
  const bases = {
    absent: () => [],
    '0x0': (target: string) => chain(target, RGBA, [0, 0]),
    '4x0': (target: string) => chain(target, RGBA, [4, 0], { levels: 1 }),
    'later-level': (target: string) => chain(target, RGBA, [2, 2], { level: 1 }),
    raised: (target: string) => [...chain(target, RGBA, [2, 2]), ...set(target, { BASE_LEVEL: 2 })],
    integer: (target: string) => chain(target, encoding('R8UI', 'RED_INTEGER'), [0, 0]),
  };
  for (const { target, base } of cross({ target: [T2D, CUBE], base: Object.entries(bases) })) {
    const [name, steps] = base;
    if ((target === CUBE && name === '4x0') || (isEs2(profile) && /raised|integer/.test(name))) continue;
    yield {
      parameters: { target, base: name },
      requirements: ['teximage.mipmap.generate'],
      build: () => [
        ...texture(target, MIPMAPPED),
        ...steps(target),
        gl.generateMipmap(target),
        ...(name === 'integer' && isWebgl(profile) ? [] : look(target).slice(0, 1)),
      ],
    };
  }
});
