// glCopyImageSubData between two compressed images, and between blocks and every format of their size.
import type { EnumName } from '../../gl/enums.js';
import { COMPRESSED_FORMATS, hasCompressedFormat } from '../../model/formats/compressed-formats.js';
import type { CompressedFormat } from '../../model/formats/compressed-formats.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import { levelSize } from '../../model/state/targets.js';
import type { Step } from '../../gl/calls.js';
import type { Profile } from '../../gl/profiles.js';
import type { Context } from '../../model/context.js';
import { blockImage, inTexels } from '../compressed/steps.js';
import { uniqueBy } from '../framework/covering.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { scanLevel, unfiltered } from '../framework/slices.js';
import { ARRAY_2D, CUBE, PLAIN, T2D, gl, imageTargets, set, storage, texture } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { DESTINATION, FROM, SOURCE, TO, commandsOn, copyBetween, copiedBlocks } from './scenes.js';
import { encodingOf, inCommand, oneImage } from './scenes.js';

const profiles = MODERN_NATIVE;

/** A format of each family and each size of block, the blocks of ASTC being oblong. */
function someBlocks(profile: Profile): EnumName[] {
  const formats = copiedBlocks(profile).filter(({ family, name }) => family !== 'ASTC' || name.endsWith('8x5'));
  return uniqueBy(formats, ({ family, bytes }) => `${family} ${bytes}`).map(({ name }) => name);
}

function withFormat(context: Context, name: EnumName, steps: (format: CompressedFormat) => Step[]): Step[] | string {
  const format = COMPRESSED_FORMATS.get(name)!;
  return hasCompressedFormat(context, format) ? steps(format) : format.availability.name;
}

export const betweenBlockRegions = sweep({
  name: 'copies/between/block-regions',
  description: 'Between compressed images, a region starts with a block, and ends with one or at the edge.',
  profiles,
  quick: [['command']],
  rows: (profile) => cross({ format: someBlocks(profile), command: commandsOn(profile) }),
  requirements: ['copy.between.blocks'],
  steps: ({ format: name, command }, context) =>
    withFormat(context, name, (format) => {
      const [across, up] = format.block;
      // Only a level after the first may end within a block, in some formats.
      const size = [2 * across + 2, 3 * up + 2];
      const base = size.map((extent) => 2 * extent);
      const [from, to] = [
        { ...FROM, level: 1 },
        { ...TO, level: 1 },
      ];
      const made = (label: string, seed: number): Step[] => [
        ...texture(T2D, { ...PLAIN, BASE_LEVEL: 1 }, label),
        blockImage(T2D, format, base),
        blockImage(T2D, format, size, { level: 1, seed }),
      ];
      const corner = inTexels(format, [1, 2]);
      return inCommand(command, [
        ...made(SOURCE, 30),
        ...made(DESTINATION, 2),
        ...[0, 1].flatMap((axis) => [
          copyBetween({ ...from, at: [0, 0].with(axis, 1) }, to, format.block),
          copyBetween(from, { ...to, at: [0, 0].with(axis, 1) }, format.block),
          copyBetween(from, to, format.block.with(axis, 2)),
        ]),
        gl.sample(T2D, {}),
        copyBetween({ ...from, at: [0, up] }, { ...to, at: [across, 0] }, format.block),
        copyBetween({ ...from, at: corner }, { ...to, at: corner }, [across + 2, up + 2]),
        gl.sample(T2D, {}),
      ]);
    }),
});

export const betweenBlockLayers = sweep({
  name: 'copies/between/block-layers',
  description:
    'Blocks move between the levels, layers and faces of compressed textures, and the next draw decodes them.',
  profiles,
  quick: [['from']],
  rows: (profile) => cross({ format: someBlocks(profile), from: [ARRAY_2D, CUBE] }),
  requirements: ['copy.between.blocks'],
  steps: ({ format: name, from }, context) =>
    withFormat(context, name, (format) => {
      const to = from === CUBE ? ARRAY_2D : CUBE;
      const side = format.block[0] === format.block[1] ? 4 * format.block[0] : 2 * format.block[0] * format.block[1];
      const sizeOn = (target: EnumName): number[] => (target === CUBE ? [side, side] : [side, side, 4]);
      const made = (label: string, target: typeof to, seed: number): Step[] => [
        ...unfiltered(target, label),
        ...set(target, { MAX_LEVEL: 1 }),
        ...[0, 1].flatMap((level) =>
          imageTargets(target).map((face, i) =>
            blockImage(face, format, levelSize(target, sizeOn(target), level), { level, seed: seed + 6 * level + i }),
          ),
        ),
      ];
      const looks = scanLevel(to, sizeOn(to), 1);
      return [
        ...made(SOURCE, from, 30),
        ...made(DESTINATION, to, 1),
        looks[0]!,
        copyBetween(
          { label: SOURCE, target: from, at: [...inTexels(format, [2, 1]), 1] },
          { label: DESTINATION, target: to, level: 1, at: [...inTexels(format, [1, 0]), 2] },
          [...inTexels(format, [1, 2]), 2],
        ),
        ...looks,
      ];
    }),
});

const BLOCKS = { label: 'blocks', target: T2D } as const;

export const betweenBlockTexels = sweep({
  name: 'copies/between/block-texels',
  description: 'Every format whose texel is as large as a block can be copied to blocks, and back.',
  profiles,
  quick: [],
  rows: (profile) =>
    cross({
      plain: [...FORMATS.values()]
        .filter(
          ({ viewClass, bytes, extension }) =>
            viewClass && (bytes === 8 || bytes === 16) && (profile === 'gl45' || !extension),
        )
        .map(({ name }) => name),
    }),
  requirements: ['copy.between.blocks'],
  steps: ({ plain }, { desktop }) => {
    const format = FORMATS.get(plain)!;
    const [narrow, wide] = desktop
      ? (['COMPRESSED_RED_RGTC1', 'COMPRESSED_RG_RGTC2'] as const)
      : (['COMPRESSED_R11_EAC', 'COMPRESSED_RG11_EAC'] as const);
    return [
      ...texture(T2D, PLAIN, BLOCKS.label),
      storage(T2D, format.bytes === 8 ? narrow : wide, [12, 8], 1),
      ...oneImage(SOURCE, encodingOf(format), [3, 2]),
      ...oneImage(DESTINATION, encodingOf(format), [4, 4]),
      copyBetween(FROM, BLOCKS, [3, 2]),
      copyBetween({ ...BLOCKS, at: [4, 0] }, { ...TO, at: [1, 2] }, [8, 8]),
      gl.sample(T2D, {}),
    ];
  },
});

export const betweenBlockClasses = sweep({
  name: 'copies/between/block-classes',
  description: 'A copy between compressed formats of different classes is refused.',
  profiles,
  quick: [],
  rows: (profile) => cross({ from: someBlocks(profile) }),
  requirements: ['copy.between.formats'],
  steps: ({ from }, context) =>
    withFormat(context, from, (format) => [
      ...texture(T2D, PLAIN, SOURCE),
      blockImage(T2D, format, format.block),
      ...texture(T2D, PLAIN, DESTINATION),
      ...uniqueBy(copiedBlocks(context.profile), ({ viewClass }) => viewClass!)
        .filter((to) => to.viewClass !== format.viewClass && hasCompressedFormat(context, to))
        .filter(({ block }) => block.join() === format.block.join() || block.join() === '4,4')
        .flatMap((to) => [blockImage(T2D, to, inTexels(to, [2, 2])), copyBetween(FROM, TO, format.block)]),
    ]),
});
