// Sizes from 0 to the maximum.
import type { Step } from '../../gl/calls.js';
import { CUBE_FACES, names } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { isEs2 } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import { CUBE, NEAREST, PLAIN, RECTANGLE, RGB, RGBA, T2D } from '../framework/steps.js';
import { chain, dataFor, encoding, gl, look, read, texture, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { levelQueries } from '../formats/data.js';

/** One format for each size of texel. */
export function texelSizes(profile: Profile): Encoding[] {
  const packed = encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5');
  if (isEs2(profile)) return [RGBA, RGB, packed, encoding('LUMINANCE')];
  return [
    RGBA,
    RGB,
    packed,
    encoding('R8', 'RED'),
    encoding('RGBA16F', 'RGBA', 'HALF_FLOAT'),
    encoding('RGBA32F', 'RGBA', 'FLOAT'),
  ];
}

export function nameOf({ internalformat, type }: Encoding): string {
  return type === 'UNSIGNED_SHORT_5_6_5' ? 'RGB565' : internalformat;
}

/** The four corners at full resolution, a spread over the whole, and a texel from every row and every column. */
export function survey(target: string, [width = 1, height = 1]: readonly number[]): Step[] {
  if (width <= 32 && height <= 32) return look(target);
  const [columns, rows] = [Math.min(width, 12), Math.min(height, 12)];
  const [scaleS, scaleT] = target === RECTANGLE ? [1, 1] : [width, height];
  const corners = cross({ x: [...new Set([0, width - columns])], y: [...new Set([0, height - rows])] });
  return [
    gl.sample(target, {
      columns,
      rows,
      origin: [0.5 / scaleS, 0.5 / scaleT],
      across: [Math.floor(width / columns) / scaleS, 0],
      up: [0, Math.floor(height / rows) / scaleT],
    }),
    ...corners.map(({ x, y }) =>
      gl.sample(target, {
        columns,
        rows,
        origin: [(x + 0.5) / scaleS, (y + 0.5) / scaleT],
        across: [1 / scaleS, 0],
        up: [0, 1 / scaleT],
      }),
    ),
    ...crosshair(target, width, height),
  ];
}

function crosshair(target: string, width: number, height: number): Step[] {
  return [
    gl.readTexels(target, 0, { x: width >> 1, width: 1, height }),
    gl.readTexels(target, 0, { y: height >> 1, width, height: 1 }),
  ];
}

const SMALL = names('1x1 1x2 2x1 2x2 3x1 1x3 3x3 4x4 5x7 7x5 8x2 2x8 9x9 15x17 16x16 17x15 31x33 32x32');
const MEDIUM = names(
  '33x31 63x65 64x64 65x63 100x3 3x100 127x129 128x128 255x2 256x256 257x255 513x5 5x513 1000x9 1025x3 3x1025 2049x2 641x481',
);
const LARGE = names('512x512 1024x1024 1031x1029 2048x600');

export const sizes = sweep(
  'data/sizes',
  function* (profile) {
    const encodings = texelSizes(profile);
    const targets = profile === 'gl45' ? [T2D, RECTANGLE] : [T2D];
    for (const { size, as, target } of cross({
      target: targets,
      as: encodings,
      size: [...SMALL, ...MEDIUM, ...LARGE, 'maxx1', '1xmax', 'maxx3'],
    })) {
      // The large sizes cost more than all the rest, so they take the commonest formats only.
      if ((LARGE.includes(size) && (encodings.indexOf(as) > 1 || target !== T2D)) || (target !== T2D && as !== RGBA))
        continue;
      yield {
        parameters: { target, internalformat: nameOf(as), size },
        requirements: [target === T2D ? 'teximage.size.kept' : 'teximage.target.rectangle'],
        build: (context) => {
          const max = context.limit(target === T2D ? 'MAX_TEXTURE_SIZE' : 'MAX_RECTANGLE_TEXTURE_SIZE');
          const extents = size.replace('max', String(max)).split('x').map(Number);
          if (Math.max(...extents) > max) return `a texture size of ${Math.max(...extents)}`;
          // One image of nearly 256 KiB is read whole too, for the seams between a driver's chunks.
          const small = extents[0]! * extents[1]! <= 130 ** 2 && Math.max(...extents) <= 512;
          const whole = as === RGBA && (small || (size === '257x255' && target === T2D));
          return [
            ...texture(target, PLAIN),
            upload(target, as, extents),
            // Luminance cannot be read through a framebuffer.
            ...survey(target, extents).filter(({ call }) => call === 'sample' || as.format !== 'LUMINANCE'),
            ...(whole ? [read(target)] : []),
            ...levelQueries(context, target).slice(0, 2),
          ];
        },
      };
    }
    for (const size of [1, 2, 5, 16, 33, 64, 130, 256, 515]) {
      yield {
        parameters: { target: CUBE, internalformat: 'RGBA', size: `${size}x${size}` },
        requirements: ['teximage.target.cube-face'],
        build: (context) =>
          size > context.limit('MAX_CUBE_MAP_TEXTURE_SIZE')
            ? `a cube size of ${size}`
            : [
                ...texture(CUBE, PLAIN),
                ...chain(CUBE, RGBA, [size, size], { levels: 1 }),
                ...look(CUBE),
                ...CUBE_FACES.flatMap((face) => crosshair(face, size, size)),
              ],
      };
    }
  },
  ['size', 'internalformat', 'target'],
);

export const emptyImages = sweep('data/empty', function* () {
  for (const { target, size, data } of cross({
    target: [T2D, CUBE],
    size: ['0x0', '0x4', '4x0'],
    data: [true, false],
  })) {
    if (target === CUBE && size !== '0x0') continue;
    yield {
      parameters: { target, size, data },
      requirements: ['teximage.size.zero'],
      build: () => {
        const filled = chain(target, RGBA, [4, 4], { levels: 1 });
        const emptied = chain(target, RGBA, size.split('x').map(Number), {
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
    };
  }
});
