// Copies between textures, with glCopyImageSubData.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { targetNamed } from '../../gl/targets.js';
import { lastLevelOf } from '../../model/calls/level-queries.js';
import type { Context } from '../../model/context.js';
import { COMPRESSED_FORMATS, hasCompressedFormat } from '../../model/formats/compressed-formats.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import type { Format } from '../../model/formats/internal-formats.js';
import { FACES } from '../framework/names.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { ARRAY_1D, CUBE, MIPMAPPED, NEAREST, PLAIN, T2D, chain, gl, set, storage } from '../framework/steps.js';
import { ARRAY_2D, RGBA8, texture, upload } from '../framework/steps.js';
import { isFirstFormat } from '../framework/encodings.js';
import { sweep } from '../framework/sweep.js';
import { FIRST_TARGETS, filteredTargets } from '../framework/targets.js';
import { DESTINATION, FROM, SOURCE, TO, copyBetween, encodingOf, levelsOf, lookAtLevel } from './scenes.js';
import { commandsOn, copiedBlocks, copiedSize, inCommand, oneImage, wholeTexture } from './scenes.js';

const profiles = MODERN_NATIVE;
const formatNamed = (name: EnumName): Format => FORMATS.get(name)!;

/** The sized formats that need no extension. */
function sizedFormats(profile: Profile): EnumName[] {
  return [...FORMATS.values()]
    .filter(
      ({ esTypes, extension, everywhere }) => esTypes.length && (!extension || (profile === 'gl45' && !everywhere)),
    )
    .map(({ name }) => name);
}

function sameClass(from: EnumName, to: EnumName): boolean {
  const { viewClass } = formatNamed(from);
  return from === to || (viewClass !== undefined && viewClass === formatNamed(to).viewClass);
}

export const betweenFormats = sweep({
  name: 'copies/between/formats',
  description: 'A copy between compatible formats keeps every bit.',
  profiles,
  quick: [],
  rows: (profile) =>
    cross({ from: sizedFormats(profile), to: sizedFormats(profile) }).filter(({ from, to }) => sameClass(from, to)),
  requirements: ['copy.between.formats'],
  steps: ({ from, to }) => [
    ...oneImage(SOURCE, encodingOf(formatNamed(from)), [8, 4]),
    ...oneImage(DESTINATION, encodingOf(formatNamed(to)), [8, 4]),
    copyBetween({ ...FROM, at: [2, 0] }, { ...TO, at: [1, 1] }, [5, 3]),
    gl.sample(T2D, {}),
  ],
});

export const betweenMismatches = sweep({
  name: 'copies/between/mismatches',
  description: 'A copy between formats that are not compatible is refused.',
  profiles,
  quick: [],
  rows: (profile) => cross({ from: sizedFormats(profile) }),
  requirements: ['copy.between.formats'],
  steps: ({ from }, { profile }) => [
    ...oneImage(SOURCE, encodingOf(formatNamed(from)), [1, 1]),
    ...texture(T2D, NEAREST, DESTINATION),
    ...sizedFormats(profile)
      .filter(isFirstFormat)
      .filter((to) => !sameClass(from, to) && (formatNamed(to).bytes === formatNamed(from).bytes || /8$|32F$/.test(to)))
      .flatMap((to) => [
        upload(T2D, encodingOf(formatNamed(to)), [1, 1], { pixels: null }),
        copyBetween(FROM, TO, [1]),
      ]),
  ],
});

/** Rows and slices that a level has for this call. */
function roomIn(target: EnumName, level: number): [rows: number, slices: number] {
  const [, height = 1, depth = target === CUBE ? 6 : 1] = copiedSize(target, level);
  return target === ARRAY_1D ? [1, height] : [height, depth];
}

export const betweenTargets = sweep({
  name: 'copies/between/targets',
  description: 'A copy moves its region, and no more, between any two targets, levels and layers.',
  profiles,
  quick: [['from'], ['to'], ['fromLevel', 'toLevel']],
  rows: (profile) =>
    cross({ from: filteredTargets(profile), to: filteredTargets(profile) }).expand(({ from, to }) => ({
      fromLevel: levelsOf(from),
      toLevel: levelsOf(to),
      command: from === to ? commandsOn(profile) : [undefined],
    })),
  requirements: ['copy.between.region'],
  steps: ({ from, to, fromLevel, toLevel, command }) => {
    const [a, b] = [roomIn(from, fromLevel), roomIn(to, toLevel)];
    const [height, depth] = [Math.min(2, a[0], b[0]), Math.min(2, a[1], b[1])];
    return inCommand(command, [
      ...wholeTexture(SOURCE, from, RGBA8),
      ...wholeTexture(DESTINATION, to, RGBA8),
      copyBetween(
        { label: SOURCE, target: from, level: fromLevel, at: [1, a[0] - height, Math.min(1, a[1] - depth)] },
        { label: DESTINATION, target: to, level: toLevel, at: [2, Math.min(1, b[0] - height), b[1] - depth] },
        [2, height, depth],
      ),
      ...levelsOf(to).flatMap((level) => lookAtLevel(to, level)),
    ]);
  },
});

export const betweenWithin = sweep({
  name: 'copies/between/within',
  description: 'A copy within one texture, to another level, layer or place, is seen by the next draw.',
  profiles,
  quick: [['to']],
  rows: (profile) =>
    cross({ target: filteredTargets(profile), to: ['place', 'level', 'layer'] }).filter(
      ({ target, to }) => to === 'place' || (to === 'level' ? levelsOf(target).length : roomIn(target, 0)[1]) > 1,
    ),
  requirements: ['copy.between.region'],
  steps: ({ target, to }) => {
    const own = { label: DESTINATION, target };
    const level = to === 'level' ? 1 : 0;
    return [
      ...wholeTexture(DESTINATION, target, RGBA8),
      gl.sample(target, {}),
      copyBetween(own, { ...own, level, at: [to === 'place' ? 3 : 0, 0, to === 'layer' ? 2 : 0] }, [
        3,
        Math.min(3, roomIn(target, 0)[0]),
      ]),
      ...lookAtLevel(target, level),
    ];
  },
});

export const betweenBounds = sweep({
  name: 'copies/between/bounds',
  description: 'A region past any edge of either image, or a level that is not there, is refused and changes nothing.',
  profiles,
  quick: [['end'], ['target']],
  rows: (profile) =>
    cross({ target: filteredTargets(profile), end: ['source', 'destination'], command: commandsOn(profile) }),
  requirements: ['copy.between.bounds'],
  steps: ({ target, end, command }, context) => {
    const level = levelsOf(target).at(-1)!;
    const room = [copiedSize(target, level)[0]!, ...roomIn(target, level)];
    const [from, to] = [SOURCE, DESTINATION].map((label) => ({ label, target, level }));
    const trial = (change: object, size: readonly number[]): Step =>
      end === 'source'
        ? copyBetween({ ...from!, ...change }, to!, size)
        : copyBetween(from!, { ...to!, ...change }, size);
    // The faces of a cube map have a sweep of their own.
    const axes = target === ARRAY_1D ? [0, 2] : target === CUBE ? [0, 1] : [0, 1, 2];
    return inCommand(command, [
      ...wholeTexture(SOURCE, target, RGBA8),
      ...wholeTexture(DESTINATION, target, RGBA8),
      ...axes.flatMap((axis) => [
        trial({ at: [0, 0, 0].with(axis, -1) }, [1]),
        trial({ at: [0, 0, 0].with(axis, 1) }, room),
        trial({}, room.with(axis, room[axis]! + 1)),
        trial({}, room.with(axis, -1)),
        trial({}, room.with(axis, 0)),
      ]),
      ...[-1, 4, lastLevelOf(context, targetNamed(target)!) + 1, 1000].map((other) => trial({ level: other }, [1])),
      ...lookAtLevel(target, level),
    ]);
  },
});

export const betweenFaces = sweep({
  name: 'copies/between/faces',
  description: 'A copy from or to a face that a cube map does not have is refused.',
  profiles,
  quick: [],
  hazardous: true,
  rows: () => cross({ end: ['source', 'destination'], face: [-1, 6] }),
  requirements: ['copy.between.bounds'],
  steps: ({ end, face }) => {
    const cube = { label: 'cube', target: CUBE, at: [0, 0, face] } as const;
    return [
      gl.bindTexture(CUBE, 'cube'),
      storage(CUBE, 'RGBA8', [1, 1]),
      ...oneImage(DESTINATION, RGBA8, [1, 1]),
      end === 'source' ? copyBetween(cube, TO, [1]) : copyBetween(TO, cube, [1]),
    ];
  },
});

export const betweenMissingFaces = sweep({
  name: 'copies/between/missing-faces',
  description: 'A copy that reaches a face which its level lacks is refused.',
  profiles,
  quick: [],
  rows: () => cross({ end: ['source', 'destination'] }),
  requirements: ['copy.between.bounds'],
  steps: ({ end }) => {
    const [cube, layers] = [
      { label: 'cube', target: CUBE, level: 1, at: [0, 0, 1] },
      { label: 'layers', target: ARRAY_2D },
    ] as const;
    return [
      ...wholeTexture(layers.label, ARRAY_2D, RGBA8),
      ...texture(CUBE, NEAREST),
      ...chain(CUBE, RGBA8, [2, 2], { levels: 1 }),
      ...FACES.slice(0, 2).map((face) => upload(face, RGBA8, [1, 1], { level: 1 })),
      end === 'source' ? copyBetween(cube, layers, [1, 1, 2]) : copyBetween(layers, cube, [1, 1, 2]),
      ...lookAtLevel(ARRAY_2D, 0),
    ];
  },
});

export const betweenObjects = sweep({
  name: 'copies/between/objects',
  description: 'Each name must be a texture of the target that is given with it.',
  profiles,
  rows: (profile) =>
    cross({ end: ['source', 'destination'], wrong: ['name', 'never-bound', 'target'] }).expand(({ wrong }) => ({
      command: wrong === 'never-bound' ? [undefined] : commandsOn(profile),
    })),
  requirements: ['copy.between.objects'],
  steps: ({ end, wrong, command }) => {
    const trial = (change: object): Step =>
      end === 'source' ? copyBetween({ ...FROM, ...change }, TO, [1]) : copyBetween(FROM, { ...TO, ...change }, [1]);
    const trials = {
      name: [
        gl.bindTexture(T2D, 'deleted'),
        gl.deleteTexture('deleted'),
        ...[null, 'deleted', 'absent'].map((label) => trial({ label })),
      ],
      'never-bound': [gl.genTexture('unused'), trial({ label: 'unused' })],
      target: [
        gl.bindTexture(CUBE, 'cube'),
        storage(CUBE, 'RGBA8', [1, 1]),
        trial({ label: 'cube' }),
        trial({ label: 'cube', target: 'TEXTURE_CUBE_MAP_POSITIVE_X' }),
        ...FIRST_TARGETS.filter(({ value }) => value !== T2D).map(({ value }) => trial({ target: value })),
      ],
    };
    return [
      ...oneImage(SOURCE, RGBA8, [2, 2]),
      ...oneImage(DESTINATION, RGBA8, [2, 2]),
      ...inCommand(command, trials[wrong]),
      gl.bindTexture(T2D, DESTINATION),
      gl.sample(T2D, {}),
    ];
  },
});

const STATES = {
  'one-level': () => [...set(T2D, MIPMAPPED), upload(T2D, RGBA8, [4, 4])],
  'one-level-unmipmapped': () => [...set(T2D, NEAREST), upload(T2D, RGBA8, [4, 4])],
  'one-level-limited': () => [...set(T2D, { MAX_LEVEL: 0 }), upload(T2D, RGBA8, [4, 4])],
  'wrong-size': () => [...chain(T2D, RGBA8, [4, 4]), upload(T2D, RGBA8, [3, 2], { level: 1 })],
  'no-image': () => [],
  immutable: () => [storage(T2D, 'RGBA8', [4, 4], 1)],
} satisfies Record<string, () => Step[]>;

export const betweenCompleteness = sweep({
  name: 'copies/between/completeness',
  description: 'Both textures of a copy must be complete.',
  profiles,
  rows: () => cross({ end: [SOURCE, DESTINATION], state: keysOf(STATES) }),
  requirements: ['copy.between.complete'],
  steps: ({ end, state }) => [
    ...oneImage(end === SOURCE ? DESTINATION : SOURCE, RGBA8, [4, 4]),
    gl.bindTexture(T2D, end),
    ...STATES[state](),
    copyBetween(FROM, TO, [4, 4]),
    ...texture(T2D, PLAIN, DESTINATION),
    gl.sample(T2D, {}),
  ],
});

function compressedOn(profile: Profile): EnumName[] {
  return copiedBlocks(profile).map(({ name }) => name);
}

/** Steps that have a compressed texture of three by two blocks, and a plain one of as many texels. */
function withBlocks(
  context: Context,
  name: EnumName,
  rest: (across: number, up: number, plain: Format) => Step[],
): Step[] | string {
  const format = COMPRESSED_FORMATS.get(name)!;
  if (!hasCompressedFormat(context, format)) return format.availability.name;
  const [across, up] = format.block;
  const plain = formatNamed(format.bytes === 8 ? 'RG32UI' : 'RGBA32UI');
  return [
    ...texture(T2D, NEAREST, 'blocks'),
    storage(T2D, name, [3 * across, 2 * up], 1),
    ...oneImage(SOURCE, encodingOf(plain), [3, 2]),
    copyBetween(FROM, BLOCKS, [3, 2]),
    ...rest(across, up, plain),
  ];
}

const BLOCKS = { label: 'blocks', target: T2D } as const;

export const betweenBlocks = sweep({
  name: 'copies/between/blocks',
  description: 'Texels become blocks, blocks move within their class, and blocks become texels, with no bit changed.',
  profiles,
  quick: [],
  rows: (profile) => cross({ format: compressedOn(profile) }),
  requirements: ['copy.between.blocks'],
  steps: ({ format }, context) =>
    withBlocks(context, format, (across, up, plain) => {
      const { viewClass } = COMPRESSED_FORMATS.get(format)!;
      const twin = [...COMPRESSED_FORMATS.values()].find(
        (one) => one.name !== format && one.viewClass === viewClass && hasCompressedFormat(context, one),
      );
      const second = { label: 'second', target: T2D } as const;
      return [
        copyBetween({ ...FROM, at: [0, 0] }, { ...BLOCKS, at: [across, up] }, [1, 1]),
        ...texture(T2D, NEAREST, 'second'),
        storage(T2D, twin?.name ?? format, [4 * across, 4 * up], 1),
        copyBetween({ ...BLOCKS, at: [across, 0] }, { ...second, at: [2 * across, up] }, [2 * across, 2 * up]),
        ...oneImage(DESTINATION, encodingOf(plain), [4, 4]),
        copyBetween({ ...second, at: [2 * across, up] }, { ...TO, at: [1, 2] }, [2 * across, 2 * up]),
        gl.sample(T2D, {}),
      ];
    }),
});

export const betweenBlockRules = sweep({
  name: 'copies/between/block-rules',
  description: 'A copy takes whole blocks, inside the image, to or from texels of the same size.',
  profiles,
  quick: [],
  rows: (profile) => cross({ format: compressedOn(profile) }),
  requirements: ['copy.between.blocks'],
  steps: ({ format }, context) =>
    withBlocks(context, format, (across, up, plain) => [
      ...oneImage(DESTINATION, encodingOf(plain), [4, 4]),
      copyBetween({ ...BLOCKS, at: [1, 0] }, TO, [across, up]),
      copyBetween({ ...BLOCKS, at: [0, 2] }, TO, [across, up]),
      copyBetween(BLOCKS, TO, [across + 1, up]),
      copyBetween(BLOCKS, TO, [across, up - 1]),
      copyBetween(BLOCKS, TO, [4 * across, up]),
      copyBetween(BLOCKS, { ...TO, at: [3, 0] }, [2 * across, up]),
      copyBetween(FROM, { ...BLOCKS, at: [2, 0] }, [1, 1]),
      copyBetween(FROM, { ...BLOCKS, at: [0, up] }, [1, 2]),
      gl.sample(T2D, {}),
      ...(['RGBA8UI', plain.bytes === 8 ? 'RGBA32UI' : 'RG32UI', 'DEPTH32F_STENCIL8'] as const).flatMap((name) => [
        upload(T2D, encodingOf(formatNamed(name)), [4, 4], { pixels: null }),
        copyBetween(BLOCKS, TO, [across, up]),
        copyBetween(TO, BLOCKS, [1, 1]),
      ]),
    ]),
});
