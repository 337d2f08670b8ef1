// What storage refuses.
import { CALLS, asCall } from '../../gl/calls.js';
import type { Label, Step } from '../../gl/calls.js';
import { TARGETS } from '../../gl/targets.js';
import { canBind } from '../../model/state/targets.js';
import { boundAndNamed } from '../framework/call-forms.js';
import { DESKTOP_GL, MODERN, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { ODD_SIZES, alongEachAxis, leastSize, levelCount, limitsOf, pastLimits } from '../framework/slices.js';
import { scanLevel, storageTargets, unfiltered, withTarget } from '../framework/slices.js';
import type { ImageBinding } from '../framework/slices.js';
import { CUBE, CUBE_ARRAY, RGBA8, T2D, T3D, chain, gl, storage } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { FIRST_TARGETS, FIRST_BINDINGS, bindEverything } from '../framework/targets.js';
import { immutability } from './steps.js';

type Request = readonly [size: readonly number[], levels: number];

interface Refusal {
  requirement: string;
  only?: ImageBinding;
  requests: (target: ImageBinding, limits: readonly number[]) => Request[];
}

const oneLevel = (sizes: readonly (readonly number[])[]): Request[] => sizes.map((size) => [size, 1]);

const REFUSALS = {
  'no-levels': {
    requirement: 'texstorage.size.invalid',
    requests: (target) => [0, -1, -(2 ** 31)].map((levels) => [ODD_SIZES[target], levels]),
  },
  'no-texels': {
    requirement: 'texstorage.size.invalid',
    requests: (target) => oneLevel([0, -6].flatMap((extent) => alongEachAxis(target, () => extent))),
  },
  'many-levels': {
    requirement: 'texstorage.levels.too-many',
    requests: (target) => [
      ...[6, 24]
        .flatMap((extent) => alongEachAxis(target, () => extent))
        .map((size): Request => [size, levelCount(target, size) + 1]),
      [leastSize(target), 2],
      [ODD_SIZES[target], 257],
    ],
  },
  'large-size': {
    requirement: 'teximage.size.too-large',
    requests: (target, limits) => oneLevel(pastLimits(target, limits)),
  },
  oblong: {
    requirement: 'teximage.size.cube-nonsquare',
    only: CUBE,
    requests: () =>
      oneLevel([
        [4, 2],
        [1, 2],
      ]),
  },
  'partial-cubes': {
    requirement: 'teximage.target.cube-array',
    only: CUBE_ARRAY,
    requests: () =>
      oneLevel([
        [4, 2, 6],
        [2, 2, 1],
        [2, 2, 8],
        [2, 2, 9],
      ]),
  },
} satisfies Record<string, Refusal>;

export const refusals = sweep({
  name: 'storage/refusals',
  description: 'A wrong size or count of levels gives its error, and leaves the texture mutable with its images.',
  profiles: MODERN,
  quick: [['wrong', 'call'], ['target']],
  rows: (profile) =>
    cross({ target: storageTargets(profile), wrong: keysOf(REFUSALS) }).filter(
      ({ target, wrong }) => ((REFUSALS[wrong] as Refusal).only ?? target) === target,
    ),
  forms: boundAndNamed,
  requirements: ({ wrong }) => [REFUSALS[wrong].requirement, 'teximage.error.no-effect'],
  steps: ({ target, wrong }, context) =>
    withTarget(context, target, () => {
      const size = ODD_SIZES[target];
      const requests = REFUSALS[wrong].requests(target, limitsOf(context, target));
      return [
        ...unfiltered(target),
        ...chain(target, RGBA8, size, { levels: levelCount(target, size) }),
        ...requests.map(([extents, levels]) => storage(target, 'RGBA8', extents, levels)),
        ...(wrong === 'many-levels' ? immutability(target) : []),
        ...scanLevel(target, size),
        storage(target, 'RGBA8', size, 1),
      ];
    }),
});

/** A size that every target of these dimensions takes. */
const sizeWith = (dimensions: number): number[] => [2, 2, 6].slice(0, dimensions);

export const targetNames = sweep({
  name: 'storage/names',
  description: 'Each glTexStorage call takes its own targets and no other enum.',
  profiles: MODERN,
  rows: (profile) => cross({ dimensions: [2, 3, ...onlyOn(DESKTOP_GL, profile, 1)] }),
  requirements: ['texstorage.target.invalid'],
  steps: ({ dimensions }, context) => [
    ...bindEverything(context, T3D),
    ...FIRST_TARGETS.map(({ value }) => storage(value, 'RGBA8', sizeWith(dimensions), 1)),
  ],
});

export const namedTextures = sweep({
  name: 'storage/named',
  description: 'Each glTextureStorage call takes a texture of its own targets, bound or not, and no other name.',
  profiles: DESKTOP_GL,
  rows: () => cross({ dimensions: [1, 2, 3] }),
  requirements: ['texstorage.target.invalid', 'dsa.texture.invalid'],
  steps: ({ dimensions }, context) => {
    const bound = storage(T2D, 'RGBA8', sizeWith(dimensions), 1);
    const named = (label: Label): Step => asCall(CALLS[bound.call].named!, bound, { texture: label })!;
    return [
      ...FIRST_BINDINGS.filter((target) => canBind(context, target)).flatMap((target) => [
        gl.createTextures(target, target),
        named(target),
        ...(target === TARGETS.TEXTURE_BUFFER.name ? [] : [gl.getTextureParameter(target, 'TEXTURE_IMMUTABLE_FORMAT')]),
      ]),
      named(null),
      gl.genTexture('never bound'),
      named('never bound'),
    ];
  },
});

export const unbound = sweep({
  name: 'storage/unbound',
  description: 'Texture 0 of no target can be given storage.',
  profiles: MODERN,
  quick: [],
  rows: (profile) => cross({ target: storageTargets(profile) }),
  requirements: ['texstorage.unbound'],
  steps: ({ target }, context) =>
    withTarget(context, target, () => [gl.bindTexture(target, null), storage(target, 'RGBA8', ODD_SIZES[target], 1)]),
});
