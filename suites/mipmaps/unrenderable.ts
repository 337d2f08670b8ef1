// Mipmaps of the formats that cannot be rendered to, which a driver has to filter by other means.
import type { Step } from '../../gl/calls.js';
import { hasDepth } from '../../model/formats/internal-formats.js';
import { levelSize } from '../../model/state/targets.js';
import { COMPRESSING, COMPRESSING_KINDS, whereOffered } from '../compressed/compressing.js';
import { byInternalformat, coreTriples } from '../framework/encodings.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { LABEL, PACK_BUFFER, packBuffer, packWith, readLevel, wholeSize } from '../framework/read-back.js';
import type { Client } from '../framework/read-back.js';
import { cross, keysOf } from '../framework/rows.js';
import { levelCount, scanLevels, unfiltered } from '../framework/slices.js';
import type { ImageBinding } from '../framework/slices.js';
import { extentsOf } from '../framework/spelling.js';
import { ARRAY_1D, ARRAY_2D, CUBE, CUBE_ARRAY, T1D, T2D, T3D, UNPACK_BUFFER } from '../framework/steps.js';
import { encoding, flatColor, gl, set, storage, store, texture } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { PICTURES, base, filledBase, requirementsFor, rewritten, sizeFor } from './scenes.js';

const SHARED_EXPONENT = byInternalformat(encoding('RGB9_E5', 'RGBA'));
const FLOATS: Client = { format: 'RGBA', type: 'FLOAT' };

function readLevels(target: ImageBinding, size: readonly number[], levels = levelCount(target, size)): Step[] {
  return Array.from({ length: levels }, (_, level) => readLevel(FLOATS, wholeSize(target, size, level), level));
}

export const sharedExponentMipmaps = sweep({
  name: 'mipmaps/shared-exponent',
  description: 'Each texel that is generated of RGB9_E5 comes from its own part of its own layer, in every shape.',
  profiles: DESKTOP_GL,
  quick: [['target'], ['size']],
  rows: () =>
    cross({
      target: [T2D, CUBE, T3D, ARRAY_2D, CUBE_ARRAY, T1D, ARRAY_1D],
      size: keysOf(PICTURES),
      immutable: [false, true],
    }).filter(({ target, size }) => target !== CUBE_ARRAY || extentsOf(size)[0]! <= 16),
  requirements: ({ target }) => requirementsFor(target),
  steps: ({ target, size: shape, immutable }) => {
    const size = sizeFor(target, extentsOf(shape));
    return [
      ...texture(target, {}, LABEL),
      ...filledBase(immutable, PICTURES[shape], target, SHARED_EXPONENT, size),
      gl.generateMipmap(target),
      ...readLevels(target, size),
    ];
  },
});

export const compressedMipmaps = sweep({
  name: 'mipmaps/compressed-formats',
  description: 'Where mipmaps are made of a compressed image, a block far from other colours keeps its own.',
  profiles: DESKTOP_GL,
  quick: [['picture']],
  rows: () => cross({ internalformat: COMPRESSING, picture: ['flat', 'regions'] }),
  requirements: ['teximage.mipmap.generate'],
  steps: ({ internalformat: as, picture }, context) => {
    const size = picture === 'flat' ? [22, 6] : as.specific ? [48, 32] : [128, 120];
    return whereOffered(context, as, [
      ...unfiltered(T2D),
      ...base(picture, T2D, as, size),
      gl.generateMipmap(T2D),
      ...scanLevels(T2D, size, picture === 'flat' ? 4 : 2),
    ]);
  },
});

export const compressedTargetMipmaps = sweep({
  name: 'mipmaps/compressed-targets',
  description: 'The faces, layers and slices of a compressed image each keep their colour in its mipmaps.',
  profiles: DESKTOP_GL,
  quick: [['target']],
  rows: () =>
    cross({
      internalformat: COMPRESSING_KINDS,
      target: [CUBE, ARRAY_2D, CUBE_ARRAY, T3D],
      immutable: [false, true],
    }).filter(({ internalformat, target }) => target !== T3D || internalformat.label.includes('BPTC')),
  requirements: ({ target }) => requirementsFor(target),
  steps: ({ internalformat: as, target, immutable }, context) => {
    const size = sizeFor(target, target === T3D ? [32, 1, 16] : [12, 6]);
    return whereOffered(context, as, [
      ...texture(target, {}, LABEL),
      ...filledBase(immutable, target === T3D ? 'regions' : 'flat', target, as, size),
      gl.generateMipmap(target),
      ...readLevels(target, size, 3),
    ]);
  },
});

const KINDS = [SHARED_EXPONENT, ...COMPRESSING_KINDS];

export const unrenderableRanges = sweep({
  name: 'mipmaps/unrenderable-ranges',
  description: 'In a format that cannot be rendered to, only the levels after the base level and up to the max change.',
  profiles: DESKTOP_GL,
  quick: [['range'], ['levels']],
  rows: () => cross({ internalformat: KINDS.slice(0, 2), range: ['0x1', '1x3', '2x1000'], levels: ['mutable', 5, 3] }),
  requirements: ['teximage.mipmap.generate'],
  steps: ({ internalformat: as, range, levels }) => {
    const size = [16, 8];
    const [BASE_LEVEL, MAX_LEVEL] = extentsOf(range);
    const [fill, count] = levels === 'mutable' ? [base, 5] : [rewritten, levels];
    return [
      ...texture(T2D),
      ...(levels === 'mutable' ? [] : [storage(T2D, as.internalformat, size, levels)]),
      ...Array.from({ length: count }, (_, level) =>
        fill('flat', T2D, as, levelSize(T2D, size, level), { level, seed: 1 + 6 * level }),
      ).flat(),
      ...set(T2D, { BASE_LEVEL, MAX_LEVEL }),
      gl.generateMipmap(T2D),
      ...readLevels(T2D, size, count),
    ];
  },
});

const PIXEL_STATES = {
  pack: () => packWith({ PACK_SKIP_PIXELS: 2, PACK_SKIP_ROWS: 1, PACK_ROW_LENGTH: 3, PACK_SWAP_BYTES: 1 }),
  'pack-buffer': () => packBuffer(4096),
  unpack: () => store({ UNPACK_SKIP_PIXELS: 2, UNPACK_SKIP_ROWS: 1, UNPACK_ROW_LENGTH: 3, UNPACK_SWAP_BYTES: 1 }),
  'unpack-buffer': () => [
    gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
    gl.bufferData(UNPACK_BUFFER, flatColor([1024], [1, 2, 3, 4])),
  ],
} satisfies Record<string, () => Step[]>;

export const mipmapPixelState = sweep({
  name: 'mipmaps/pixel-state',
  description: 'Making mipmaps neither obeys nor changes the state and the buffers that pixels are moved by.',
  profiles: DESKTOP_GL,
  quick: [['state']],
  rows: () => cross({ internalformat: KINDS.slice(0, 3), state: keysOf(PIXEL_STATES) }),
  requirements: ['teximage.mipmap.generate'],
  steps: ({ internalformat: as, state }) => [
    ...unfiltered(T2D),
    ...base('flat', T2D, as, [16, 8]),
    ...PIXEL_STATES[state](),
    gl.generateMipmap(T2D),
    gl.getParameter(state === 'unpack' ? 'UNPACK_ROW_LENGTH' : 'PACK_ROW_LENGTH'),
    ...(state === 'pack-buffer'
      ? [gl.getTexImage(T2D, 1, 'RGBA', 'FLOAT', { offset: 16 }), gl.bindBuffer(PACK_BUFFER, null)]
      : []),
    // A look sets the pack state aside and puts it back, so it comes last.
    ...scanLevels(T2D, [16, 8], 3),
  ],
});

export const depthMipmaps = sweep({
  name: 'mipmaps/depth',
  description: 'Where desktop GL makes mipmaps of depth, it filters that as it does a colour.',
  profiles: DESKTOP_GL,
  quick: [['target']],
  rows: () =>
    cross({
      internalformat: coreTriples('gl45')
        .filter(({ effective }) => hasDepth(effective) && effective.channels.length === 1)
        .map(byInternalformat),
      target: [T2D, CUBE, ARRAY_2D],
    }),
  requirements: ({ target }) => requirementsFor(target),
  steps: ({ internalformat: as, target }) => {
    const size = sizeFor(target, [16, 8]);
    const depths = { format: 'DEPTH_COMPONENT', type: 'FLOAT' } as const;
    return [
      ...texture(target, {}, LABEL),
      ...base('regions', target, as, size),
      gl.generateMipmap(target),
      ...[1, 2].map((level) => readLevel(depths, wholeSize(target, size, level), level)),
    ];
  },
});
