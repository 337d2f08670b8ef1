// Generating over levels that are wrong in one way only.
import type { EnumName } from '../../gl/enums.js';
import { levelSize } from '../../model/state/targets.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { levelCount, scanLevels, shapeQueries, unfiltered } from '../framework/slices.js';
import { ARRAY_2D, RGBA, T2D, T3D, encoding, gl, set, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { base, requirementsFor, sizeFor } from './scenes.js';

const AXES = ['width', 'height', 'depth'] as const;

const OTHERS = {
  internalformat: encoding('RGBA8', 'RGBA'),
  type: encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_4_4_4_4'),
};

const TARGETS = [T3D, T2D, ARRAY_2D] as const satisfies EnumName[];

export const staleLevels = sweep({
  name: 'mipmaps/stale-levels',
  description: 'A level that differs from its chain in one extent or in its format is replaced, up to the max level.',
  profiles: MODERN_NATIVE,
  quick: [['differs'], ['level']],
  rows: () =>
    cross({ target: TARGETS, differs: [...AXES, 'internalformat', 'type'], level: [1, 2, 3] }).filter(
      ({ target, differs }) => target !== T2D || differs !== 'depth',
    ),
  requirements: ({ target }) => requirementsFor(target),
  steps: ({ target, differs, level }, context) => {
    const size = sizeFor(target, [8, 16, 4]);
    const stale = levelSize(target, size, level).map((extent, axis) => extent + Number(AXES[axis] === differs));
    const as = differs === 'internalformat' || differs === 'type' ? OTHERS[differs] : RGBA;
    return [
      ...unfiltered(target),
      ...set(target, { MAX_LEVEL: 2 }),
      ...base('flat', target, RGBA, size),
      upload(target, as, stale, { level }),
      gl.generateMipmap(target),
      ...Array.from({ length: levelCount(target, size) }, (_, each) => shapeQueries(context, target, each)).flat(),
      ...scanLevels(target, size, 3),
    ];
  },
});
