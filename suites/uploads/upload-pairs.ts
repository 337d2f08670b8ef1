// Every two circumstances of an upload together: where it goes, how large it is, how it is laid out and what it replaces.
import type { Profile } from '../../gl/profiles.js';
import { HALF_RGBA, PACKED_RGB, PLAIN_RGB, PLAIN_RGBA } from '../framework/encodings.js';
import { bindingFor, faceOf } from '../framework/names.js';
import { DESKTOP_GL, MODERN, isEs2, keysOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { sourced, sourcesOn } from '../framework/sources.js';
import type { Unpack } from '../framework/sources.js';
import {
  MIPMAPPED,
  PLAIN,
  RECTANGLE,
  activeUnit,
  atLevel,
  chain,
  gl,
  store,
  texture,
  upload,
} from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { uploadTargets } from '../framework/targets.js';

const LAYOUTS = {
  initial: { unpack: {} },
  'alignment-1': { unpack: { UNPACK_ALIGNMENT: 1 } },
  'alignment-2': { unpack: { UNPACK_ALIGNMENT: 2 } },
  'alignment-8': { unpack: { UNPACK_ALIGNMENT: 8 } },
  'skip-rows': { unpack: { UNPACK_SKIP_ROWS: 2 }, profiles: MODERN },
  subrect: { unpack: { UNPACK_ROW_LENGTH: 271, UNPACK_SKIP_PIXELS: 3 }, profiles: MODERN },
  swapped: { unpack: { UNPACK_SWAP_BYTES: 1 }, profiles: DESKTOP_GL },
} satisfies Record<string, { unpack: Unpack; profiles?: readonly Profile[] }>;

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

export const uploadPairs = sweep({
  name: 'data/upload-pairs',
  description: 'Every two circumstances of an upload meet in some case.',
  rows: (profile) =>
    cross({
      target: uploadTargets(profile),
      level: [0, 1, 2],
      size: keysOf(SIZES),
      internalformat: [PLAIN_RGBA, PLAIN_RGB, PACKED_RGB, HALF_RGBA],
      layout: keysOn(profile, LAYOUTS),
    })
      .filter(({ target, level }) => target !== RECTANGLE || level === 0)
      // Bytes have nothing to swap, so swapping has a format of its own.
      .filter(({ internalformat, layout }) => (internalformat === HALF_RGBA) === (layout === 'swapped'))
      .cross({ source: sourcesOn(profile), replaces: ['nothing', 'same', 'other'], unit: [0, 5] })
      .pairwise(`data/upload-pairs ${profile}`),
  requirements: ({ level }) => [level > 0 ? 'teximage.level.select' : 'teximage.size.kept'],
  steps: ({ target, level, size, internalformat: as, layout, source, replaces, unit }, context) => {
    const binding = bindingFor(target);
    const extents = SIZES[size]![isEs2(context.profile) && level > 0 ? 2 : Number(binding !== target)]!;
    const { unpack } = LAYOUTS[layout];
    const base = extents.map((extent, axis) => (axis > 0 && target === 'TEXTURE_1D_ARRAY' ? extent : extent << level));
    if (base[0]! > context.limit(binding === target ? 'MAX_TEXTURE_SIZE' : 'MAX_CUBE_MAP_TEXTURE_SIZE'))
      return `a texture size of ${base[0]}`;
    const others = chain(binding, as, base, { levels: level > 0 ? undefined : 1, pixels: null });
    const earlier =
      replaces === 'nothing' ? [] : [upload(target, as, replaces === 'same' ? extents : [4, 4], { level })];
    return [
      activeUnit(unit),
      ...texture(binding, level > 0 ? MIPMAPPED : PLAIN),
      ...others.filter(({ args }) => args[0] !== target || args[1] !== level),
      ...earlier,
      ...store(unpack),
      ...sourced(source, target, as, extents, unpack, level),
      gl.sample(binding, { ...atLevel(level), face: faceOf(target) }),
    ];
  },
});
