// Sizes from 0 to the maximum.
import type { Step } from '../../gl/calls.js';
import { names } from '../../gl/enums.js';
import type { EnumName } from '../../gl/enums.js';
import { Context } from '../../model/context.js';
import { PLAIN_RGB, PLAIN_RGBA, texelSizes } from '../framework/encodings.js';
import { FACES } from '../framework/names.js';
import { crosshair, sizeQueries, survey } from '../framework/observe.js';
import { DESKTOP_GL, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { extentsOf } from '../framework/spelling.js';
import { CUBE, NEAREST, PLAIN, RECTANGLE, RGBA, T2D, chain, dataFor, look, read } from '../framework/steps.js';
import { texture, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

const SIZES = names(
  `1x1 1x2 2x1 2x2 3x1 1x3 3x3 4x4 5x7 7x5 8x2 2x8 9x9 15x17 16x16 17x15 31x33 32x32 33x31 63x65 64x64 65x63 100x3 3x100
  127x129 128x128 255x2 256x256 257x255 513x5 5x513 1000x9 1025x3 3x1025 2049x2 641x481 maxx1 1xmax maxx3`,
);
/** These cost more than all the rest, so they take the commonest formats only. */
const LARGE_SIZES = ['512x512', '1024x1024', '1031x1029', '2048x600'];
const CUBE_SIZES = [1, 2, 5, 16, 33, 64, 130, 256, 515].map((side) => `${side}x${side}`);

function flatImage(context: Context, target: EnumName, as: Encoding, size: string): Step[] | string {
  const max = context.limit(target === T2D ? 'MAX_TEXTURE_SIZE' : 'MAX_RECTANGLE_TEXTURE_SIZE');
  const extents = extentsOf(size.replace('max', String(max)));
  if (Math.max(...extents) > max) return `a texture size of ${Math.max(...extents)}`;
  // One image of nearly 256 KiB is read whole too, for the seams between a driver's chunks.
  const small = extents[0]! * extents[1]! <= 130 ** 2 && Math.max(...extents) <= 512;
  const whole = as === PLAIN_RGBA && (small || (size === '257x255' && target === T2D));
  return [
    ...texture(target, PLAIN),
    upload(target, as, extents),
    // Luminance cannot be read through a framebuffer.
    ...survey(target, extents).filter(({ call }) => call === 'sample' || as.format !== 'LUMINANCE'),
    ...(whole ? [read(target)] : []),
    ...sizeQueries(context, target),
  ];
}

function cubeImages(context: Context, size: number): Step[] | string {
  return size > context.limit('MAX_CUBE_MAP_TEXTURE_SIZE')
    ? `a cube size of ${size}`
    : [
        ...texture(CUBE, PLAIN),
        ...chain(CUBE, RGBA, [size, size], { levels: 1 }),
        ...look(CUBE),
        ...FACES.flatMap((face) => crosshair(face, size, size)),
      ];
}

const REQUIREMENT_BY_TARGET = {
  [T2D]: 'teximage.size.kept',
  [RECTANGLE]: 'teximage.target.rectangle',
  [CUBE]: 'teximage.target.cube-face',
};

export const sizes = sweep({
  name: 'data/sizes',
  description: 'An image of any size from 1×1 to the maximum keeps every texel in its place.',
  quick: [['size'], ['internalformat'], ['target']],
  rows: (profile) =>
    cross({ target: [T2D], internalformat: texelSizes(profile), size: SIZES })
      .concat(cross({ target: [T2D], internalformat: [PLAIN_RGBA, PLAIN_RGB], size: LARGE_SIZES }))
      .concat(cross({ target: onlyOn(DESKTOP_GL, profile, RECTANGLE), internalformat: [PLAIN_RGBA], size: SIZES }))
      .concat(cross({ target: [CUBE], internalformat: [PLAIN_RGBA], size: CUBE_SIZES })),
  requirements: ({ target }) => [REQUIREMENT_BY_TARGET[target]],
  steps: ({ target, internalformat, size }, context) =>
    target === CUBE ? cubeImages(context, extentsOf(size)[0]!) : flatImage(context, target, internalformat, size),
});

export const emptyImages = sweep({
  name: 'data/empty',
  description: 'An image with no texels replaces what was there, and can be replaced in turn.',
  rows: () =>
    cross({ target: [T2D, CUBE], size: ['0x0', '0x4', '4x0'], data: [true, false] }).filter(
      ({ target, size }) => target !== CUBE || size === '0x0',
    ),
  requirements: ['teximage.size.zero'],
  steps: ({ target, size, data }) => {
    const filled = chain(target, RGBA, [4, 4], { levels: 1 });
    const emptied = chain(target, RGBA, extentsOf(size), {
      levels: 1,
      pixels: data ? dataFor(RGBA, [4, 4]) : null,
    });
    return [
      ...texture(target, NEAREST),
      ...filled,
      ...look(target),
      ...emptied,
      ...look(target),
      ...filled,
      ...look(target),
    ];
  },
});
