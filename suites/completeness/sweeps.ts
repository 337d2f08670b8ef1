// Every way for a texture to be incomplete, and its cure.
import { isColor, isFloat, isInteger } from '../../model/formats/internal-formats.js';
import { MIN_FILTERS } from '../../gl/parameters.js';
import { levelSize } from '../../model/state/targets.js';
import type { Step } from '../../gl/calls.js';
import { CUBE_FACES, names } from '../../gl/enums.js';
import { callForms, throughForms } from '../framework/call-forms.js';
import { formatTriples, isEs2, tripleParameters } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import { CUBE, MIPMAPPED, NEAREST, PLAIN, RGB, RGBA, T2D } from '../framework/steps.js';
import { atLevel, chain, encoding, gl, imageTargets, look, set, texture, upload } from '../framework/steps.js';

type Flaw = (target: string, size: number[], level: number) => Step[];

const FLAWS: Record<string, Flaw> = {
  missing: () => [],
  empty: (target, _, level) => [upload(target, RGBA, [0, 0], { level })],
  larger: (target, size, level) => [
    upload(
      target,
      RGBA,
      size.map((extent) => extent * 2),
      { level },
    ),
  ],
  wider: (target, [width = 1, height = 1], level) => [upload(target, RGBA, [width * 2, height], { level })],
  taller: (target, [width = 1, height = 1], level) => [upload(target, RGBA, [width, height * 2], { level })],
  format: (target, size, level) => [upload(target, RGB, size, { level })],
  type: (target, size, level) => [upload(target, encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_4_4_4_4'), size, { level })],
  sized: (target, size, level) => [upload(target, encoding('RGBA8', 'RGBA'), size, { level })],
  srgb: (target, size, level) => [upload(target, encoding('SRGB8_ALPHA8', 'RGBA'), size, { level })],
};

export const flawedImages = sweep('completeness/images', function* (profile) {
  const flaws = Object.keys(FLAWS).filter((flaw) => !isEs2(profile) || !/sized|srgb/.test(flaw));
  for (const { target, level, flaw } of cross({ target: [T2D, ...CUBE_FACES], level: [0, 1, 2], flaw: flaws })) {
    const binding = target === T2D ? T2D : CUBE;
    if (binding === CUBE && /wider|taller/.test(flaw)) continue;
    yield {
      parameters: { target, level, flaw },
      requirements: [
        binding === CUBE && level === 0
          ? 'complete.cube'
          : flaw === 'missing'
            ? 'texparam.min.incomplete'
            : 'complete.chain-mismatch',
      ],
      build: () => {
        const base = binding === CUBE ? [4, 4] : [4, 2];
        const sound = chain(binding, RGBA, base);
        const faces = imageTargets(binding);
        const own = sound[level * faces.length + faces.indexOf(target)]!;
        const looks = [gl.sample(binding, { face: 1 }), gl.sample(binding, { ...atLevel(1), face: 4 })];
        return [
          ...texture(binding, MIPMAPPED),
          ...sound.flatMap((step) =>
            step === own ? FLAWS[flaw]!(target, levelSize(binding, base, level), level) : [step],
          ),
          ...looks,
          ...set(binding, NEAREST),
          ...looks,
          ...set(binding, MIPMAPPED),
          own,
          ...looks,
        ];
      },
    };
  }
});

/** Chains that are complete only to a driver that halves a size, or counts levels, in the wrong way. */
export const chainShapes = sweep('completeness/shapes', function* (profile) {
  const chains = {
    'tall-and-short': '2x8 1x4 1x2',
    'wide-and-short': '8x2 4x1 2x1',
    'side-not-kept': '8x2 4x1 2x2 1x1',
    transposed: '8x2 1x4 1x2 1x1',
    ...(profile === 'webgl1' ? {} : { 'width-rounded-up': '5x4 3x2 1x1', 'height-rounded-up': '4x7 2x4 1x1' }),
  };
  for (const [shape, sizes] of Object.entries(chains)) {
    yield {
      parameters: { shape },
      requirements: [shape.endsWith('short') ? 'texparam.min.incomplete' : 'complete.chain-mismatch'],
      build: () => [
        ...texture(T2D, MIPMAPPED),
        ...names(sizes).map((size, level) => upload(T2D, RGBA, size.split('x').map(Number), { level })),
        ...[0, 1].map((level) => gl.sample(T2D, atLevel(level))),
      ],
    };
  }
});

export const mipFilters = sweep('completeness/filters', function* (profile) {
  for (const { target, min, levels } of cross({ target: [T2D, CUBE], min: MIN_FILTERS, levels: [0, 1, 3] })) {
    yield* throughForms(callForms(profile, true), {
      parameters: { target, min, levels },
      requirements: ['texparam.min.incomplete'],
      build: () => [
        ...texture(target, { MIN_FILTER: min }),
        ...chain(target, RGBA, [8, 8], { levels }),
        gl.sample(target, {}),
        gl.sample(target, atLevel(1)),
      ],
    });
  }
});

export const oddSizes = sweep('completeness/npot', function* (profile) {
  const changes = {
    none: {},
    'wrap-s': { WRAP_S: 'REPEAT' },
    'wrap-t': { WRAP_T: 'MIRRORED_REPEAT' },
    mipmap: MIPMAPPED,
  };
  for (const { size, change } of cross({
    size: ['3x4', '4x3', '6x6', 'cube'],
    change: Object.keys(changes) as (keyof typeof changes)[],
  })) {
    const target = size === 'cube' ? CUBE : T2D;
    yield* throughForms(callForms(profile), {
      parameters: { size, change },
      requirements: ['complete.npot'],
      build: () => [
        ...texture(target, PLAIN),
        ...chain(target, RGBA, size === 'cube' ? [3, 3] : size.split('x').map(Number)),
        ...set(target, changes[change]),
        gl.sample(target, {}),
        ...set(target, PLAIN),
        gl.sample(target, {}),
      ],
    });
  }
});

const LINEAR_SOMEWHERE = [
  { MAG_FILTER: 'LINEAR' },
  { MIN_FILTER: 'LINEAR' },
  { MIN_FILTER: 'NEAREST_MIPMAP_LINEAR' },
  { MIN_FILTER: 'LINEAR_MIPMAP_NEAREST' },
];

export const unfilterable = sweep('completeness/filterable', function* (profile) {
  for (const triple of formatTriples(profile)) {
    const { effective, extensions } = triple;
    // Native float extensions bring their linear forms along, and the format sweep filters those.
    const restrictedFloat =
      isFloat(effective) && profile.startsWith('webgl') && (effective.bits[0] === 32 || extensions.length > 0);
    const restrictedDepth = !isColor(effective) && extensions.length === 0 && profile !== 'gl45';
    // In WebGL an integer texture can be drawn with through an integer sampler only, which leaves the result open.
    const restrictedInteger =
      (isInteger(effective) || effective.name === 'STENCIL_INDEX8') && !profile.startsWith('webgl');
    const maybeFloat = profile === 'gles3' && effective.name === 'RGBA32F';
    if (!restrictedFloat && !restrictedDepth && !restrictedInteger && !maybeFloat) continue;
    yield* throughForms(callForms(profile, true), {
      parameters: tripleParameters(triple),
      requirements: [isEs2(profile) ? 'extension.formats' : 'complete.filterable'],
      extensions,
      build: () => [
        ...texture(T2D),
        ...chain(T2D, triple, [4, 4]),
        ...LINEAR_SOMEWHERE.flatMap((settings) => [...set(T2D, { ...NEAREST, ...settings }), ...look(T2D)]),
        ...set(T2D, MIPMAPPED),
        ...look(T2D),
      ],
    });
  }
});
