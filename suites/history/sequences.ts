// What came before must not change what a call does.
import { nominalContext } from '../../model/context.js';
import { legalValues } from '../../model/calls/parameters.js';
import type { Step } from '../../gl/calls.js';
import { CUBE_FACES } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { UPLOADS, actions } from './actions.js';
import { callForms, inForm, throughForms } from '../framework/call-forms.js';
import { formatTriples, isEs2, tripleParameters } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import { CUBE, MIPMAPPED, NEAREST, PLAIN, RGB, RGBA, T2D } from '../framework/steps.js';
import { atLevel, chain, flatColor, gl, look, pnameFor, set, store, texture, upload } from '../framework/steps.js';
import { nameOf, texelSizes } from '../uploads/sizes.js';
import { seamless } from '../framework/scenes.js';

export const sequences = sweep('history/sequences', function* (profile) {
  const all = actions(profile);
  const [names, uploads] = [Object.keys(all), Object.keys(UPLOADS)];
  const rows = [
    ...cross({ target: [T2D], first: names, second: names, drawn: [true] }),
    ...cross({ target: [T2D], first: uploads, second: uploads, drawn: [false] }),
    ...cross({ target: [CUBE], first: names, second: ['same', 'mip'], drawn: [true] }),
  ];
  for (const [index, row] of rows.entries()) {
    const { target, first, second, drawn } = row;
    yield {
      parameters: row,
      requirements: [first in UPLOADS && second in UPLOADS ? 'teximage.data.replace' : 'texparam.history'],
      build: () => {
        const looks = [
          gl.sample(target, { spread: second === 'wrap' || first === 'wrap' }),
          gl.sample(target, { ...atLevel(1), face: 3 }),
        ];
        const between = drawn ? looks : [];
        const steps = [
          ...texture(target, MIPMAPPED, 'texture'),
          ...chain(target, RGBA, [4, 4]),
          ...between.slice(1),
          ...all[first]!(target, 20),
          ...between,
          ...all[second]!(target, 45),
          ...looks,
        ];
        return inForm(profile === 'gl45' && index % 2 ? 'named' : 'bound', steps);
      },
    };
  }
});

/** Each value followed by each other, and by itself. */
function everyTransition<T>(values: readonly T[]): T[] {
  return [
    ...values.flatMap((first, i) => [first, ...values.slice(i + 1).flatMap((second) => [first, second])]),
    values[0]!,
  ];
}

export const transitions = sweep('history/transitions', function* (profile) {
  const numbers: Record<string, number[]> = isEs2(profile)
    ? {}
    : { BASE_LEVEL: [0, 1, 2], MAX_LEVEL: [1000, 0, 1], MIN_LOD: [-1000, 1, 2], MAX_LOD: [1000, 0, 1] };
  const enums = [
    'MIN_FILTER',
    'MAG_FILTER',
    'WRAP_S',
    'WRAP_T',
    ...(profile === 'gles3' || profile === 'gl45' ? ['SWIZZLE_G'] : []),
  ];
  for (const { name, target } of cross({ name: [...enums, ...Object.keys(numbers)], target: [T2D, CUBE] })) {
    if (target === CUBE && /WRAP|SWIZZLE|LOD/.test(name)) continue;
    yield* throughForms(callForms(profile, true), {
      parameters: { pname: pnameFor(name), target },
      requirements: ['texparam.history'],
      build: (context) => {
        const core = legalValues(nominalContext(profile), pnameFor(name));
        const values: Enum[] =
          numbers[name] ?? legalValues(context, pnameFor(name)).filter((value) => core.includes(value));
        const looks = (/WRAP|SWIZZLE|MAG/.test(name) ? [{}] : [{}, { lod: 1.25 }]).map((request) =>
          gl.sample(target, { ...request, spread: true }),
        );
        const start = /WRAP|SWIZZLE/.test(name)
          ? [...texture(target, NEAREST), upload(T2D, RGBA, [4, 8])]
          : [...texture(target, MIPMAPPED), ...chain(target, RGBA, [8, 8])];
        return [
          ...seamless(context, target),
          ...start,
          ...everyTransition(values).flatMap((value) => [...set(target, { [name]: value }), ...looks]),
        ];
      },
    });
  }
});

/** An image replaced by one of the same size in each other format, so that storage is tempting to keep. */
export const reformats = sweep(
  'history/reformats',
  function* (profile) {
    const triples = formatTriples(profile).filter(
      ({ extensions, effective }) => extensions.length === 0 && effective.storage !== 'lossy',
    );
    for (const [index, triple] of triples.entries()) {
      yield {
        parameters: tripleParameters(triple),
        requirements: ['teximage.data.replace'],
        build: () => {
          const others = [triple, RGBA, triples.at(index - 1)!, triples.at(index - 4)!];
          return [
            ...texture(T2D, PLAIN),
            ...others.flatMap((other, seed) => [
              upload(T2D, other, [5, 3], { seed: seed + 10 }),
              ...look(T2D),
              upload(T2D, triple, [5, 3], { seed }),
              ...look(T2D),
            ]),
          ];
        },
      };
    }
  },
  ['type'],
);

export const resizes = sweep('history/resizes', function* (profile) {
  // Among them, the same area in another shape, and one side kept while the other changes.
  const shapes = [
    [6, 3],
    [3, 6],
    [3, 5],
    [6, 5],
    [70, 66],
    [66, 70],
    [3, 3],
  ];
  for (const as of texelSizes(profile)) {
    yield {
      parameters: { internalformat: nameOf(as) },
      requirements: ['teximage.data.replace'],
      build: () => [
        ...texture(T2D, PLAIN),
        ...[...shapes, ...shapes.toReversed()].flatMap((size, seed) => [upload(T2D, as, size, { seed }), ...look(T2D)]),
      ],
    };
  }
});

/** More textures, uploads and calls than a small cache or counter holds. */
export const volumes = sweep('history/volume', function* () {
  const many = Array.from({ length: 300 }, (_, i) => i);
  const texel = (i: number, target: string = T2D): Step =>
    upload(target, RGBA, [1, 1], { pixels: flatColor([1, 1], [(i * 37) % 256, (i >> 8) * 100, (i * 101) % 251, 255]) });
  const kinds: Record<string, () => Step[]> = {
    textures: () => [
      ...many.flatMap((i) => [gl.bindTexture(T2D, `t${i}`), texel(i)]),
      ...many.flatMap((i) => [gl.bindTexture(T2D, `t${i}`), ...look(T2D)]),
    ],
    uploads: () => [...texture(T2D), ...many.flatMap((i) => [texel(i), ...look(T2D)])],
    faces: () => [
      // A linear filter would reach the corners of so small a cube, where any value is legal.
      ...texture(CUBE, NEAREST),
      ...many
        .slice(0, 66)
        .flatMap((i) => [texel(i, CUBE_FACES[i % 6]), ...(i > 4 ? [gl.sample(CUBE, { face: i % 6 })] : [])]),
    ],
    settings: () => [
      ...texture(T2D, NEAREST),
      upload(T2D, RGBA, [4, 8]),
      ...many.flatMap((i) => [
        ...set(T2D, { WRAP_S: i % 2 ? 'REPEAT' : 'CLAMP_TO_EDGE' }),
        gl.sample(T2D, { origin: [1.3, 0.3] }),
      ]),
    ],
    alignments: () => [
      ...texture(T2D, PLAIN),
      ...everyTransition([1, 2, 4, 8]).flatMap((UNPACK_ALIGNMENT) => [
        ...store({ UNPACK_ALIGNMENT }),
        upload(T2D, RGB, [3, 3], { unpack: { UNPACK_ALIGNMENT: 8 } }),
        ...look(T2D),
      ]),
    ],
  };
  for (const [of, build] of Object.entries(kinds))
    yield { parameters: { of }, requirements: ['texparam.history'], build };
});
