// Reading plain pixels back: every format, target and piece of pack state.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Pixels } from '../../gl/pixels.js';
import { TARGETS } from '../../gl/targets.js';
import { hasDepth, isColor, isInteger } from '../../model/formats/internal-formats.js';
import type { Format } from '../../model/formats/internal-formats.js';
import { DESKTOP_FORMATS, DESKTOP_TYPES, isFloatType, packingMatches } from '../../model/formats/pixel-types.js';
import { isDepthStencilType } from '../../model/formats/pixel-types.js';
import type { PixelFormat } from '../../model/formats/pixel-types.js';
import { coreTriples, groupSizes } from '../framework/encodings.js';
import { RGB8, RGBA8, kindsFor } from '../framework/format-kinds.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { LABEL, PACK_BUFFER, SIZES, innerBox, packBuffer, packWith, packedBytes } from '../framework/read-back.js';
import { readLevel, room, wholeSize } from '../framework/read-back.js';
import type { Client, PackState, ReadTarget } from '../framework/read-back.js';
import { cross, keysOf } from '../framework/rows.js';
import { extentsOf } from '../framework/spelling.js';
import {
  CUBE,
  NEAREST,
  T2D,
  chain,
  dataFor,
  encoding,
  gl,
  imageTargets,
  set,
  texture,
  upload,
} from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

function formatsFor(stored: Format): PixelFormat[] {
  return DESKTOP_FORMATS.filter(({ aspect, integer, name }) => {
    if (isColor(stored)) return aspect === 'color' && integer === isInteger(stored);
    return name === stored.base || (aspect !== 'color' && hasDepth(stored) && stored.channels.length === 2);
  });
}

function typesFor({ name, integer }: PixelFormat): EnumName[] {
  return DESKTOP_TYPES.filter(
    (type) =>
      packingMatches(type, name) &&
      !(integer && isFloatType(type)) &&
      (name !== 'DEPTH_STENCIL' || isDepthStencilType(type)),
  ).map((type) => type.name);
}

export const conversions = sweep({
  name: 'reading/conversions',
  description: 'Each internal format is read back in each format that suits it, with every type.',
  profiles: DESKTOP_GL,
  quick: [['format']],
  rows: (profile) =>
    cross({
      internalformat: coreTriples(profile).map((triple) => ({ ...triple, label: triple.internalformat })),
    }).expand(({ internalformat }) => ({
      format: [...formatsFor(internalformat.effective).map(({ name }) => name), 'each'],
    })),
  requirements: ['read.conversion'],
  steps: ({ internalformat, format }) => [
    ...texture(T2D),
    upload(T2D, internalformat, [7, 3], { boundaries: true }),
    ...formatsFor(internalformat.effective).flatMap((own) =>
      typesFor(own)
        // A float cannot hold the largest 32-bit integers, so those types take other paths and get a case of their own.
        .filter((type) => (type === 'INT' || type === 'UNSIGNED_INT' ? 'each' : own.name) === format)
        .map((type) => gl.getTexImage(T2D, 0, own.name, type, room(packedBytes({ format: own.name, type }, [7, 3])))),
    ),
  ],
});

const READERS = ['getTexImage', 'getTextureImage', 'getTextureSubImage'] as const;

interface Reading {
  target: ReadTarget;
  reader: (typeof READERS)[number] | 'getnTexImage';
  as: Client;
  level?: number;
  pack?: PackState;
  toBuffer?: boolean;
}

/** So far into a pack buffer, and so far from its end. */
const MARGIN = 24;

function reads({ target, reader, as, level = 0, pack, toBuffer }: Reading): Step[] {
  const { format, type } = as;
  const whole = wholeSize(target, SIZES[target], level);
  const box = innerBox(whole);
  const byName = reader === 'getTextureImage' || reader === 'getTextureSubImage';
  const dimensions = SIZES[target].length === 3 || (target === CUBE && byName) ? 3 : 2;
  const bytes = packedBytes(as, (reader === 'getTextureSubImage' ? box.slice(3) : whole).slice(0, dimensions), pack);
  const to: Pixels = toBuffer ? { offset: MARGIN } : room(bytes);
  const calls = {
    getTexImage: () => imageTargets(target).map((face) => gl.getTexImage(face, level, format, type, to)),
    getnTexImage: () => imageTargets(target).map((face) => gl.getnTexImage(face, level, format, type, bytes, to)),
    getTextureImage: () => [gl.getTextureImage(LABEL, level, format, type, bytes, to)],
    getTextureSubImage: () => [gl.getTextureSubImage(LABEL, level, ...box, format, type, bytes, to)],
  };
  return [
    // A call that names its texture must not read the one that is bound.
    ...(byName ? [gl.bindTexture(target, 'other')] : []),
    ...packWith(pack ?? {}),
    ...(toBuffer ? packBuffer(bytes + 2 * MARGIN) : []),
    ...calls[reader](),
  ];
}

export const targets = sweep({
  name: 'reading/targets',
  description: 'Each call reads two levels of each target and kind of format.',
  profiles: DESKTOP_GL,
  quick: [['target', 'reader'], ['internalformat']],
  rows: () =>
    cross({ target: keysOf(SIZES) })
      .expand(({ target }) => ({ internalformat: kindsFor(target) }))
      .cross({ reader: READERS })
      .concat(cross({ target: [T2D, CUBE, 'TEXTURE_3D'], internalformat: [RGB8], reader: ['getnTexImage'] })),
  requirements: ({ reader }) => [reader === 'getTextureSubImage' ? 'read.region' : 'read.image'],
  steps: ({ target, internalformat: as, reader }) => {
    const levels = TARGETS[target].mipmapped ? [0, 1] : [0];
    return [
      ...texture(target, {}, LABEL),
      ...chain(target, as, SIZES[target], { levels: levels.length }),
      ...levels.flatMap((level) => reads({ target, reader, as, level })),
    ];
  },
});

const PACKS = {
  initial: {},
  'alignment-1': { PACK_ALIGNMENT: 1 },
  'alignment-2': { PACK_ALIGNMENT: 2 },
  'alignment-8': { PACK_ALIGNMENT: 8 },
  'row-length': { PACK_ROW_LENGTH: 10 },
  'skip-pixels': { PACK_ROW_LENGTH: 10, PACK_SKIP_PIXELS: 3 },
  'skip-rows': { PACK_SKIP_ROWS: 2 },
  'image-height': { PACK_IMAGE_HEIGHT: 7 },
  'skip-images': { PACK_SKIP_IMAGES: 2 },
  'swap-bytes': { PACK_SWAP_BYTES: 1 },
  'lsb-first': { PACK_LSB_FIRST: 1 },
  unpack: { UNPACK_ROW_LENGTH: 10, UNPACK_SKIP_ROWS: 1, UNPACK_ALIGNMENT: 8, UNPACK_SWAP_BYTES: 1 },
  all: {
    PACK_ALIGNMENT: 8,
    PACK_ROW_LENGTH: 9,
    PACK_SKIP_PIXELS: 1,
    PACK_SKIP_ROWS: 1,
    PACK_IMAGE_HEIGHT: 6,
    PACK_SKIP_IMAGES: 1,
  },
} satisfies Record<string, PackState>;

function packOnly(state: PackState): PackState {
  return Object.fromEntries(Object.entries(state).filter(([pname]) => pname.startsWith('PACK_')));
}

function packedRead(reading: Reading, state: PackState): Step[] {
  const pack = packOnly(state);
  return [...(Object.keys(pack).length > 0 ? [] : packWith(state)), ...reads({ ...reading, pack })];
}

export const packState = sweep({
  name: 'reading/pack',
  description: 'Each piece of pack state places the pixels of each target, in client memory and in a buffer.',
  profiles: DESKTOP_GL,
  quick: [
    ['pack', 'reader'],
    ['target', 'to'],
  ],
  rows: () =>
    cross({
      // Every setting bears on the first.
      target: [...new Set<ReadTarget>(['TEXTURE_3D', ...keysOf(SIZES)])],
      pack: keysOf(PACKS),
      to: ['memory', 'buffer'],
      reader: ['getTextureImage', 'getTextureSubImage'],
    })
      .filter(({ target, pack }) => target !== 'TEXTURE_1D' || !('PACK_SKIP_ROWS' in PACKS[pack]))
      // A driver that spaces these rows as images would write past the buffer, into its own heap.
      .filter(
        ({ target, pack, to }) =>
          target !== 'TEXTURE_1D_ARRAY' || to === 'memory' || !('PACK_IMAGE_HEIGHT' in PACKS[pack]),
      ),
  requirements: ({ to }) => ['teximage.pack.state', ...(to === 'buffer' ? ['read.buffer'] : [])],
  steps: ({ target, pack, to, reader }) => {
    // A byte that is widened to an integer only repeats, and so looks the same when swapped.
    const as = pack === 'swap-bytes' ? ({ format: 'RGB', type: 'FLOAT' } as const) : RGB8;
    return [
      ...texture(target, {}, LABEL),
      ...chain(target, RGB8, SIZES[target], { levels: 1 }),
      ...packedRead({ target, reader, as, toBuffer: to === 'buffer' }, PACKS[pack]),
    ];
  },
});

export const packedGroups = sweep({
  name: 'reading/groups',
  description: 'Pack state places groups of each size, read in the layout in which they were uploaded.',
  profiles: DESKTOP_GL,
  quick: [['pack', 'to']],
  rows: (profile) =>
    cross({ triple: groupSizes(profile), pack: ['alignment-1', 'swap-bytes', 'all'], to: ['memory', 'buffer'] }).filter(
      ({ triple, pack }) => pack !== 'swap-bytes' || triple.type !== 'FLOAT_32_UNSIGNED_INT_24_8_REV',
    ),
  requirements: ['teximage.pack.state'],
  steps: ({ triple, pack, to }) => [
    ...texture(T2D),
    upload(T2D, triple, SIZES[T2D]),
    ...reads({ target: T2D, reader: 'getTexImage', as: triple, pack: PACKS[pack], toBuffer: to === 'buffer' }),
  ],
});

/** An image, and a layout that it is read in. Each takes code of its own in a driver. */
const CONVERSIONS = {
  depth: [encoding('DEPTH24_STENCIL8', 'DEPTH_STENCIL', 'UNSIGNED_INT_24_8'), 'DEPTH_COMPONENT', 'UNSIGNED_SHORT'],
  stencil: [encoding('DEPTH24_STENCIL8', 'DEPTH_STENCIL', 'UNSIGNED_INT_24_8'), 'STENCIL_INDEX', 'UNSIGNED_BYTE'],
  'depth-stencil': [
    encoding('DEPTH32F_STENCIL8', 'DEPTH_STENCIL', 'FLOAT_32_UNSIGNED_INT_24_8_REV'),
    'DEPTH_STENCIL',
    'UNSIGNED_INT_24_8',
  ],
  clamped: [encoding('RGBA16F', 'RGBA', 'HALF_FLOAT'), 'RGB', 'UNSIGNED_SHORT'],
  integers: [encoding('RG16I', 'RG_INTEGER', 'SHORT'), 'BGR_INTEGER', 'INT'],
  unchanged: [encoding('RG16', 'RG', 'UNSIGNED_SHORT'), 'RG', 'UNSIGNED_SHORT'],
} as const;

export const packedConversions = sweep({
  name: 'reading/pack-conversions',
  description: 'Each kind of conversion reads its own region of each target, and obeys the pack state.',
  profiles: DESKTOP_GL,
  quick: [['conversion'], ['pack']],
  rows: () =>
    cross({
      conversion: keysOf(CONVERSIONS),
      target: ['TEXTURE_2D_ARRAY', T2D, 'TEXTURE_1D_ARRAY'],
      pack: ['all', 'skip-pixels', 'swap-bytes'],
      to: ['memory', 'buffer'],
    }).filter(({ target, pack }) => target !== 'TEXTURE_1D_ARRAY' || pack !== 'all'),
  requirements: ['read.conversion', 'teximage.pack.state'],
  steps: ({ conversion, target, pack, to }) => {
    const [image, format, type] = CONVERSIONS[conversion];
    const reading = { target, as: { format, type }, pack: PACKS[pack], toBuffer: to === 'buffer' };
    return [
      ...texture(target, {}, LABEL),
      upload(target, image, SIZES[target], { boundaries: conversion === 'clamped' }),
      ...(['getTexImage', 'getTextureSubImage'] as const).flatMap((reader) => reads({ ...reading, reader })),
    ];
  },
});

const patch = (): Step =>
  gl.texSubImage2D(T2D, 0, 1, 2, 3, 2, 'RGBA', 'UNSIGNED_BYTE', dataFor(RGBA8, [3, 2], { seed: 9 }));

const EVENTS = {
  draw: () => [gl.sample(T2D, {})],
  patch: () => [patch()],
  redefinition: () => [upload(T2D, RGB8, [8, 4], { seed: 5 })],
  rendering: () => [gl.clearTexels(T2D, 0, [1, 0, 1, 0])],
  mipmaps: () => [gl.generateMipmap(T2D)],
  swizzle: () => set(T2D, { SWIZZLE_R: 'BLUE', SWIZZLE_A: 'ZERO' }),
  'base-level': () => set(T2D, { BASE_LEVEL: 1 }),
  'stray-level': () => [upload(T2D, RGB8, [3, 3], { level: 1 })],
  'packed-draw': () => [
    ...packWith(PACKS.all),
    ...packBuffer(16),
    gl.sample(T2D, {}),
    gl.bindBuffer(PACK_BUFFER, null),
    ...packWith(Object.fromEntries(Object.keys(PACKS.all).map((pname) => [pname, pname === 'PACK_ALIGNMENT' ? 4 : 0]))),
  ],
} satisfies Record<string, () => Step[]>;

export const history = sweep({
  name: 'reading/history',
  description: 'A read gives what the level holds after each two events, whatever the parameters are.',
  profiles: DESKTOP_GL,
  quick: [['second']],
  rows: () => cross({ first: keysOf(EVENTS), second: keysOf(EVENTS) }),
  requirements: ['read.image'],
  steps: ({ first, second }) => [
    ...texture(T2D, NEAREST),
    upload(T2D, RGBA8, [8, 4]),
    ...[first, second].flatMap((event) => [...EVENTS[event](), readLevel(RGBA8, [8, 4])]),
  ],
});

export const sizes = sweep({
  name: 'reading/sizes',
  description: 'Empty, thin and large images are read whole.',
  profiles: DESKTOP_GL,
  rows: () =>
    cross({
      size: ['0x0', '0x3', '3x0', '1x1', '1x67', '1031x1', '131x70', '16x5', '64x3'],
      internalformat: [RGBA8, RGB8],
    }),
  requirements: ['read.image'],
  steps: ({ size, internalformat }) => [
    ...texture(T2D),
    upload(T2D, internalformat, extentsOf(size)),
    readLevel(internalformat, extentsOf(size)),
  ],
});
