// What compressed images hold: every mode of block, size, level, target and part.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { TARGETS } from '../../gl/targets.js';
import { compressedSupport } from '../../model/calls/compressed-limits.js';
import { imageBytes } from '../../model/formats/compressed-formats.js';
import { canBind, levelSize, levelsBelow } from '../../model/state/targets.js';
import { boundAndNamed, callForms } from '../framework/call-forms.js';
import { FACES } from '../framework/names.js';
import { sizeQueries } from '../framework/observe.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, isEs2, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { SOURCES, sourcesOn } from '../framework/sources.js';
import { extentsOf } from '../framework/spelling.js';
import { ARRAY_2D, CUBE, CUBE_ARRAY, MIPMAPPED, PLAIN, T2D, T3D, atLevel, gl } from '../framework/steps.js';
import { imageTargets, look, lookAtLevels, storage, texture } from '../framework/steps.js';
import { FAMILY_FORMATS, VARIED_FORMATS, formatSweep, formatsOn } from './formats.js';
import type { FormatValue } from './formats.js';
import { blockData, blockImage, blockPart, blocksFrom, inTexels, modesOf, setStore } from './steps.js';
import type { BlockOptions } from './steps.js';

function ofFormat({ internalformat }: { internalformat: FormatValue }): string[] {
  return [internalformat.requirement!];
}

/** The other sizes of ASTC meet their modes together, in `compressed/sizes`. */
const ASTC_BY_MODE = /RGBA_ASTC_(4x4|8x5|12x12)|ALPHA8_ASTC_6x6/;

export const modes = formatSweep({
  name: 'compressed/modes',
  description: 'The blocks of each format are decoded in each of their modes.',
  quick: [['mode']],
  rows: (profile) =>
    cross({ internalformat: formatsOn(profile) })
      .filter(({ internalformat: { family, name } }) => family !== 'ASTC' || ASTC_BY_MODE.test(name))
      .expand(({ internalformat }) => ({ mode: modesOf(internalformat) })),
  requirements: ofFormat,
  steps: ({ internalformat: format, mode }) => {
    const size = format.block.map((extent, axis) => extent * Math.max(2, Math.floor((axis ? 16 : 32) / extent)));
    return [...texture(T2D, PLAIN), blockImage(T2D, format, size, { mode }), ...look(T2D)];
  },
});

export const sizes = formatSweep({
  name: 'compressed/sizes',
  description: 'Each format takes images and parts of whole blocks and, where it may, of partial ones.',
  rows: (profile) => cross({ internalformat: formatsOn(profile) }),
  requirements: (row) => ['compressed.image', ...ofFormat(row)],
  steps: ({ internalformat: format }, context) => {
    const [width, height] = format.block;
    const list = [
      [1, 1],
      [width + 1, 2 * height - 1],
      [width - 1, height + 2],
      [2 * width, 2 * height],
    ];
    return [
      ...texture(T2D, PLAIN),
      ...list.flatMap((size, seed) => [
        blockImage(T2D, format, size, { seed }),
        ...look(T2D),
        ...sizeQueries(context, T2D),
      ]),
      blockPart(T2D, format, [width, 0], format.block),
      ...look(T2D),
    ];
  },
});

type Allocation = 'image' | 'storage';

function allocations(profile: Profile): Allocation[] {
  return ['image', ...onlyOn(MODERN, profile, 'storage')];
}

/** Every face of some levels, made one by one or filled after they are all allocated. */
function filledLevels(by: Allocation, target: EnumName, format: FormatValue, size: number[], levels: number): Step[] {
  const uploads = Array.from({ length: levels }, (_, level) =>
    imageTargets(target).map((face, i) => {
      const [own, options] = [levelSize(target, size, level), { level, seed: 6 * level + i }];
      return by === 'image' ? blockImage(face, format, own, options) : blockPart(face, format, [], own, options);
    }),
  );
  return [...(by === 'storage' ? [storage(target, format.name, size, levels)] : []), ...uploads.flat()];
}

/** Only an extension lets ETC1 be filled after it is made. */
function isFillable({ internalformat, by }: { internalformat: FormatValue; by: Allocation }): boolean {
  return by === 'image' || internalformat.family !== 'ETC1';
}

export const chains = formatSweep({
  name: 'compressed/chains',
  description: 'Each level of a compressed chain holds its own blocks, down to those smaller than a block.',
  quick: [['size', 'by']],
  rows: (profile) =>
    cross({
      internalformat: formatsOn(profile, VARIED_FORMATS),
      size: ['16x4', ...onlyOn(MODERN, profile, '12x20')],
      by: allocations(profile),
    }).filter(isFillable),
  requirements: ['compressed.image'],
  steps: ({ internalformat, size, by }) => {
    const levels = levelsBelow(T2D, extentsOf(size)) + 1;
    return [
      ...texture(T2D, MIPMAPPED),
      ...filledLevels(by, T2D, internalformat, extentsOf(size), levels),
      ...lookAtLevels(T2D, levels),
    ];
  },
});

export const targets = formatSweep({
  name: 'compressed/targets',
  description: 'Each face, layer and slice holds its own blocks, and a part changes no other.',
  quick: [['target', 'source'], ['by'], ['call']],
  rows: (profile) =>
    cross({
      internalformat: formatsOn(profile, FAMILY_FORMATS),
      target: [CUBE, ...onlyOn(MODERN, profile, ARRAY_2D, T3D), ...onlyOn(MODERN_NATIVE, profile, CUBE_ARRAY)],
      by: allocations(profile),
      source: sourcesOn(profile),
    })
      .filter(isFillable)
      .filter(({ internalformat: { family }, target }) => target !== T3D || family === 'BPTC' || family === 'ASTC'),
  forms: (profile, { target }) => (target === CUBE ? [undefined] : boundAndNamed(profile)),
  requirements: ['compressed.target', 'compressed.subimage'],
  steps: ({ internalformat: format, target, by, source }, context) => {
    const kind = TARGETS[target];
    if (!canBind(context, target)) return kind.availability.name;
    if (compressedSupport(context, format, kind) === 'not') return `${format.family} in ${kind.availability.name}`;
    const size = [16, 16, ...(target === CUBE ? [] : [kind.cube ? 6 : 4])];
    const part =
      target === CUBE
        ? blockPart(FACES[3]!, format, inTexels(format, [1, 0]), format.block)
        : blockPart(target, format, inTexels(format, [1, 0, 1]), inTexels(format, [1, 2, 2]));
    return [
      ...texture(target, { ...MIPMAPPED, ...(context.es2 ? PLAIN : { MAX_LEVEL: 1 }) }),
      ...filledLevels(by, target, format, size, 2).flatMap((step) =>
        blocksFrom(step.call.startsWith('compressed') ? source : 'memory', step),
      ),
      ...blocksFrom(source, part),
      ...look(target),
      gl.sample(target, atLevel(1)),
    ];
  },
});

export const namedFaces = formatSweep({
  name: 'compressed/named-faces',
  description: 'The named call takes the faces of a cube map as layers, if they are all there.',
  profiles: DESKTOP_GL,
  quick: [['source']],
  rows: (profile) => cross({ internalformat: formatsOn(profile, FAMILY_FORMATS), source: SOURCES }),
  requirements: ['compressed.subimage'],
  steps: ({ internalformat: format, source }) => {
    const part = (face: number, count: number): Step => {
      const [width, height] = format.block;
      const bytes = count * format.bytes;
      // A driver that takes whole faces from the data must still find bytes of ours.
      const data = [format.name, bytes, blockData(format, imageBytes(format, [16, 16, 6]), 40)] as const;
      return gl.compressedTextureSubImage3D('cube', 0, width, 0, face, width, height, count, ...data);
    };
    const [last, ...others] = filledLevels('image', CUBE, format, [16, 16], 1).toReversed();
    return [
      ...texture(CUBE, PLAIN),
      ...others,
      part(0, 6),
      last!,
      part(4, 3),
      ...blocksFrom(source, part(1, 3)),
      ...look(CUBE),
    ];
  },
});

/** In blocks, of an image that is three blocks wide and two high: an offset and a size. */
const PARTS = {
  first: [
    [0, 0],
    [1, 1],
  ],
  last: [
    [2, 1],
    [1, 1],
  ],
  row: [
    [0, 1],
    [3, 1],
  ],
  columns: [
    [1, 0],
    [2, 2],
  ],
  whole: [
    [0, 0],
    [3, 2],
  ],
  empty: [
    [1, 1],
    [0, 1],
  ],
} as const;

export const parts = formatSweep({
  name: 'compressed/parts',
  description: 'A part replaces the blocks that it covers, at any level and up to a ragged edge, and no others.',
  quick: [['part', 'level'], ['source'], ['call', 'level']],
  rows: (profile) =>
    cross({
      // S3TC comes last, since its extensions disagree on ragged edges.
      internalformat: formatsOn(profile, VARIED_FORMATS.toReversed()).filter(
        ({ family }) => family !== 'ETC1' || profile !== 'webgl2',
      ),
      part: keysOf(PARTS),
      level: isEs2(profile) ? [0] : [0, 1],
    }).expand(({ part }) => ({ source: part === 'columns' ? sourcesOn(profile) : (['memory'] as const) })),
  forms: (profile, { part }) => (part === 'columns' ? callForms(profile) : [undefined]),
  requirements: ['compressed.subimage', 'compressed.subimage.edges'],
  steps: ({ internalformat: format, part, level, source }) => {
    // Level 1 ends in half blocks.
    const size = inTexels(format, [3 - level / 2, 2 - level / 2]);
    const [offset = [], extents = []] = PARTS[part].map((counts) => inTexels(format, counts));
    const clipped = extents.map((extent, axis) => Math.min(extent, size[axis]! - offset[axis]!));
    return [
      ...texture(T2D, level ? { ...PLAIN, BASE_LEVEL: level } : PLAIN),
      ...(level
        ? [
            blockImage(
              T2D,
              format,
              size.map((extent) => 2 * extent),
              { seed: 2 },
            ),
          ]
        : []),
      blockImage(T2D, format, size, { level }),
      ...(part === 'last' ? look(T2D) : []),
      ...blocksFrom(source, blockPart(T2D, format, offset, clipped, { level })),
      ...look(T2D),
    ];
  },
});

export const ignoredState = formatSweep({
  name: 'compressed/ignored-state',
  description: 'Unpack state that is for plain pixels does nothing to blocks.',
  quick: [['source']],
  rows: (profile) => cross({ internalformat: formatsOn(profile, FAMILY_FORMATS), source: sourcesOn(profile) }),
  requirements: ['compressed.unpack'],
  steps: ({ internalformat: format, source }, context) => [
    ...texture(T2D, PLAIN),
    ...setStore({
      UNPACK_ALIGNMENT: 8,
      ...(!context.es2 && { UNPACK_ROW_LENGTH: 40, UNPACK_SKIP_PIXELS: 8, UNPACK_SKIP_ROWS: 4 }),
      ...(context.webgl && source === 'memory' && { UNPACK_FLIP_Y_WEBGL: 1, UNPACK_PREMULTIPLY_ALPHA_WEBGL: 1 }),
      ...(context.desktop && { UNPACK_SWAP_BYTES: 1 }),
    }),
    ...blocksFrom(source, blockImage(T2D, format, inTexels(format, [3, 2]))),
    ...look(T2D),
    ...blocksFrom(source, blockPart(T2D, format, inTexels(format, [1, 0]), inTexels(format, [1, 2]))),
    ...look(T2D),
  ],
});

export const blockState = formatSweep({
  name: 'compressed/block-state',
  description: 'The size and extents of a block turn on the unpack state, one axis after another.',
  profiles: DESKTOP_GL,
  quick: [['axes', 'target', 'upload'], ['source']],
  rows: (profile) =>
    cross({
      internalformat: formatsOn(profile, FAMILY_FORMATS),
      axes: [0, 1, 2, 3],
      target: [T2D, ARRAY_2D],
      upload: ['image', 'part'],
      source: SOURCES,
    }).filter(({ axes, target, source }) => source === 'memory' || axes === TARGETS[target].dimensions),
  requirements: ['compressed.unpack'],
  steps: ({ internalformat: format, axes, target, upload, source }) => {
    const [width, height] = format.block;
    const size = inTexels(format, [2, 2, 2]).slice(0, TARGETS[target].dimensions);
    const pixels = blockData(format, imageBytes(format, inTexels(format, [4, 4, 4])), 7);
    const step =
      upload === 'image'
        ? blockImage(target, format, size, { pixels })
        : blockPart(target, format, [], size, { pixels });
    return [
      ...texture(target, PLAIN),
      ...(upload === 'part' ? [blockImage(target, format, size.with(0, 3 * width))] : []),
      ...setStore({
        UNPACK_COMPRESSED_BLOCK_SIZE: axes > 0 ? format.bytes : 0,
        UNPACK_COMPRESSED_BLOCK_WIDTH: width,
        ...(axes !== 1 && { UNPACK_COMPRESSED_BLOCK_HEIGHT: height }),
        ...(axes === 3 && { UNPACK_COMPRESSED_BLOCK_DEPTH: 1 }),
        // A row or an image that ends within a block has all of that block.
        UNPACK_ROW_LENGTH: 4 * width - 1,
        UNPACK_IMAGE_HEIGHT: 3 * height - 1,
        UNPACK_SKIP_PIXELS: width,
        UNPACK_SKIP_ROWS: height,
        UNPACK_SKIP_IMAGES: 1,
      }),
      ...blocksFrom(source, step),
      ...look(target),
    ];
  },
});

export const arrayRanges = formatSweep({
  name: 'compressed/array-ranges',
  description: 'WebGL 2 takes the blocks from a range of an array of any type, which must lie within it.',
  profiles: ['webgl2'],
  quick: [['array']],
  rows: (profile) =>
    cross({ internalformat: formatsOn(profile, FAMILY_FORMATS), array: ['Uint8Array', 'Uint32Array'] }),
  requirements: ['compressed.size'],
  steps: ({ internalformat: format, array }) => {
    const bytes = Uint8Array.from(blockData(format, 4 * format.bytes).values as number[]);
    const values = [...(array === 'Uint8Array' ? bytes : new Uint32Array(bytes.buffer))];
    const from = (blocks: number, imageSize = 2 * format.bytes): BlockOptions => ({
      imageSize,
      pixels: { array, values, srcOffset: (blocks * values.length) / 4 },
    });
    const size = inTexels(format, [2, 1]);
    return [
      ...texture(T2D, PLAIN),
      ...[from(1), from(2, 0), from(3), from(5, 0), from(1, 0)].flatMap((options) => [
        blockImage(T2D, format, size, options),
        ...look(T2D),
      ]),
      blockPart(T2D, format, [], format.block, from(1, format.bytes)),
      ...look(T2D),
    ];
  },
});
