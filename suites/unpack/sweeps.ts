// All unpack state, from client memory and from buffers.
import type { Context } from '../../model/context.js';
import type { Triple } from '../../model/formats/es-triples.js';
import { pixelStoreHas } from '../../model/calls/pixel-store.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import { INITIAL_UNPACK } from '../../model/formats/unpack.js';
import type { UnpackState } from '../../model/formats/unpack.js';
import type { Step } from '../../gl/calls.js';
import { CUBE_FACES, bindingOf } from '../../gl/enums.js';
import { ARRAYS, byteLength, elementCount } from '../../gl/pixels.js';
import type { PixelArray } from '../../gl/pixels.js';
import type { Profile } from '../../gl/profiles.js';
import { allTriples, directTriples, isEs2, takesData, tripleParameters, uniqueBy } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import { CUBE, MIPMAPPED, PLAIN, RECTANGLE, RGB, RGBA, T2D, UNPACK_BUFFER } from '../framework/steps.js';
import { atLevel, chain, dataFor, encoding, gl, look, store, texture, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { nameOf, survey, texelSizes } from '../uploads/sizes.js';

type Unpack = Partial<UnpackState>;

/** Every triple that a driver might copy as it is, and on desktop GL one conversion from each other layout. */
export function layouts(profile: Profile): Triple[] {
  const direct = directTriples(profile).filter(
    (triple) => takesData(profile, triple) && triple.effective.storage !== 'lossy',
  );
  const converted = allTriples(profile).filter(({ internalformat }) => /^RGBA(8|32UI)$/.test(internalformat));
  return uniqueBy([...direct, ...(profile === 'gl45' ? converted : [])], (triple) =>
    Object.values(tripleParameters(triple)).join(),
  );
}

/** The same data after `count` further elements. */
export function preceded(data: PixelArray, count: number): PixelArray {
  return { ...data, length: elementCount(data) + count };
}

function fromBuffer(
  target: string,
  as: Encoding,
  size: readonly number[],
  unpack: Unpack,
  groups: number,
  level = 0,
): Step[] {
  const { bytes, array } = PIXEL_TYPES.get(as.type)!;
  const offset = groups * bytes;
  const data = preceded(
    dataFor(as, size, { unpack, tight: true, seed: 3 + groups }),
    offset / ARRAYS[array].BYTES_PER_ELEMENT,
  );
  return [
    gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
    gl.bufferData(UNPACK_BUFFER, data),
    upload(target, as, size, { level, pixels: { offset } }),
    // The texture must not depend on the buffer any more.
    gl.bufferData(UNPACK_BUFFER, { array: 'Uint8Array', values: [0], length: byteLength(data) }),
    gl.bindBuffer(UNPACK_BUFFER, null),
  ];
}

export const alignment = sweep(
  'unpack/alignment',
  function* (profile) {
    for (const triple of layouts(profile)) {
      yield {
        parameters: tripleParameters(triple),
        requirements: ['teximage.unpack.alignment'],
        extensions: triple.extensions,
        build: () => [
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
      };
    }
  },
  ['format', 'type'],
);

export const widths = sweep('unpack/widths', function* (profile) {
  for (const { as, UNPACK_ALIGNMENT } of cross({ as: texelSizes(profile), UNPACK_ALIGNMENT: [1, 2, 4, 8] })) {
    const unpack = { UNPACK_ALIGNMENT };
    yield {
      parameters: { internalformat: nameOf(as), alignment: UNPACK_ALIGNMENT },
      requirements: [as === RGB ? 'teximage.unpack.rgb-skew' : 'teximage.unpack.alignment'],
      build: () => [
        ...texture(T2D, PLAIN),
        ...store(unpack),
        ...[1, 2, 3, 4, 5, 6, 7, 8, 67, 261].flatMap((width) => [
          upload(T2D, as, [width, 3], { unpack, seed: width }),
          ...look(T2D),
        ]),
      ],
    };
  }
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
  return Object.keys(unpack).find((pname) => !pixelStoreHas(context, pname));
}

function restore(unpack: Unpack): Step[] {
  return Object.keys(unpack).map((pname) => gl.pixelStorei(pname, INITIAL_UNPACK[pname as keyof UnpackState]));
}

function subrectRequirement(profile: Profile, source: string): string {
  return isEs2(profile) ? 'extension.formats' : source === 'buffer' ? 'teximage.pbo.source' : 'teximage.unpack.subrect';
}

export function sourced(
  source: string,
  target: string,
  as: Encoding,
  size: readonly number[],
  unpack: Unpack,
  level = 0,
): Step[] {
  return source === 'buffer'
    ? fromBuffer(target, as, size, unpack, 3, level)
    : [upload(target, as, size, { unpack, level, seed: 50 })];
}

export const SOURCES = ['memory', 'buffer'];

const PLACES: Record<string, { target: string; level: number; size: readonly number[] }> = {
  '2d': { target: T2D, level: 0, size: [5, 3] },
  level: { target: T2D, level: 1, size: [2, 2] },
  face: { target: CUBE_FACES[4]!, level: 0, size: [2, 2] },
  rectangle: { target: RECTANGLE, level: 0, size: [5, 3] },
  layers: { target: 'TEXTURE_1D_ARRAY', level: 0, size: [5, 3] },
};

export const subrects = sweep(
  'unpack/subrects',
  function* (profile) {
    const places = Object.keys(PLACES).slice(0, profile === 'gl45' ? undefined : 3);
    const states = Object.keys(SUBRECTS).slice(0, profile === 'webgl1' ? 1 : undefined);
    for (const { state, source, as, place } of cross({
      state: states,
      source: profile === 'webgl1' ? ['memory'] : SOURCES,
      as: texelSizes(profile),
      place: places,
    })) {
      if (place !== '2d' && as !== RGB) continue;
      const unpack = SUBRECTS[state]!;
      const { target, level, size } = PLACES[place]!;
      const binding = bindingOf(target);
      yield {
        parameters: { state, source, internalformat: nameOf(as), place },
        requirements: [
          state === 'tight' && source === 'memory' ? 'teximage.unpack.alignment' : subrectRequirement(profile, source),
        ],
        build: (context) =>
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
          ],
      };
    }
  },
  ['state source', 'place source', 'internalformat'],
);

/** Large images take other paths through a driver, which must heed the same state. */
export const largeSubrects = sweep('unpack/large', function* (profile) {
  for (const { source, as } of cross({ source: isEs2(profile) ? ['memory'] : SOURCES, as: [RGBA, RGB] })) {
    const unpack = isEs2(profile)
      ? { UNPACK_ALIGNMENT: 8 }
      : { UNPACK_ALIGNMENT: 8, UNPACK_ROW_LENGTH: 611, UNPACK_SKIP_ROWS: 3, UNPACK_SKIP_PIXELS: 5 };
    const size = [601, 590];
    yield {
      parameters: { source, internalformat: nameOf(as) },
      requirements: [isEs2(profile) ? 'teximage.unpack.alignment' : subrectRequirement(profile, source)],
      build: (context) =>
        context.limit('MAX_TEXTURE_SIZE') < size[0]!
          ? `a texture size of ${size[0]}`
          : [...texture(T2D, PLAIN), ...store(unpack), ...sourced(source, T2D, as, size, unpack), ...survey(T2D, size)],
    };
  }
});

/** Offsets past 16 and 20 bits. */
export const farOffsets = sweep('unpack/far-offsets', function* (profile) {
  if (isEs2(profile)) return;
  for (const offset of [2 ** 16 + 4, 2 ** 20 + 3]) {
    yield {
      parameters: { offset },
      requirements: ['teximage.pbo.source'],
      build: () => [...texture(T2D, PLAIN), ...fromBuffer(T2D, RGBA, [5, 3], {}, offset), ...look(T2D)],
    };
  }
});

export const subrectFormats = sweep(
  'unpack/subrect-formats',
  function* (profile) {
    if (isEs2(profile)) return;
    for (const { triple, source } of cross({ triple: layouts(profile), source: SOURCES })) {
      const unpack = SUBRECTS.all!;
      yield {
        parameters: { ...tripleParameters(triple), source },
        requirements: [subrectRequirement(profile, source)],
        extensions: triple.extensions,
        build: () => [
          ...texture(T2D, PLAIN),
          ...(source === 'buffer' ? [...fromBuffer(T2D, triple, [5, 3], {}, 1), ...look(T2D)] : []),
          ...store(unpack),
          ...sourced(source, T2D, triple, [5, 3], unpack),
          ...look(T2D),
        ],
      };
    }
  },
  ['format', 'type', 'source'],
);

/** The last byte of the buffer may be read and no more, from an offset that suits the type. */
export const bufferBounds = sweep('unpack/buffer-bounds', function* (profile) {
  if (isEs2(profile)) return;
  const triples = uniqueBy(
    layouts(profile),
    ({ format, type }) => `${PIXEL_FORMATS.get(format)!.channels.length} ${type}`,
  );
  for (const { triple, state } of cross({ triple: triples, state: ['initial', 'all'] })) {
    const unpack = SUBRECTS[state] ?? {};
    yield {
      parameters: { ...tripleParameters(triple), state },
      requirements: ['teximage.pbo.invalid'],
      extensions: triple.extensions,
      build: (context) => {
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
    };
  }
});

export const swapBytes = sweep(
  'unpack/swap-bytes',
  function* (profile) {
    if (profile !== 'gl45') return;
    for (const { triple, source } of cross({ triple: layouts(profile), source: SOURCES })) {
      const unpack = { UNPACK_SWAP_BYTES: 1, UNPACK_LSB_FIRST: 1 };
      yield {
        parameters: { ...tripleParameters(triple), source },
        requirements: ['teximage.format.desktop'],
        extensions: triple.extensions,
        build: () => [
          ...texture(T2D, PLAIN),
          ...store(unpack),
          ...sourced(source, T2D, triple, [5, 3], unpack),
          // Swapping is not defined for this type. The call must succeed, and leave nothing behind for the next one.
          ...(triple.type === 'FLOAT_32_UNSIGNED_INT_24_8_REV'
            ? [...restore(unpack), upload(T2D, triple, [5, 3])]
            : []),
          ...look(T2D),
        ],
      };
    }
  },
  ['type', 'source'],
);

/** The order of bytes in memory must have no say in how an image is stored, or it would not fit the others. */
export const swappedFace = sweep('unpack/swapped-face', function* (profile) {
  if (profile !== 'gl45') return;
  const as = encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5');
  yield {
    parameters: { type: as.type },
    requirements: ['teximage.format.desktop'],
    build: () => [
      ...texture(CUBE, PLAIN),
      ...chain(CUBE, as, [2, 2], { levels: 1 }),
      ...store({ UNPACK_SWAP_BYTES: 1 }),
      upload(CUBE_FACES[3]!, as, [2, 2], { seed: 20 }),
      ...look(CUBE),
    ],
  };
});

/** Client memory need not start on any boundary beyond its own type's. */
export const addresses = sweep('unpack/addresses', function* (profile) {
  for (const { as, elements } of cross({ as: texelSizes(profile), elements: [1, 3] })) {
    yield {
      parameters: { internalformat: nameOf(as), elements },
      requirements: ['teximage.data.order'],
      build: () => {
        const data = dataFor(as, [19, 3]);
        const byteOffset = elements * ARRAYS[data.array].BYTES_PER_ELEMENT;
        return [...texture(T2D, PLAIN), upload(T2D, as, [19, 3], { pixels: { ...data, byteOffset } }), ...look(T2D)];
      },
    };
  }
});

export const settings = sweep('unpack/settings', function* () {
  for (const pname of Object.keys(INITIAL_UNPACK).filter((name) => !name.includes('COLORSPACE'))) {
    yield {
      parameters: { pname },
      requirements: ['teximage.unpack.state'],
      build: (context) => {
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
    };
  }
});
