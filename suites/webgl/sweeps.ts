// WebGL's own rules on arrays, flags and DOM images.
import { PIXEL_FORMATS } from '../../model/formats/pixel-types.js';
import { takesImageSource } from '../../model/calls/dom-source.js';
import type { Step } from '../../gl/calls.js';
import { CUBE_FACES } from '../../gl/enums.js';
import { ARRAYS, elementCount } from '../../gl/pixels.js';
import type { ArrayName, ImageSource } from '../../gl/pixels.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { directTriples, tripleParameters, uniqueBy } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import type { Family, Variant } from '../framework/family.js';
import { CUBE, MIPMAPPED, PLAIN, RGB, RGBA, T2D, UNPACK_BUFFER } from '../framework/steps.js';
import { atLevel, chain, dataFor, encoding, gl, look, store, texture, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { layouts, preceded } from '../unpack/sweeps.js';

function webglSweep(name: string, variants: (profile: Profile) => Iterable<Variant>): Family {
  return sweep(`webgl/${name}`, (profile) => (isWebgl(profile) ? variants(profile) : []));
}

export const viewTypes = webglSweep('view-types', function* (profile) {
  for (const triple of uniqueBy(directTriples(profile), ({ type, extensions }) => `${type} ${extensions.join()}`)) {
    yield {
      parameters: tripleParameters(triple),
      requirements: ['webgl.view.type'],
      extensions: triple.extensions,
      build: () => [
        ...texture(T2D),
        ...(Object.keys(ARRAYS) as ArrayName[]).map((array) =>
          upload(T2D, triple, [1, 1], { pixels: { array, values: [0], length: 32 } }),
        ),
      ],
    };
  }
});

export const viewSizes = webglSweep('view-sizes', function* (profile) {
  const states = profile === 'webgl2' ? ['initial', 'wide', 'subrect', 'offset'] : ['initial', 'wide'];
  const triples = uniqueBy(
    layouts(profile),
    ({ format, type }) => `${PIXEL_FORMATS.get(format)!.channels.length} ${type}`,
  );
  for (const { triple, state, data } of cross({ triple: triples, state: states, data: ['exact', 'short'] })) {
    const unpack =
      state === 'wide'
        ? { UNPACK_ALIGNMENT: 8 }
        : state === 'subrect'
          ? { UNPACK_ROW_LENGTH: 6, UNPACK_SKIP_ROWS: 1, UNPACK_SKIP_PIXELS: 2 }
          : {};
    yield {
      parameters: { ...tripleParameters(triple), state, data },
      requirements: ['webgl.view.size'],
      extensions: triple.extensions,
      build: () => {
        const tight = dataFor(triple, [3, 3], { unpack, tight: true });
        const exact = state === 'offset' ? { ...preceded(tight, 3), srcOffset: 3 } : tight;
        const tooShort = [elementCount(exact) - 1, 0].map((length) =>
          upload(T2D, triple, [3, 3], { pixels: { ...exact, length } }),
        );
        const uploads =
          data === 'exact'
            ? [upload(T2D, triple, [3, 3], { pixels: exact })]
            : [upload(T2D, triple, [3, 3], { unpack }), ...tooShort];
        return [...texture(T2D, PLAIN), ...store(unpack), ...uploads, ...look(T2D)];
      },
    };
  }
});

const FLAGS = {
  none: {},
  flip: { UNPACK_FLIP_Y_WEBGL: 1 },
  premultiply: { UNPACK_PREMULTIPLY_ALPHA_WEBGL: 1 },
  both: { UNPACK_FLIP_Y_WEBGL: 1, UNPACK_PREMULTIPLY_ALPHA_WEBGL: 1 },
};
const OFF = store({ UNPACK_FLIP_Y_WEBGL: 0, UNPACK_PREMULTIPLY_ALPHA_WEBGL: 0 });

function flagRequirement(flags: string): string {
  return flags === 'flip' ? 'webgl.unpack.flip-y' : 'webgl.unpack.premultiply';
}

export const flagFormats = webglSweep('flag-formats', function* (profile) {
  for (const { triple, flags } of cross({ triple: layouts(profile), flags: ['flip', 'premultiply'] })) {
    yield {
      parameters: { ...tripleParameters(triple), flags },
      requirements: [flagRequirement(flags)],
      extensions: triple.extensions,
      build: () => [
        ...texture(T2D, PLAIN),
        ...store(FLAGS[flags]),
        upload(T2D, triple, [7, 5], { boundaries: triple.type.startsWith('UNSIGNED') }),
        ...look(T2D),
      ],
    };
  }
});

export const flagPlaces = webglSweep('flag-places', function* () {
  for (const { flags, target, as, alignment } of cross({
    flags: ['flip', 'premultiply', 'both'],
    target: [T2D, CUBE],
    as: [RGBA, RGB],
    alignment: [1, 4, 8],
  })) {
    const unpack = { ...FLAGS[flags], UNPACK_ALIGNMENT: alignment };
    yield {
      parameters: { flags, target, internalformat: as.internalformat, alignment },
      requirements: [flagRequirement(flags)],
      build: () => [
        ...texture(target, MIPMAPPED),
        ...store(unpack),
        ...chain(target, as, target === T2D ? [2, 64] : [4, 4], { unpack }),
        ...OFF,
        ...[0, 1].flatMap((level) => look(target, atLevel(level))),
        ...chain(target, as, [2, 2], { unpack, seed: 30 }),
        ...look(target),
      ],
    };
  }
});

function source(kind: ImageSource['kind'], [width = 1, height = 1]: readonly number[], seed = 1): ImageSource {
  const { values } = dataFor(RGBA, [width, height], { seed });
  // Every other texel is opaque, which is where a canvas is lossless.
  const rgba = Array.from({ length: width * height * 4 }, (_, i) =>
    i % 8 === 3 ? 255 : Number(values[i % values.length]),
  );
  return { kind, width, height, rgba };
}

function fromSource(target: string, { internalformat, format, type }: Encoding, image: ImageSource, level = 0): Step {
  return gl.texImage2DFromSource(target, level, internalformat, format, type, image);
}

const KINDS = ['ImageData', 'canvas', 'OffscreenCanvas', 'image', 'ImageBitmap'] as const;
const NO_CONVERSION = store({ UNPACK_COLORSPACE_CONVERSION_WEBGL: 0 });

export const sourceFormats = webglSweep('source-formats', function* (profile) {
  const convertible = layouts(profile).filter(
    (triple) =>
      takesImageSource(triple.effective, triple.type) && (profile === 'webgl1' || triple.extensions.length === 0),
  );
  for (const { triple, kind } of cross({ triple: convertible, kind: KINDS })) {
    yield {
      parameters: { ...tripleParameters(triple), source: kind },
      requirements: ['webgl.source.upload'],
      extensions: triple.extensions,
      build: () => [
        ...texture(T2D, PLAIN),
        ...NO_CONVERSION,
        ...[FLAGS.none, FLAGS.both].flatMap((flags, seed) => [
          ...store(flags),
          fromSource(T2D, triple, source(kind, [5, 3], seed)),
          ...look(T2D),
        ]),
      ],
    };
  }
});

export const sourcePlaces = webglSweep('source-places', function* () {
  for (const { kind, flags, as } of cross({
    kind: KINDS,
    flags: ['none', 'flip', 'premultiply', 'both'],
    as: [RGBA, RGB],
  })) {
    yield {
      parameters: { source: kind, flags, internalformat: as.internalformat },
      requirements: [flags === 'none' ? 'webgl.source.upload' : flagRequirement(flags)],
      build: () => [
        ...texture(T2D, MIPMAPPED),
        ...texture(CUBE, PLAIN),
        ...NO_CONVERSION,
        // Alignment has no say over a DOM image.
        ...store({ ...FLAGS[flags], UNPACK_ALIGNMENT: 8 }),
        ...[4, 2, 1].map((extent, level) => fromSource(T2D, as, source(kind, [extent, extent], level), level)),
        ...CUBE_FACES.map((face, seed) => fromSource(face, as, source(kind, [3, 3], seed))),
        fromSource(CUBE_FACES[0]!, as, source(kind, [3, 2])),
        fromSource(T2D, as, source(kind, [1, 1]), -1),
        ...[0, 1].flatMap((level) => look(T2D, atLevel(level))),
        ...look(CUBE),
        ...texture(T2D, PLAIN),
        fromSource(T2D, as, source(kind, [37, 19])),
        ...look(T2D),
      ],
    };
  }
});

/** WebGL 2 takes a part of an image: its size from the call, and its corner from the unpack state. */
export const sourceParts = webglSweep('source-parts', function* (profile) {
  if (profile !== 'webgl2') return;
  const parts = {
    corner: {},
    inner: { UNPACK_SKIP_PIXELS: 2, UNPACK_SKIP_ROWS: 1 },
    // These have no say over a DOM image.
    last: { UNPACK_SKIP_PIXELS: 4, UNPACK_SKIP_ROWS: 3, UNPACK_ROW_LENGTH: 11, UNPACK_ALIGNMENT: 8 },
  };
  for (const { kind, part } of cross({ kind: KINDS, part: Object.entries(parts) })) {
    yield {
      parameters: { source: kind, part: part[0] },
      requirements: ['webgl.source.part'],
      build: () => [
        ...texture(T2D, PLAIN),
        ...NO_CONVERSION,
        ...store(part[1]),
        ...[RGBA, RGB, encoding('RG16F', 'RG', 'FLOAT')].flatMap((as, seed) => [
          fromSource(T2D, as, { ...source(kind, [7, 5], seed), part: [3, 2] }),
          ...look(T2D),
        ]),
      ],
    };
  }
});

export const badSources = webglSweep('bad-sources', function* (profile) {
  for (const kind of ['detached', 'closed', 'tainted', 'null'] as const) {
    yield {
      parameters: { source: kind },
      requirements: ['webgl.source.invalid'],
      build: () => [
        ...texture(T2D, PLAIN),
        upload(T2D, RGBA, [3, 3]),
        fromSource(T2D, RGBA, source(kind, [2, 2])),
        ...look(T2D),
      ],
    };
  }
  if (profile !== 'webgl2') return;
  const attempts = {
    source: [fromSource(T2D, RGBA, source('ImageData', [2, 2]))],
    array: [upload(T2D, RGBA, [2, 2])],
    null: [upload(T2D, RGBA, [2, 2], { pixels: null })],
    flip: [...store(FLAGS.flip), upload(T2D, RGBA, [2, 2], { pixels: { offset: 0 } })],
    premultiply: [...store(FLAGS.premultiply), upload(T2D, RGBA, [2, 2], { pixels: { offset: 0 } })],
  };
  for (const [name, steps] of Object.entries(attempts)) {
    yield {
      parameters: { source: `buffer-and-${name}` },
      requirements: ['webgl.pbo.overloads'],
      build: () => [
        ...texture(T2D, PLAIN),
        upload(T2D, RGBA, [3, 3]),
        gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
        gl.bufferData(UNPACK_BUFFER, dataFor(RGBA, [4, 4])),
        ...steps,
        ...look(T2D),
      ],
    };
  }
});

/** An extension's triples are refused until it is enabled, and taken from then on in the same context. */
export const enabling = webglSweep('enabling', function* (profile) {
  const extended = directTriples(profile).filter(({ extensions }) => extensions.length > 0);
  for (const { extensions } of uniqueBy(extended, (triple) => triple.extensions.join())) {
    const uploads = extended
      .filter((triple) => triple.extensions[0] === extensions[0])
      .map((triple) => upload(T2D, triple, [2, 2], { pixels: null }));
    yield {
      parameters: { extension: extensions[0] },
      requirements: ['extension.enable'],
      build: () => [...texture(T2D), ...uploads, gl.getExtension(extensions[0]!), ...uploads],
    };
  }
});
