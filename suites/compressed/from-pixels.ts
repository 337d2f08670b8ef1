// Images that the implementation compresses itself, from pictures whose blocks each have one colour.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { copyImage, copySubImage, readFrom } from '../copies/scenes.js';
import { patch } from '../framework/patches.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { LABEL, readLevel, wholeSize } from '../framework/read-back.js';
import { cross } from '../framework/rows.js';
import { scanLevel, unfiltered } from '../framework/slices.js';
import { SOURCES } from '../framework/sources.js';
import { ARRAY_2D, CUBE, CUBE_ARRAY, T1D, T2D, T3D, UNPACK_BUFFER, ARRAY_1D, RECTANGLE } from '../framework/steps.js';
import { gl, imageTargets, store, texture, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { base, picture } from '../mipmaps/scenes.js';
import { COMPRESSING, COMPRESSING_KINDS, whereOffered } from './compressing.js';
import type { Compressing } from './compressing.js';

const WAYS = {
  image: 'teximage.format.desktop',
  converted: 'teximage.format.desktop',
  'sub-image': 'subimage.compressed',
  copy: 'copy.image',
  'copy-part': 'copy.sub-image',
} as const;

/** Attaches a picture that has the colour space of the format that it is to be copied to. */
function attachedPicture(as: Compressing, size: readonly number[]): Step[] {
  const source = { ...as, internalformat: as.stored.srgb ? 'SRGB8_ALPHA8' : 'RGBA8', type: 'UNSIGNED_BYTE' } as const;
  return [...texture(T2D, {}, 'source'), ...base('regions', T2D, source, size, { seed: 9 }), ...readFrom('source')];
}

export const fromPixels = sweep({
  name: 'compressed/from-pixels',
  description: 'Each way of giving plain pixels to a compressed format keeps the colour of each flat block.',
  profiles: DESKTOP_GL,
  quick: [['internalformat'], ['by']],
  rows: () => cross({ internalformat: COMPRESSING, by: ['image', 'converted', 'sub-image', 'copy', 'copy-part'] }),
  requirements: ({ by }) => [WAYS[by]],
  steps: ({ internalformat: as, by }, context) => {
    // A generic format is only known far from another colour, and need only be changed whole.
    const [size, offset, part] = as.specific
      ? [
          [24, 16],
          [8, 4],
          [16, 8],
        ]
      : [
          [40, 32],
          [0, 0],
          [40, 32],
        ];
    const converted: Encoding = { ...as, format: as.format === 'RGB' ? 'BGR' : 'BGRA', type: 'UNSIGNED_SHORT' };
    const whole = base('regions', T2D, as, size);
    const ways = {
      image: () => whole,
      converted: () => base('regions', T2D, converted, size),
      'sub-image': () => [...whole, patch(T2D, as, offset, part, { pixels: picture('regions', T2D, as, part, 9) })],
      copy: () => [copyImage(T2D, 0, as.internalformat, [0, 0, size[0]!, size[1]!])],
      'copy-part': () => [...whole, copySubImage(T2D, 0, offset, [0, 0, part[0]!, part[1]!])],
    };
    return whereOffered(context, as, [
      ...(by === 'copy' ? attachedPicture(as, size) : by === 'copy-part' ? attachedPicture(as, part) : []),
      ...unfiltered(T2D),
      gl.texParameteri(T2D, 'TEXTURE_MAX_LEVEL', 0),
      ...ways[by](),
      ...scanLevel(T2D, size),
      readLevel({ format: 'RGBA', type: 'FLOAT' }, size),
    ]);
  },
});

const LAYERS: Partial<Record<EnumName, number>> = { [ARRAY_2D]: 3, [CUBE_ARRAY]: 6, [T3D]: 4 };

export const pixelsOnTargets = sweep({
  name: 'compressed/from-pixels-targets',
  description: 'Pixels are compressed into their own face or layer, from where the unpack state says.',
  profiles: DESKTOP_GL,
  quick: [['target'], ['from']],
  rows: () =>
    cross({
      internalformat: COMPRESSING_KINDS,
      target: [T2D, CUBE, ARRAY_2D, CUBE_ARRAY, T3D],
      from: [...SOURCES, 'framebuffer'],
    })
      .filter(({ internalformat, target }) => target !== T3D || internalformat.label.includes('BPTC'))
      .concat(cross({ internalformat: COMPRESSING_KINDS, target: [ARRAY_2D], from: ['later-image'] })),
  requirements: ({ from }) => [from === 'framebuffer' ? 'copy.sub-image' : 'subimage.compressed'],
  steps: ({ internalformat: as, target, from }, context) => {
    const layers = LAYERS[target];
    const along = (...extents: number[]): number[] => extents.slice(0, layers ? 3 : 2);
    // The part ends in the partial blocks at the edges.
    const [size, offset, part] = [along(15, 15, layers ?? 1), [4, 8, 1], along(11, 7, 2)];
    const pixels = picture('regions', target, as, along(24, 16, 4), 9);
    const face = imageTargets(target).at(-1)!;
    const buffered = from === 'buffer';
    const change =
      from === 'framebuffer'
        ? [copySubImage(target, 0, offset, [8, 4, 11, 7])]
        : [
            ...store({ UNPACK_ROW_LENGTH: 24, UNPACK_IMAGE_HEIGHT: 16 }),
            ...store({
              UNPACK_SKIP_PIXELS: 8,
              UNPACK_SKIP_ROWS: 4,
              UNPACK_SKIP_IMAGES: Number(from === 'later-image'),
            }),
            ...(buffered ? [gl.bindBuffer(UNPACK_BUFFER, 'buffer'), gl.bufferData(UNPACK_BUFFER, pixels)] : []),
            patch(face, as, offset, part, { pixels: buffered ? { offset: 0 } : pixels }),
          ];
    return whereOffered(context, as, [
      ...(from === 'framebuffer' ? attachedPicture(as, [24, 16]) : []),
      ...texture(target, {}, LABEL),
      ...base('flat', target, as, size),
      ...change,
      readLevel({ format: 'RGBA', type: 'FLOAT' }, wholeSize(target, size)),
    ]);
  },
});

export const genericTargets = sweep({
  name: 'compressed/generic-targets',
  description: 'A generic compressed format keeps a flat image on the targets that have no blocks of their own.',
  profiles: DESKTOP_GL,
  quick: [['target']],
  rows: () =>
    cross({
      internalformat: COMPRESSING.filter(({ stored }) => stored.name === `COMPRESSED_${stored.base}`),
      target: [T1D, ARRAY_1D, RECTANGLE, T3D],
    }),
  requirements: ['teximage.format.desktop'],
  steps: ({ internalformat: as, target }, context) => {
    const size = [9, 5, 3].slice(0, target === T1D ? 1 : target === T3D ? 3 : 2);
    return whereOffered(context, as, [
      ...texture(target),
      upload(target, as, size, { pixels: picture('flat', T3D, as, size) }),
      readLevel({ format: 'RGBA', type: 'UNSIGNED_BYTE' }, size),
    ]);
  },
});
