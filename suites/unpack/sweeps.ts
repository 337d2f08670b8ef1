// All unpack state, from client memory and from buffers.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { ARRAYS, byteLength } from '../../gl/pixels.js';
import type { Profile } from '../../gl/profiles.js';
import { pixelStoreHas } from '../../model/calls/pixel-store.js';
import { Context } from '../../model/context.js';
import { PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import { INITIAL_UNPACK } from '../../model/formats/unpack.js';
import { PLAIN_RGB, PLAIN_RGBA, extensionsOfTriple, groupSizes, layouts } from '../framework/encodings.js';
import { texelSizes } from '../framework/encodings.js';
import { FACES, bindingFor } from '../framework/names.js';
import { survey } from '../framework/observe.js';
import { DESKTOP_GL, MODERN, isEs2, keysOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { SOURCES, fromBuffer, sourced, sourcesOn } from '../framework/sources.js';
import type { Source, Unpack } from '../framework/sources.js';
import { CUBE, MIPMAPPED, PLAIN, RECTANGLE, RGBA, T2D, UNPACK_BUFFER, atLevel } from '../framework/steps.js';
import { chain, dataFor, encoding, gl, look, store, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

export const alignment = sweep({
  name: 'unpack/alignment',
  description: 'The rows of each layout are padded to each alignment.',
  quick: [['format'], ['type']],
  rows: (profile) => cross({ triple: layouts(profile) }),
  requirements: ['teximage.unpack.alignment'],
  extensions: extensionsOfTriple,
  steps: ({ triple }) => [
    ...texture(T2D, PLAIN),
    // An odd width leaves a different padding under each alignment that pads at all.
    ...[8, 1, 2, 4].flatMap((UNPACK_ALIGNMENT, seed) => [
      ...store({ UNPACK_ALIGNMENT }),
      upload(T2D, triple, [triple.type === 'UNSIGNED_BYTE' && triple.format.startsWith('RGB') ? 3 : 9, 3], {
        seed,
        unpack: { UNPACK_ALIGNMENT },
      }),
      ...look(T2D),
    ]),
  ],
});

export const widths = sweep({
  name: 'unpack/widths',
  description: 'Rows of every remainder are padded to each alignment.',
  rows: (profile) => cross({ internalformat: texelSizes(profile), alignment: [1, 2, 4, 8] }),
  requirements: ({ internalformat }) => [
    internalformat === PLAIN_RGB ? 'teximage.unpack.rgb-skew' : 'teximage.unpack.alignment',
  ],
  steps: ({ internalformat: as, alignment: UNPACK_ALIGNMENT }) => {
    const unpack = { UNPACK_ALIGNMENT };
    return [
      ...texture(T2D, PLAIN),
      ...store(unpack),
      ...[1, 2, 3, 4, 5, 6, 7, 8, 67, 261].flatMap((width) => [
        upload(T2D, as, [width, 3], { unpack, seed: width }),
        ...look(T2D),
      ]),
    ];
  },
});

const SUBRECTS: Record<string, Unpack> = {
  tight: { UNPACK_ALIGNMENT: 1 },
  'row-length': { UNPACK_ROW_LENGTH: 7 },
  'skip-rows': { UNPACK_SKIP_ROWS: 2 },
  'skip-pixels': { UNPACK_ROW_LENGTH: 8, UNPACK_SKIP_PIXELS: 3 },
  all: { UNPACK_ROW_LENGTH: 9, UNPACK_SKIP_ROWS: 1, UNPACK_SKIP_PIXELS: 2, UNPACK_ALIGNMENT: 8 },
  'equal-length': { UNPACK_ROW_LENGTH: 5, UNPACK_SKIP_ROWS: 1, UNPACK_ALIGNMENT: 1 },
  // WebGL refuses the next two.
  'short-rows': { UNPACK_ROW_LENGTH: 2 },
  'skip-only': { UNPACK_SKIP_PIXELS: 1 },
  'long-rows': { UNPACK_ROW_LENGTH: 300, UNPACK_SKIP_PIXELS: 270, UNPACK_ALIGNMENT: 2 },
  'far-rows': { UNPACK_SKIP_ROWS: 300 },
  'wide-pitch': { UNPACK_ROW_LENGTH: 16411 },
  // Only a 3D upload heeds these.
  images: { UNPACK_IMAGE_HEIGHT: 7, UNPACK_SKIP_IMAGES: 2 },
};

function settingOnly(context: Context, unpack: Unpack): string | undefined {
  return keysOf(unpack).find((pname) => !pixelStoreHas(context, pname));
}

function restore(unpack: Unpack): Step[] {
  return keysOf(unpack).map((pname) => gl.pixelStorei(pname, INITIAL_UNPACK[pname]));
}

function subrectRequirement(profile: Profile, source: Source): string {
  return isEs2(profile) ? 'extension.formats' : source === 'buffer' ? 'teximage.pbo.source' : 'teximage.unpack.subrect';
}

const PLACES: Record<
  string,
  { target: EnumName; level: number; size: readonly number[]; profiles?: readonly Profile[] }
> = {
  '2d': { target: T2D, level: 0, size: [5, 3] },
  level: { target: T2D, level: 1, size: [2, 2] },
  face: { target: 'TEXTURE_CUBE_MAP_POSITIVE_Z', level: 0, size: [2, 2] },
  rectangle: { target: RECTANGLE, level: 0, size: [5, 3], profiles: DESKTOP_GL },
  layers: { target: 'TEXTURE_1D_ARRAY', level: 0, size: [5, 3], profiles: DESKTOP_GL },
};

export const subrects = sweep({
  name: 'unpack/subrects',
  description: 'Row length and skips pick a rectangle out of the data, until they are put back.',
  quick: [['state', 'source'], ['place', 'source'], ['internalformat']],
  rows: (profile) =>
    cross({
      state: keysOf(SUBRECTS),
      source: SOURCES,
      internalformat: texelSizes(profile),
      place: keysOn(profile, PLACES),
    })
      .filter(({ state, source }) => profile !== 'webgl1' || (state === 'tight' && source === 'memory'))
      .filter(({ place, internalformat }) => place === '2d' || internalformat === PLAIN_RGB),
  requirements: ({ state, source }, profile) => [
    state === 'tight' && source === 'memory' ? 'teximage.unpack.alignment' : subrectRequirement(profile, source),
  ],
  steps: ({ state, source, internalformat: as, place }, context) => {
    const unpack = SUBRECTS[state]!;
    const { target, level, size } = PLACES[place]!;
    const binding = bindingFor(target);
    return (
      settingOnly(context, unpack) ?? [
        ...texture(binding, level > 0 ? MIPMAPPED : PLAIN),
        ...chain(
          binding,
          as,
          size.map((extent) => extent << level),
          { levels: level > 0 ? undefined : 1 },
        ),
        ...store(unpack),
        ...sourced(source, target, as, size, unpack, level),
        gl.sample(binding, { ...atLevel(level), face: 4 }),
        // The state must stop applying as soon as it is put back.
        ...restore(unpack),
        upload(target, as, size, { level, seed: 51 }),
        gl.sample(binding, { ...atLevel(level), face: 4 }),
      ]
    );
  },
});

export const largeSubrects = sweep({
  name: 'unpack/large',
  description: 'Large images, which take other paths through a driver, heed the same state.',
  rows: (profile) => cross({ source: sourcesOn(profile), internalformat: [PLAIN_RGBA, PLAIN_RGB] }),
  requirements: ({ source }, profile) => [
    isEs2(profile) ? 'teximage.unpack.alignment' : subrectRequirement(profile, source),
  ],
  steps: ({ source, internalformat: as }, context) => {
    const unpack = isEs2(context.profile)
      ? { UNPACK_ALIGNMENT: 8 }
      : { UNPACK_ALIGNMENT: 8, UNPACK_ROW_LENGTH: 611, UNPACK_SKIP_ROWS: 3, UNPACK_SKIP_PIXELS: 5 };
    const size = [601, 590];
    return context.limit('MAX_TEXTURE_SIZE') < size[0]!
      ? `a texture size of ${size[0]}`
      : [...texture(T2D, PLAIN), ...store(unpack), ...sourced(source, T2D, as, size, unpack), ...survey(T2D, size)];
  },
});

export const farOffsets = sweep({
  name: 'unpack/far-offsets',
  description: 'An offset into a buffer may need more than 16 or 20 bits.',
  profiles: MODERN,
  rows: () => cross({ offset: [2 ** 16 + 4, 2 ** 20 + 3] }),
  requirements: ['teximage.pbo.source'],
  steps: ({ offset }) => [...texture(T2D, PLAIN), ...fromBuffer(T2D, RGBA, [5, 3], {}, offset), ...look(T2D)],
});

export const subrectFormats = sweep({
  name: 'unpack/subrect-formats',
  description: 'Each layout is read from a rectangle within memory, and within a buffer.',
  profiles: MODERN,
  quick: [['format'], ['type'], ['source']],
  rows: (profile) => cross({ triple: layouts(profile), source: SOURCES }),
  requirements: ({ source }, profile) => [subrectRequirement(profile, source)],
  extensions: extensionsOfTriple,
  steps: ({ triple, source }) => {
    const unpack = SUBRECTS.all!;
    return [
      ...texture(T2D, PLAIN),
      ...(source === 'buffer' ? [...fromBuffer(T2D, triple, [5, 3], {}, 1), ...look(T2D)] : []),
      ...store(unpack),
      ...sourced(source, T2D, triple, [5, 3], unpack),
      ...look(T2D),
    ];
  },
});

export const bufferBounds = sweep({
  name: 'unpack/buffer-bounds',
  description: 'The last byte of a buffer may be read and no more, from an offset that suits the type.',
  profiles: MODERN,
  rows: (profile) => cross({ triple: groupSizes(profile), state: ['initial', 'all'] }),
  requirements: ['teximage.pbo.invalid'],
  extensions: extensionsOfTriple,
  steps: ({ triple, state }, context) => {
    const unpack = SUBRECTS[state] ?? {};
    const { bytes } = PIXEL_TYPES.get(triple.type)!;
    const data = dataFor(triple, [3, 3], { unpack, tight: true });
    const at = (offset: number, size = [3, 3]): Step => upload(T2D, triple, size, { pixels: { offset } });
    return [
      ...texture(T2D, PLAIN),
      ...store(unpack),
      gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
      gl.bufferData(UNPACK_BUFFER, data),
      // Natively, null is offset 0.
      context.webgl ? at(0) : upload(T2D, triple, [3, 3], { pixels: null }),
      at(bytes),
      at(0, [3, 4]),
      at(byteLength(data), [1, 1]),
      at(2 ** 30),
      ...[1, 2].filter((offset) => offset < Math.min(bytes, 4)).map((offset) => at(offset, [1, 1])),
      gl.bufferData(UNPACK_BUFFER, { array: 'Uint8Array', values: [1], length: byteLength(data) - 1 }),
      at(0),
      ...look(T2D),
    ];
  },
});

export const swapBytes = sweep({
  name: 'unpack/swap-bytes',
  description: 'The bytes of each layout are swapped, in memory and in a buffer.',
  profiles: DESKTOP_GL,
  quick: [['type'], ['source']],
  rows: (profile) => cross({ triple: layouts(profile), source: SOURCES }),
  requirements: ['teximage.format.desktop'],
  extensions: extensionsOfTriple,
  steps: ({ triple, source }) => {
    const unpack = { UNPACK_SWAP_BYTES: 1, UNPACK_LSB_FIRST: 1 };
    return [
      ...texture(T2D, PLAIN),
      ...store(unpack),
      ...sourced(source, T2D, triple, [5, 3], unpack),
      // Swapping is not defined for this type. The call must succeed, and leave nothing behind for the next one.
      ...(triple.type === 'FLOAT_32_UNSIGNED_INT_24_8_REV' ? [...restore(unpack), upload(T2D, triple, [5, 3])] : []),
      ...look(T2D),
    ];
  },
});

export const swappedFace = sweep({
  name: 'unpack/swapped-face',
  description: 'The order of bytes in memory has no say in how a face is stored, so it still fits the others.',
  profiles: DESKTOP_GL,
  rows: () => cross({ type: ['UNSIGNED_SHORT_5_6_5'] }),
  requirements: ['teximage.format.desktop'],
  steps: ({ type }) => {
    const as = encoding('RGB', 'RGB', type);
    return [
      ...texture(CUBE, PLAIN),
      ...chain(CUBE, as, [2, 2], { levels: 1 }),
      ...store({ UNPACK_SWAP_BYTES: 1 }),
      upload(FACES[3]!, as, [2, 2], { seed: 20 }),
      ...look(CUBE),
    ];
  },
});

export const addresses = sweep({
  name: 'unpack/addresses',
  description: "Client memory need not start on any boundary beyond its own type's.",
  rows: (profile) => cross({ internalformat: texelSizes(profile), elements: [1, 3] }),
  requirements: ['teximage.data.order'],
  steps: ({ internalformat: as, elements }) => {
    const data = dataFor(as, [19, 3]);
    const byteOffset = elements * ARRAYS[data.array].BYTES_PER_ELEMENT;
    return [...texture(T2D, PLAIN), upload(T2D, as, [19, 3], { pixels: { ...data, byteOffset } }), ...look(T2D)];
  },
});

export const unpackSettings = sweep({
  name: 'unpack/settings',
  description: 'Each piece of unpack state reads back, and keeps its value when a new one is refused.',
  rows: () =>
    cross({ pname: keysOf(INITIAL_UNPACK) }).filter(({ pname }) => pname !== 'UNPACK_COLORSPACE_CONVERSION_WEBGL'),
  requirements: ['teximage.unpack.state'],
  steps: ({ pname }, context) => {
    const query = pixelStoreHas(context, pname) ? [gl.getParameter(pname)] : [];
    const values = /SWAP|LSB|WEBGL/.test(pname) ? [1, 0] : [2, 3, 0, -1, 16, 8, 1];
    const after = pname === 'UNPACK_ALIGNMENT' ? [] : restore({ [pname]: 0 });
    const unpack = pname === 'UNPACK_ALIGNMENT' ? { UNPACK_ALIGNMENT: 1 } : {};
    return [
      ...query,
      ...values.flatMap((value) => [gl.pixelStorei(pname, value), ...query]),
      ...after,
      ...texture(T2D, PLAIN),
      upload(T2D, RGBA, [3, 3], { unpack }),
      ...query,
      ...look(T2D),
    ];
  },
});
