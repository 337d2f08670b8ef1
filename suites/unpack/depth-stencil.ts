// Depth and stencil, which a driver converts by other code than colours, under pixel-store state.
import type { EnumName } from '../../gl/enums.js';
import { isColor } from '../../model/formats/internal-formats.js';
import type { Format } from '../../model/formats/internal-formats.js';
import { coreTriples } from '../framework/encodings.js';
import { patch } from '../framework/patches.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { SIZES, readLevel } from '../framework/read-back.js';
import { cross } from '../framework/rows.js';
import type { Unpack } from '../framework/sources.js';
import { ARRAY_1D, ARRAY_2D, T2D, encoding, store, texture, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

const PLAIN_TYPES: readonly EnumName[] = ['UNSIGNED_BYTE', 'UNSIGNED_SHORT', 'UNSIGNED_INT'];
const PACKED_TYPES: readonly EnumName[] = ['UNSIGNED_INT_24_8', 'FLOAT_32_UNSIGNED_INT_24_8_REV'];

function encodingsOf({ name, base }: Format): Encoding[] {
  if (base === 'STENCIL_INDEX') return PLAIN_TYPES.map((type) => encoding(name, base, type));
  return [
    ...[...PLAIN_TYPES, 'FLOAT' as const].map((type) => encoding(name, 'DEPTH_COMPONENT', type)),
    ...PACKED_TYPES.map((type) => encoding(name, 'DEPTH_STENCIL', type)),
  ];
}

const PLACED: Unpack = {
  UNPACK_ALIGNMENT: 8,
  UNPACK_ROW_LENGTH: 9,
  UNPACK_SKIP_PIXELS: 1,
  UNPACK_SKIP_ROWS: 2,
  UNPACK_IMAGE_HEIGHT: 6,
  UNPACK_SKIP_IMAGES: 1,
};

export const depthAndStencil = sweep({
  name: 'unpack/depth-stencil',
  description: 'Depth and stencil of each type are converted into their place in a part of an image or an array.',
  profiles: DESKTOP_GL,
  quick: [['target'], ['internalformat'], ['type']],
  rows: (profile) =>
    cross({ target: [ARRAY_2D, T2D, ARRAY_1D] })
      .cross({
        as: coreTriples(profile)
          .filter(({ effective }) => !isColor(effective) && !effective.unsized)
          .flatMap(({ effective }) => encodingsOf(effective)),
      })
      .expand(({ target }) => ({ rows: target === T2D ? ['placed', 'tight'] : ['placed'] })),
  requirements: ['teximage.format.depth', 'teximage.unpack.subrect'],
  steps: ({ target, as, rows }) => {
    const size = SIZES[target];
    const own = coreTriples('gl45').find(({ internalformat }) => internalformat === as.internalformat)!;
    const unpack = rows === 'placed' ? PLACED : { UNPACK_ALIGNMENT: 1 };
    return [
      ...texture(target),
      upload(target, own, size),
      ...store(unpack),
      patch(target, as, [1, 2, 1], [5, 3, 2].slice(0, size.length), { unpack }),
      readLevel(own.format === 'DEPTH_COMPONENT' ? { ...own, type: 'FLOAT' } : own, size),
    ];
  },
});
