// Rules of the compressed calls that each get a small case, so that a driver's fault under one hides no other.
import type { Step } from '../../gl/calls.js';
import { SOURCE, copyImage, copySubImage, oneImage, readFrom } from '../copies/scenes.js';
import { GL } from '../../gl/enums.js';
import { listedFormats } from '../../model/formats/compressed-formats.js';
import { empty, equals } from '../framework/answers.js';
import { boundAndNamed } from '../framework/call-forms.js';
import { FACES } from '../framework/names.js';
import { patch } from '../framework/patches.js';
import { DESKTOP_GL, MODERN_NATIVE, NATIVES, NATIVE_ES, isEs2, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { scanLevel, unfiltered } from '../framework/slices.js';
import { ARRAY_2D, CUBE, PLAIN, RGBA, T2D, encoding, gl, look, storage, texture } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { FAMILY_FORMATS, formatSweep, formatsOn } from './formats.js';
import type { FormatValue } from './formats.js';
import { blockImage, blockPart, inTexels, setStore } from './steps.js';

/** ETC1 has neither parts nor arrays. */
const WITH_PARTS = FAMILY_FORMATS.filter(({ family }) => family !== 'ETC1');

/** A side that is whole blocks along both axes, and at least three of them. */
function sideOf({ block: [width, height] }: FormatValue): number {
  return width === height ? 3 * width : width * height;
}

function cubePart(format: FormatValue, offset: readonly number[], size: readonly number[]): Step {
  const [, ...rest] = blockPart(CUBE, format, offset, size).args;
  return { call: 'compressedTextureSubImage3D', args: ['cube', ...rest] } as unknown as Step;
}

const CUBE_PARTS = {
  'part-of-a-face': (format, faces) => [
    ...faces,
    cubePart(format, inTexels(format, [1, 2, 4]), inTexels(format, [2, 1, 1])),
  ],
  'whole-faces': (format, faces) => [...faces, cubePart(format, [0, 0, 1], [sideOf(format), sideOf(format), 3])],
  'missing-face': (format, faces) => [...faces.slice(0, 5), cubePart(format, [], [...format.block, 1]), faces[5]!],
} satisfies Record<string, (format: FormatValue, faces: Step[]) => Step[]>;

export const cubeParts = formatSweep({
  name: 'compressed/cube-parts',
  description: 'The named call changes a part of one face, or several whole faces, of a cube map that has them all.',
  profiles: DESKTOP_GL,
  quick: [['part']],
  rows: (profile) => cross({ internalformat: formatsOn(profile, WITH_PARTS), part: keysOf(CUBE_PARTS) }),
  requirements: ['compressed.subimage'],
  steps: ({ internalformat: format, part }) => {
    const size = [sideOf(format), sideOf(format)];
    const faces = FACES.map((face, seed) => blockImage(face, format, size, { seed }));
    return [...texture(CUBE, PLAIN), ...CUBE_PARTS[part](format, faces), ...look(CUBE)];
  },
});

export const immutableBlocks = formatSweep({
  name: 'compressed/immutable',
  description: 'Storage of a compressed format takes parts, refuses a new image, and keeps its blocks.',
  profiles: MODERN_NATIVE,
  quick: [],
  rows: (profile) => cross({ internalformat: formatsOn(profile, WITH_PARTS) }),
  requirements: ['teximage.immutable'],
  steps: ({ internalformat: format }) => {
    const size = inTexels(format, [2, 1]);
    return [
      ...texture(T2D, PLAIN),
      storage(T2D, format.name, size, 1),
      blockPart(T2D, format, [], size),
      blockImage(T2D, format, size),
      ...look(T2D),
    ];
  },
});

export const emptyParts = formatSweep({
  name: 'compressed/empty-parts',
  description: 'A part with no blocks along some axis changes nothing, and is refused if another extent is negative.',
  profiles: NATIVES,
  quick: [['target']],
  rows: (profile) =>
    cross({
      internalformat: formatsOn(profile, WITH_PARTS),
      target: [T2D, ...onlyOn(MODERN_NATIVE, profile, ARRAY_2D)],
    }),
  forms: boundAndNamed,
  requirements: ['compressed.subimage.region'],
  steps: ({ internalformat: format, target }) => {
    const size = inTexels(format, target === T2D ? [2, 1] : [2, 1, 3]);
    const parts = size.flatMap((_, axis) => {
      const flat = size.with(axis, 0);
      return [flat, flat.with((axis + 1) % size.length, -size[(axis + 1) % size.length]!)];
    });
    return [
      ...unfiltered(target),
      gl.texParameteri(target, 'TEXTURE_MIN_FILTER', 'NEAREST'),
      blockImage(target, format, size),
      ...parts.map((part) => blockPart(target, format, [], part, { imageSize: 0 })),
      ...(target === T2D ? look(T2D) : scanLevel(target, size)),
    ];
  },
});

export const brokenSkips = formatSweep({
  name: 'compressed/broken-skips',
  description: 'Skipped pixels or rows that end within a block are refused, once the state gives that axis a block.',
  profiles: DESKTOP_GL,
  quick: [['command']],
  rows: (profile) =>
    cross({ internalformat: formatsOn(profile, WITH_PARTS), command: ['image', 'part'], target: [T2D, ARRAY_2D] }),
  requirements: ['compressed.unpack'],
  steps: ({ internalformat: format, command, target }) => {
    const size = inTexels(format, target === T2D ? [2, 1] : [2, 1, 3]);
    const trial = command === 'image' ? blockImage(target, format, size) : blockPart(target, format, [], size);
    const [width, height] = format.block;
    return [
      ...texture(target, PLAIN),
      blockImage(target, format, size, { seed: 5 }),
      ...(command === 'part' ? scanLevel(target, size) : []),
      ...setStore({ UNPACK_COMPRESSED_BLOCK_WIDTH: width, UNPACK_COMPRESSED_BLOCK_HEIGHT: height }),
      ...setStore({ UNPACK_COMPRESSED_BLOCK_SIZE: format.bytes, UNPACK_SKIP_PIXELS: 1 }),
      trial,
      ...setStore({ UNPACK_SKIP_PIXELS: 0, UNPACK_SKIP_ROWS: 1 }),
      trial,
      // `compressed/errors` looks at what a refused image leaves.
      ...(command === 'part' ? scanLevel(target, size) : []),
      ...setStore({ UNPACK_COMPRESSED_BLOCK_HEIGHT: 0 }),
      trial,
      ...setStore({ UNPACK_COMPRESSED_BLOCK_SIZE: 0, UNPACK_COMPRESSED_BLOCK_HEIGHT: height, UNPACK_SKIP_PIXELS: 1 }),
      trial,
    ];
  },
});

const PLAIN_CALLS = {
  texImage2D: ({ name, block }) => empty(encoding(name, 'RGBA'), block),
  texSubImage2D: ({ block }) => patch(T2D, RGBA, [], block),
  copyTexImage2D: ({ name, block }) => copyImage(T2D, 0, name, [0, 0, ...block]),
  copyTexSubImage2D: ({ block }) => copySubImage(T2D, 0, [], [0, 0, ...block]),
} satisfies Record<string, (format: FormatValue) => Step>;

export const blocksOnly = formatSweep({
  name: 'compressed/blocks-only',
  description: 'A format that the API does not compress to takes no plain pixels, from memory or from a framebuffer.',
  profiles: NATIVES,
  quick: [['command']],
  rows: (profile) =>
    cross({
      internalformat: formatsOn(profile, FAMILY_FORMATS).filter(
        ({ family }) => family === 'ASTC' || family === 'ETC1' || (family === 'ETC2' && !isEs2(profile)),
      ),
      command: keysOf(PLAIN_CALLS),
    }),
  requirements: ({ command }) => [command.includes('Sub') ? 'subimage.compressed' : 'teximage.internalformat.invalid'],
  steps: ({ internalformat: format, command }) => [
    ...oneImage(SOURCE, RGBA, [12, 12]),
    ...readFrom(),
    ...texture(T2D, PLAIN),
    blockImage(T2D, format, inTexels(format, [2, 1])),
    ...look(T2D),
    PLAIN_CALLS[command](format),
    ...look(T2D),
  ],
});

export const listed = sweep({
  name: 'compressed/listed',
  description: 'ES lists each compressed format that it must.',
  profiles: NATIVE_ES,
  quick: [],
  rows: (profile) =>
    cross({ internalformat: formatsOn(profile).filter(({ family }) => family !== 'ASTC' || !isEs2(profile)) }),
  requirements: ['compressed.list'],
  steps: ({ internalformat: { name, availability } }, context) =>
    listedFormats(context).some((format) => format.name === name)
      ? [equals(gl.getParameter('COMPRESSED_TEXTURE_FORMATS'), [GL[name]])]
      : `${availability.name} that must be listed`,
});

export const counted = sweep({
  name: 'compressed/counted',
  description: 'ES counts at least the compressed formats that it must list.',
  profiles: NATIVE_ES,
  quick: [],
  rows: () => cross({ pname: ['NUM_COMPRESSED_TEXTURE_FORMATS'] }),
  requirements: ['compressed.list'],
  steps: ({ pname }) => [gl.getParameter(pname)],
});
