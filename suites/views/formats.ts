// Views in another format than their original's.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import type { Context } from '../../model/context.js';
import { COMPRESSED_FORMATS, hasCompressedFormat, imageBytes } from '../../model/formats/compressed-formats.js';
import type { CompressedFormat } from '../../model/formats/compressed-formats.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import type { Format } from '../../model/formats/internal-formats.js';
import { desktopHas } from '../../model/formats/triples.js';
import { levelSize } from '../../model/state/targets.js';
import { blockPart, inTexels } from '../compressed/steps.js';
import { JUNK } from '../framework/answers.js';
import { uniqueBy } from '../framework/covering.js';
import { isFirstFormat } from '../framework/encodings.js';
import { patch } from '../framework/patches.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import { room } from '../framework/read-back.js';
import { cross, listed } from '../framework/rows.js';
import type { Rows } from '../framework/rows.js';
import { ARRAY_2D, CUBE, PLAIN, T2D, gl, imageTargets, set, storage, texture } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { FIRST_IMAGE, ORIGINAL, VIEW, allocated, bind, boundView, everyLevel, layersOf } from './scenes.js';
import { filledSite, originalOf, partOf, scan, uploadOf, viewCall, viewOf } from './scenes.js';
import type { Site } from './scenes.js';

const profiles = MODERN_NATIVE;

const PLAIN_FORMATS = [...FORMATS.values()].filter(
  ({ unsized, compressed, esOnly, storage: kind }) => !unsized && !compressed && !esOnly && kind !== 'lossy',
);
const BLOCK_FORMATS = [...COMPRESSED_FORMATS.values()].filter(({ family }) => family !== 'ETC1');

function formatNamed(name: EnumName): Format {
  return COMPRESSED_FORMATS.get(name) ?? FORMATS.get(name)!;
}

function plainOn(profile: Profile): Format[] {
  return PLAIN_FORMATS.filter(({ esTypes }) => profile === 'gl45' || esTypes.length > 0);
}

/** Desktop GL has no view classes for the formats of ES. */
function blocksOn(profile: Profile): CompressedFormat[] {
  return BLOCK_FORMATS.filter(({ family }) => profile !== 'gl45' || (family !== 'ETC2' && family !== 'ASTC'));
}

const namesOf = (formats: readonly Format[]): EnumName[] => formats.map(({ name }) => name);

/** The steps, or what the context lacks for one of these formats. */
function withFormats(context: Context, names: readonly EnumName[], steps: () => Step[]): Step[] | string {
  const missing = names.map(formatNamed).find((format) => {
    const compressed = COMPRESSED_FORMATS.get(format.name);
    if (compressed) return !hasCompressedFormat(context, compressed);
    return context.desktop ? !desktopHas(context, format) : !context.supports(format.availability);
  });
  return missing?.availability.name ?? steps();
}

/** The formats of its own class or size, one of every class, and names that are no sized format. */
function candidatesFor(own: Format): (EnumName | number)[] {
  const all = [...PLAIN_FORMATS.filter(({ name }) => isFirstFormat(name)), ...BLOCK_FORMATS];
  const near = all.filter(({ bytes, viewClass, compressed }) =>
    own.viewClass && compressed && own.compressed ? viewClass === own.viewClass : bytes === own.bytes && !compressed,
  );
  const others = uniqueBy(all, ({ viewClass, base }) => viewClass ?? base);
  return [...new Set([own.name, ...namesOf(near), ...namesOf(others), own.base]), 'COMPRESSED_RGBA', 0, JUNK];
}

export const classes = sweep({
  name: 'views/classes',
  description: 'A view takes the format of its original or another of the same class, and no other.',
  profiles,
  quick: [],
  rows: (profile) => cross({ from: namesOf([...plainOn(profile), ...BLOCK_FORMATS]) }),
  requirements: ['view.format.class'],
  steps: ({ from }, context) =>
    withFormats(context, [from], () => {
      const own = formatNamed(from);
      // A view whose legality is open leaves nothing to judge after it.
      const open = context.desktop && own.compressed && !blocksOn('gl45').some(({ name }) => name === from);
      const candidates = candidatesFor(own).filter(
        (to) => !open || to === from || COMPRESSED_FORMATS.get(String(to))?.viewClass !== own.viewClass,
      );
      return [
        gl.bindTexture(T2D, ORIGINAL),
        storage(T2D, from, own.block, 1),
        ...candidates.flatMap((to) => [gl.genTexture(`as ${to}`), viewCall(context, `as ${to}`, T2D, ORIGINAL, to)]),
      ];
    }),
});

const DESCRIPTIONS = ['INTERNAL_FORMAT', 'RED_SIZE', 'RED_TYPE', 'ALPHA_SIZE', 'COMPRESSED'] as const;

function describe(): Step[] {
  return DESCRIPTIONS.map((name) => gl.getTexLevelParameter(T2D, 0, `TEXTURE_${name}`));
}

/** Looks at a 2D image through a view, changes part of it there, and looks at the original. */
function bothWays(context: Context, to: EnumName, make: Step[], change: Step): Step[] {
  return [
    ...texture(T2D, PLAIN, ORIGINAL),
    ...make,
    gl.genTexture(VIEW),
    viewCall(context, VIEW, T2D, ORIGINAL, to),
    ...texture(T2D, PLAIN, VIEW),
    gl.sample(T2D, {}),
    ...describe(),
    change,
    gl.bindTexture(T2D, ORIGINAL),
    gl.sample(T2D, {}),
  ];
}

function classPairs(formats: readonly Format[]): Rows<{ from: EnumName; to: EnumName }> {
  return cross({ from: namesOf(formats), to: namesOf(formats) }).filter(({ from, to }) => {
    const { viewClass } = formatNamed(from);
    return viewClass ? from !== to && viewClass === formatNamed(to).viewClass : from === to;
  });
}

export const bits = sweep({
  name: 'views/bits',
  description:
    'A view in another format sees every bit of its original, and the original every bit written to the view.',
  profiles,
  quick: [],
  rows: (profile) => classPairs(plainOn(profile).filter(({ esTypes }) => esTypes.length > 0)),
  requirements: ['view.format.bits'],
  steps: ({ from, to }, context) =>
    withFormats(context, [from, to], () =>
      bothWays(
        context,
        to,
        [storage(T2D, from, [7, 4], 1), patch(T2D, uploadOf(from), [], [7, 4], { seed: 1 })],
        patch(T2D, uploadOf(to), [1, 1], [5, 2]),
      ),
    ),
});

export const blocks = sweep({
  name: 'views/blocks',
  description: 'A view of a compressed texture decodes the same blocks by the rules of its own format.',
  profiles,
  quick: [],
  // The sizes of ASTC blocks differ in nothing that a view does.
  rows: (profile) => classPairs(blocksOn(profile).filter(({ name }) => !/ASTC_(?!4x4|10x6)/.test(name))),
  requirements: ['view.format.bits'],
  steps: ({ from, to }, context) =>
    withFormats(context, [from, to], () => {
      const [own, other] = [COMPRESSED_FORMATS.get(from)!, COMPRESSED_FORMATS.get(to)!];
      const size = inTexels(own, [3, 2]);
      return bothWays(
        context,
        to,
        [storage(T2D, from, size, 1), blockPart(T2D, own, [], size, { seed: 1 })],
        blockPart(T2D, other, own.block, inTexels(own, [2, 1])),
      );
    }),
});

/** Writes every level of a compressed texture that is bound: all of it, or only its last layer. */
function writeBlocks(site: Site, part: 'all' | 'last layer'): Step[] {
  const format = COMPRESSED_FORMATS.get(site.format)!;
  const first = part === 'all' ? 0 : layersOf(site) - 1;
  return everyLevel(site).flatMap((level) => {
    const [width = 1, height = 1, depth] = levelSize(site.target, site.size, level);
    const seed = 6 * level + (part === 'all' ? 1 : 40);
    if (depth) return blockPart(site.target, format, [0, 0, first], [width, height, depth - first], { level, seed });
    return imageTargets(site.target)
      .slice(first)
      .map((face, i) => blockPart(face, format, [], [width, height], { level, seed: seed + i }));
  });
}

function readBlocks({ label, target, format, size, levels }: Site): Step {
  const extents = [...levelSize(target, size, levels - 1), ...(target === CUBE ? [6] : [])];
  const bytes = imageBytes(COMPRESSED_FORMATS.get(format)!, extents);
  return gl.getCompressedTextureImage(label, levels - 1, bytes, room(bytes));
}

export const blockRanges = sweep({
  name: 'views/block-ranges',
  description: 'Compressed blocks are read and written at the levels and layers of a view.',
  profiles,
  quick: [['through']],
  rows: (profile) =>
    listed([
      { format: 'COMPRESSED_RGBA_S3TC_DXT5_EXT', from: T2D, to: T2D },
      { format: 'COMPRESSED_RGB_S3TC_DXT1_EXT', from: CUBE, to: ARRAY_2D },
      { format: 'COMPRESSED_RED_RGTC1', from: ARRAY_2D, to: ARRAY_2D },
      { format: 'COMPRESSED_RG_RGTC2', from: CUBE, to: T2D },
      { format: 'COMPRESSED_RGBA_BPTC_UNORM', from: ARRAY_2D, to: CUBE },
      { format: 'COMPRESSED_RGBA8_ETC2_EAC', from: ARRAY_2D, to: ARRAY_2D },
      { format: 'COMPRESSED_RGBA_ASTC_4x4', from: T2D, to: T2D },
    ])
      .filter(({ format }) => blocksOn(profile).some(({ name }) => name === format))
      .cross({ through: [VIEW, ORIGINAL] }),
  requirements: ['view.sharing'],
  // A driver that decodes these itself keeps a second copy of the blocks, which a view may make it overrun.
  hazardous: ({ format }) => /ETC2|ASTC/.test(format),
  steps: ({ format, from, to, through }, context) =>
    withFormats(context, [format], () => {
      const original = { ...originalOf(from, format, from === ARRAY_2D ? [16, 16, 8] : [16, 16]), levels: 3 };
      const range = { ...partOf(original, to), levels: 2 };
      const view = viewOf(original, to, range);
      const [written, other] = through === VIEW ? [view, original] : [original, view];
      return [
        ...allocated(original),
        ...(through === VIEW ? writeBlocks(original, 'all') : []),
        ...boundView(context, view, original, range),
        bind(written),
        ...writeBlocks(written, through === VIEW ? 'last layer' : 'all'),
        bind(other),
        ...scan(other),
        ...(context.desktop ? [readBlocks(other)] : []),
      ];
    }),
});

export const aspects = sweep({
  name: 'views/aspects',
  description: 'A view of a depth and stencil texture can give one of the two while its original gives the other.',
  profiles,
  quick: [['stencil']],
  rows: () =>
    cross({ format: ['DEPTH24_STENCIL8', 'DEPTH32F_STENCIL8'], from: [T2D, ARRAY_2D], stencil: [VIEW, ORIGINAL] }),
  requirements: ['view.parameters'],
  steps: ({ format, from, stencil }, context) => {
    const original = { ...originalOf(from, format, from === T2D ? [4, 4] : [4, 4, 3]), levels: 2 };
    const range = { ...FIRST_IMAGE, minLevel: 1, minLayer: layersOf(original) - 1 };
    const view = viewOf(original, T2D, range);
    const asStencil = (site: Site): Step[] =>
      site.label === stencil ? set(site.target, { DEPTH_STENCIL_TEXTURE_MODE: 'STENCIL_INDEX' }) : [];
    return [
      ...filledSite(original),
      ...asStencil(original),
      ...boundView(context, view, original, range),
      ...asStencil(view),
      ...scan(view),
      bind(original),
      ...scan(original),
    ];
  },
});
