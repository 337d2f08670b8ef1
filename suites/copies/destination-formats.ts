// Copies into the formats that are not plain colours, in each place that a copy can reach.
import type { EnumName } from '../../gl/enums.js';
import { byInternalformat } from '../framework/encodings.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { readLevel, wholeSize } from '../framework/read-back.js';
import { cross } from '../framework/rows.js';
import {
  ARRAY_1D,
  ARRAY_2D,
  CUBE,
  DEPTH16,
  DEPTH24_STENCIL8,
  RGBA8,
  T1D,
  T2D,
  T3D,
  chain,
  encoding,
  texture,
  upload,
} from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import {
  DESTINATION,
  SOURCE,
  copiedSize,
  copyImage,
  copySubImage,
  oneImage,
  readFrom,
  wholeTexture,
} from './scenes.js';

const STENCIL = byInternalformat(encoding('STENCIL_INDEX8', 'STENCIL_INDEX'));

const FORMATS = [encoding('RGB9_E5', 'RGB', 'FLOAT'), DEPTH16, DEPTH24_STENCIL8].map(byInternalformat);

const DEFINABLE: readonly EnumName[] = [T1D, T2D, ARRAY_1D];

export const destinationFormats = sweep({
  name: 'copies/destination-formats',
  description: 'A copy of depth, of stencil, or to a format that cannot be rendered to finds its place in each target.',
  profiles: DESKTOP_GL,
  quick: [['to'], ['target'], ['by']],
  rows: () =>
    cross({
      to: FORMATS,
      target: [T2D, T1D, ARRAY_1D, CUBE, ARRAY_2D, T3D],
      by: ['image', 'sub-image', 'clipped'],
    })
      .filter(
        ({ to, target, by }) =>
          (target !== T3D || to.format === 'RGB') && (by !== 'image' || DEFINABLE.includes(target)),
      )
      // A driver may lack copies of stencil alone altogether.
      .concat(cross({ to: [STENCIL], target: [T2D], by: ['image', 'sub-image'] })),
  requirements: ({ to, by }) => [
    by === 'clipped' ? 'copy.clipping' : to.format === 'RGB' ? 'copy.sub-image' : 'copy.depth',
  ],
  steps: ({ to, target, by }) => {
    const [width = 1, height = 1] = copiedSize(target, 1);
    const offset = [1, target === T1D ? 0 : 2, 1];
    return [
      ...oneImage('color', RGBA8, [11, 9]),
      ...readFrom('color'),
      ...oneImage(SOURCE, DEPTH24_STENCIL8, [11, 9]),
      ...readFrom(SOURCE, T2D, 0, 0, 'DEPTH_STENCIL_ATTACHMENT'),
      ...texture(target, {}, DESTINATION),
      ...chain(target, to, copiedSize(target), { levels: 2, seed: 7 }),
      by === 'image'
        ? copyImage(target, 1, to.internalformat, [2, 1, width, height])
        : copySubImage(target, 1, offset, by === 'clipped' ? [-1, 8, 3, 2] : [3, 1, 3, 2]),
      ...[0, 1].map((level) => readLevel(to, wholeSize(target, copiedSize(target), level), level)),
    ];
  },
});

export const strayLevels = sweep({
  name: 'copies/stray-levels',
  description: 'A copy reaches a level whose size fits no chain, which a driver keeps apart from the others.',
  profiles: DESKTOP_GL,
  quick: [['to']],
  rows: () => cross({ to: [byInternalformat(RGBA8), FORMATS[0]!], target: [T2D, ARRAY_2D], level: [1, 2] }),
  requirements: ['copy.sub-image'],
  steps: ({ to, target, level }) => {
    const size = copiedSize(target).with(0, 7).with(1, 5);
    return [
      ...oneImage(SOURCE, RGBA8, [11, 9]),
      ...readFrom(),
      ...wholeTexture(DESTINATION, target, to),
      upload(target, to, size, { level, seed: 40 }),
      copySubImage(target, level, [1, 2, 1], [3, 1, 4, 2]),
      readLevel(to, size, level),
      readLevel(to, copiedSize(target)),
    ];
  },
});
