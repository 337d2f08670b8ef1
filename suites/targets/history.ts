// A 1D, 3D or array texture that is given new images.
import type { Step } from '../../gl/calls.js';
import { TARGETS } from '../../gl/targets.js';
import { MODERN } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { ODD_SIZES, otherTargets, scanLevels, unfiltered, withTarget } from '../framework/slices.js';
import type { ImageBinding } from '../framework/slices.js';
import { CUBE_ARRAY, RGB, RGBA, T2D, chain, gl, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { requirementOfTarget } from './requirements.js';

/** The size with more or fewer slices, layers or cubes. A 1D texture has only its width to change. */
function deeper(target: ImageBinding, size: readonly number[], by: number): number[] {
  return size.with(-1, size.at(-1)! + by * (target === CUBE_ARRAY ? 6 : 1));
}

function replaced(target: ImageBinding, size: readonly number[], as = RGBA): Step[] {
  return [...chain(target, as, size, { seed: 20 }), ...scanLevels(target, size)];
}

/** One image takes the place of level 0, and then the chain is whole again. */
function interrupted(target: ImageBinding, size: readonly number[], image: Step): Step[] {
  return [image, ...scanLevels(target, size, 1), upload(target, RGBA, size, { seed: 20 }), ...scanLevels(target, size)];
}

const CHANGES = {
  texels: (target, size) => replaced(target, size),
  format: (target, size) => replaced(target, size, RGB),
  deeper: (target, size) => replaced(target, deeper(target, size, 1)),
  shallower: (target, size) => replaced(target, deeper(target, size, -1)),
  larger: (target, size) =>
    replaced(
      target,
      size.map((extent) => extent * 2),
    ),
  'last-level': (target, size) => [...chain(target, RGBA, size, { seed: 20 }).slice(-1), ...scanLevels(target, size)],
  'odd-level': (target, size) => {
    const [fitting, odd] = [size, deeper(target, size, 2)].map((one) => chain(target, RGBA, one, { seed: 20 })[1]!);
    return [odd!, ...scanLevels(target, size, 1), fitting!, ...scanLevels(target, size)];
  },
  emptied: (target, size) => interrupted(target, size, upload(target, RGBA, size.with(-1, 0), { pixels: null })),
  nulled: (target, size) => interrupted(target, size, upload(target, RGBA, size, { pixels: null })),
  'other-texture': (target, size) => [
    ...unfiltered(target, 'other'),
    ...replaced(target, size),
    gl.bindTexture(target, 'texture'),
    ...scanLevels(target, size),
  ],
} satisfies Record<string, (target: ImageBinding, size: readonly number[]) => Step[]>;

export const redefinitions = sweep({
  name: 'targets/history',
  description: 'New images of a 1D, 3D or array texture replace the old ones and no others, before a draw or after it.',
  profiles: MODERN,
  quick: [['change'], ['target', 'drawn']],
  rows: (profile) => cross({ target: otherTargets(profile), change: keysOf(CHANGES), drawn: [true, false] }),
  requirements: (row) => [...requirementOfTarget(row), 'teximage.data.replace'],
  steps: ({ target, change, drawn }, context) =>
    withTarget(context, target, () => {
      const size = ODD_SIZES[target];
      return [
        ...unfiltered(target),
        ...chain(target, RGBA, size),
        ...(drawn ? scanLevels(target, size).slice(-1) : []),
        ...CHANGES[change](target, size),
      ];
    }),
});

export const deletions = sweep({
  name: 'targets/deletion',
  description: 'Deleting a 1D, 3D or array texture unbinds it, whatever has become of the 2D texture beside it.',
  profiles: MODERN,
  rows: (profile) => cross({ target: otherTargets(profile), beside: ['kept', 'deleted'] }),
  requirements: ['teximage.binding.delete'],
  steps: ({ target, beside }, context) =>
    withTarget(context, target, () => [
      gl.bindTexture(T2D, 'flat'),
      gl.bindTexture(target, 'texture'),
      ...(beside === 'deleted' ? [gl.deleteTexture('flat')] : []),
      gl.deleteTexture('texture'),
      gl.getParameter(TARGETS[target].bindingQuery),
      // A binding that wrongly stays must not reach the next case.
      gl.bindTexture(target, null),
    ]),
});
