// What came before must not change what a call does.
import type { Enum, EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { legalValues } from '../../model/calls/parameters.js';
import { AS_WRITTEN, callFormsAndSampler, hasNamedTwin } from '../framework/call-forms.js';
import { coreTriples, texelSizes } from '../framework/encodings.js';
import type { LabelledEncoding, Triple } from '../framework/encodings.js';
import { MODERN, MODERN_NATIVE, coreContext, onlyOn, perProfile } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { seamless } from '../framework/scenes.js';
import { extentsOf } from '../framework/spelling.js';
import { CUBE, MIPMAPPED, NEAREST, PLAIN, RGBA, T2D, atLevel, chain, gl, look } from '../framework/steps.js';
import { sampleWith, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { UPLOADS, actions } from './actions.js';

/** Whether an action makes a call that has a named twin. */
const canBeNamed = perProfile((profile) => {
  const all = actions(profile);
  return new Set(keysOf(all).filter((name) => all[name]!(T2D, 0).some(hasNamedTwin)));
});

export const sequences = sweep({
  name: 'history/sequences',
  description: 'Each thing that can be done to a texture is followed by each other, with and without a draw between.',
  rows: (profile) => {
    const [all, uploads] = [keysOf(actions(profile)), keysOf(UPLOADS)];
    return cross({ target: [T2D], first: all, second: all, drawn: [true] })
      .concat(cross({ target: [T2D], first: uploads, second: uploads, drawn: [false] }))
      .concat(cross({ target: [CUBE], first: all, second: ['same', 'mip'], drawn: [true] }));
  },
  forms: (profile, { first, second }) =>
    profile === 'gl45' && [first, second].some((name) => canBeNamed(profile).has(name))
      ? [undefined, 'named']
      : AS_WRITTEN,
  requirements: ({ first, second }) => [
    first in UPLOADS && second in UPLOADS ? 'teximage.data.replace' : 'texparam.history',
  ],
  steps: ({ target, first, second, drawn }, { profile }) => {
    const all = actions(profile);
    const looks = [
      gl.sample(target, { spread: second === 'wrap' || first === 'wrap' }),
      sampleWith(target, atLevel(1), { face: 3 }),
    ];
    const between = drawn ? looks : [];
    return [
      ...texture(target, MIPMAPPED, 'texture'),
      ...chain(target, RGBA, [4, 4]),
      ...between.slice(1),
      ...all[first]!(target, 20),
      ...between,
      ...all[second]!(target, 45),
      ...looks,
    ];
  },
});

/** Each value followed by each other, and by itself. */
export function everyTransition<T>(values: readonly T[]): T[] {
  return [
    ...values.flatMap((first, i) => [first, ...values.slice(i + 1).flatMap((second) => [first, second])]),
    values[0]!,
  ];
}

/** The values that each numeric parameter goes through. An enum goes through all that the core has. */
const NUMBERS: Partial<Record<EnumName, readonly number[]>> = {
  TEXTURE_BASE_LEVEL: [0, 1, 2],
  TEXTURE_MAX_LEVEL: [1000, 0, 1],
  TEXTURE_MIN_LOD: [-1000, 1, 2],
  TEXTURE_MAX_LOD: [1000, 0, 1],
};

/** These show on a single level. */
const SINGLE_LEVEL: readonly EnumName[] = ['TEXTURE_WRAP_S', 'TEXTURE_WRAP_T', 'TEXTURE_SWIZZLE_G'];

export const transitions = sweep({
  name: 'history/transitions',
  description: 'Each value of a parameter is followed by each other, with a draw after every change.',
  rows: (profile) =>
    cross({
      pname: [
        'TEXTURE_MIN_FILTER',
        'TEXTURE_MAG_FILTER',
        ...onlyOn(MODERN, profile, 'TEXTURE_BASE_LEVEL', 'TEXTURE_MAX_LEVEL'),
      ],
      target: [T2D, CUBE],
    }).concat(
      cross({
        pname: [
          'TEXTURE_WRAP_S',
          'TEXTURE_WRAP_T',
          ...onlyOn(MODERN_NATIVE, profile, 'TEXTURE_SWIZZLE_G'),
          ...onlyOn(MODERN, profile, 'TEXTURE_MIN_LOD', 'TEXTURE_MAX_LOD'),
        ],
        target: [T2D],
      }),
    ),
  forms: callFormsAndSampler,
  requirements: ['texparam.history'],
  steps: ({ pname, target }, context) => {
    const core = legalValues(coreContext(context.profile), pname);
    const values: readonly Enum[] =
      NUMBERS[pname] ?? legalValues(context, pname).filter((value) => core.includes(value));
    const single = SINGLE_LEVEL.includes(pname);
    const looks = (single || pname === 'TEXTURE_MAG_FILTER' ? [{}] : [{}, { lod: 1.25 }]).map((request) =>
      sampleWith(target, request, { spread: true }),
    );
    const start = single
      ? [...texture(target, NEAREST), upload(T2D, RGBA, [4, 8])]
      : [...texture(target, MIPMAPPED), ...chain(target, RGBA, [8, 8])];
    return [
      ...seamless(context, target),
      ...start,
      ...everyTransition(values).flatMap((value) => [gl.texParameteri(target, pname, value), ...looks]),
    ];
  },
});

/** Whether two formats differ in just one of their channels, their size and the kind of number that they hold. */
function areNeighbours({ effective: a }: Triple, { effective: b }: Triple): boolean {
  const differences = [
    a.base !== b.base,
    Math.max(...a.bits) !== Math.max(...b.bits),
    a.storage !== b.storage || a.srgb !== b.srgb,
  ];
  return differences.filter(Boolean).length <= 1;
}

/** Each two neighbours meet once, in the case of the one whose name comes first. */
function neighboursAfter(profile: Profile, triple: Triple): LabelledEncoding[] {
  const labelOf = ({ internalformat, type }: Triple): string => `${internalformat}.${type}`;
  return coreTriples(profile)
    .filter((other) => labelOf(other) > labelOf(triple) && areNeighbours(triple, other))
    .map((other) => ({ ...other, label: labelOf(other) }));
}

export const reformats = sweep({
  name: 'history/reformats',
  description:
    'An image is replaced by one of the same size in a like format, so that its storage is tempting to keep.',
  quick: [['type']],
  rows: (profile) =>
    cross({ triple: coreTriples(profile) }).expand(({ triple }) => ({
      other: [undefined, ...neighboursAfter(profile, triple)],
    })),
  requirements: ['teximage.data.replace'],
  steps: ({ triple, other }) => [
    ...texture(T2D, PLAIN),
    ...(other ? [triple, other, triple] : [triple, triple, RGBA, triple]).flatMap((as, seed) => [
      upload(T2D, as, [5, 3], { seed }),
      ...look(T2D),
    ]),
  ],
});

/** Among them, the same area in another shape, and one side kept while the other changes. */
const SHAPES = ['6x3', '3x6', '3x5', '6x5', '70x66', '66x70', '3x3'].map(extentsOf);

export const resizes = sweep({
  name: 'history/resizes',
  description: 'An image is replaced by one of the same format in each other shape.',
  rows: (profile) => cross({ internalformat: texelSizes(profile) }),
  requirements: ['teximage.data.replace'],
  steps: ({ internalformat: as }) => [
    ...texture(T2D, PLAIN),
    ...[...SHAPES, ...SHAPES.toReversed()].flatMap((size, seed) => [upload(T2D, as, size, { seed }), ...look(T2D)]),
  ],
});
