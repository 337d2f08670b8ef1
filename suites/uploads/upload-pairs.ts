// Every two circumstances of an upload together: where it goes, how large it is, how it is laid out and what it replaces.
import type { UnpackState } from '../../model/formats/unpack.js';
import { CUBE_FACES, GL, bindingOf } from '../../gl/enums.js';
import { isEs2 } from '../framework/encodings.js';
import { cross, pairwise, sweep } from '../framework/family.js';
import {
  MIPMAPPED,
  PLAIN,
  RECTANGLE,
  T2D,
  atLevel,
  chain,
  encoding,
  gl,
  store,
  texture,
  upload,
} from '../framework/steps.js';
import { nameOf, texelSizes } from './sizes.js';
import { SOURCES, sourced } from '../unpack/sweeps.js';

const LAYOUTS: Record<string, Partial<UnpackState>> = {
  initial: {},
  'alignment-1': { UNPACK_ALIGNMENT: 1 },
  'alignment-2': { UNPACK_ALIGNMENT: 2 },
  'alignment-8': { UNPACK_ALIGNMENT: 8 },
  'skip-rows': { UNPACK_SKIP_ROWS: 2 },
  subrect: { UNPACK_ROW_LENGTH: 271, UNPACK_SKIP_PIXELS: 3 },
  swapped: { UNPACK_SWAP_BYTES: 1 },
};

/** The second of each is for a cube face, and the third for a mip level where those must be powers of two. */
const SIZES: Record<string, readonly (readonly number[])[]> = {
  tiny: [
    [1, 3],
    [1, 1],
    [2, 2],
  ],
  small: [
    [7, 5],
    [7, 7],
    [8, 8],
  ],
  medium: [
    [45, 37],
    [37, 37],
    [32, 32],
  ],
  large: [
    [261, 70],
    [133, 133],
    [128, 128],
  ],
};

export const uploadPairs = sweep('data/upload-pairs', function* (profile) {
  const es2 = isEs2(profile);
  const targets = [T2D, ...CUBE_FACES, ...(profile === 'gl45' ? [RECTANGLE, 'TEXTURE_1D_ARRAY'] : [])];
  const rows = cross({
    target: targets,
    layout: Object.keys(LAYOUTS).slice(0, es2 ? 4 : profile === 'gl45' ? undefined : -1),
    size: Object.keys(SIZES),
    level: [0, 1, 2],
    as: texelSizes(profile).slice(0, 3),
    replaces: ['nothing', 'same', 'other'],
  }).filter(({ target, level }) => target !== RECTANGLE || level === 0);
  for (const [index, { target, layout, size, level, as: usual, replaces }] of pairwise(rows).entries()) {
    // Bytes have nothing to swap.
    const as = layout === 'swapped' ? encoding('RGBA16F', 'RGBA', 'HALF_FLOAT') : usual;
    // These two have few values, and meet the others often enough by taking turns.
    const source = es2 ? 'memory' : SOURCES[index % 2]!;
    const unit = index % 3 === 0 ? 5 : 0;
    const binding = bindingOf(target);
    const extents = SIZES[size]![es2 && level > 0 ? 2 : Number(binding !== target)]!;
    const unpack = LAYOUTS[layout]!;
    yield {
      parameters: { target, level, size, internalformat: nameOf(as), layout, source, replaces, unit },
      requirements: [level > 0 ? 'teximage.level.select' : 'teximage.size.kept'],
      build: (context) => {
        const base = extents.map((extent, axis) => (axis > 0 && target.includes('1D') ? extent : extent << level));
        if (base[0]! > context.limit(binding === target ? 'MAX_TEXTURE_SIZE' : 'MAX_CUBE_MAP_TEXTURE_SIZE'))
          return `a texture size of ${base[0]}`;
        const others = chain(binding, as, base, { levels: level > 0 ? undefined : 1, pixels: null });
        const earlier =
          replaces === 'nothing' ? [] : [upload(target, as, replaces === 'same' ? extents : [4, 4], { level })];
        return [
          gl.activeTexture(GL.TEXTURE0 + unit),
          ...texture(binding, level > 0 ? MIPMAPPED : PLAIN),
          ...others.filter(({ args }) => args[0] !== target || args[1] !== level),
          ...earlier,
          ...store(unpack),
          ...sourced(source, target, as, extents, unpack, level),
          gl.sample(binding, { ...atLevel(level), face: Math.max(0, CUBE_FACES.indexOf(target)) }),
        ];
      },
    };
  }
});
