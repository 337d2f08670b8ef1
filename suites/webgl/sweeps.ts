// WebGL's own rules on arrays, flags and DOM images.
import type { Step } from '../../gl/calls.js';
import { ARRAYS, elementCount } from '../../gl/pixels.js';
import type { ImageSource } from '../../gl/pixels.js';
import type { Profile } from '../../gl/profiles.js';
import { takesImageSource } from '../../model/calls/dom-source.js';
import { PLAIN_RGB, PLAIN_RGBA, directTriples, extensionsOfTriple, groupSizes } from '../framework/encodings.js';
import { layouts, oneOfEach } from '../framework/encodings.js';
import { FACES } from '../framework/names.js';
import { MODERN, WEBGLS, keysOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { preceded } from '../framework/sources.js';
import type { Unpack } from '../framework/sources.js';
import { CUBE, MIPMAPPED, PLAIN, RGB, RGBA, T2D, UNPACK_BUFFER, atLevel, chain } from '../framework/steps.js';
import { dataFor, encoding, gl, look, store, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { NO_CONVERSION, fromSource, source } from '../sources/images.js';

export const viewTypes = sweep({
  name: 'webgl/view-types',
  description: 'Each type takes its own class of array and no other.',
  profiles: WEBGLS,
  rows: (profile) =>
    cross({
      triple: oneOfEach(
        `webgl/view-types ${profile}`,
        directTriples(profile),
        ({ type, extensions }) => `${type} ${extensions.join()}`,
      ),
    }),
  requirements: ['webgl.view.type'],
  extensions: extensionsOfTriple,
  steps: ({ triple }) => [
    ...texture(T2D),
    ...keysOf(ARRAYS).map((array) => upload(T2D, triple, [1, 1], { pixels: { array, values: [0], length: 32 } })),
  ],
});

const VIEW_STATES: Record<string, { unpack: Unpack; profiles?: readonly Profile[] }> = {
  initial: { unpack: {} },
  wide: { unpack: { UNPACK_ALIGNMENT: 8 } },
  subrect: { unpack: { UNPACK_ROW_LENGTH: 6, UNPACK_SKIP_ROWS: 1, UNPACK_SKIP_PIXELS: 2 }, profiles: MODERN },
  offset: { unpack: {}, profiles: MODERN },
};

export const viewSizes = sweep({
  name: 'webgl/view-sizes',
  description: 'An array that just holds the image is taken, and one element less is refused.',
  profiles: WEBGLS,
  rows: (profile) =>
    cross({ triple: groupSizes(profile), state: keysOn(profile, VIEW_STATES), data: ['exact', 'short'] }),
  requirements: ['webgl.view.size'],
  extensions: extensionsOfTriple,
  steps: ({ triple, state, data }) => {
    const { unpack } = VIEW_STATES[state]!;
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

export const flagFormats = sweep({
  name: 'webgl/flag-formats',
  description: 'An array of each layout is flipped, and premultiplied.',
  profiles: WEBGLS,
  rows: (profile) => cross({ triple: layouts(profile), flags: ['flip', 'premultiply'] }),
  requirements: ({ flags }) => [flagRequirement(flags)],
  extensions: extensionsOfTriple,
  // Browsers premultiply bytes every day, and have crashed on the other types.
  hazardous: ({ triple: { format, type }, flags }) =>
    flags === 'premultiply' && /^RGBA|_ALPHA/.test(format) && type !== 'UNSIGNED_BYTE',
  steps: ({ triple, flags }) => [
    ...texture(T2D, PLAIN),
    ...store(FLAGS[flags]),
    upload(T2D, triple, [7, 5], { boundaries: triple.type.startsWith('UNSIGNED') }),
    ...look(T2D),
  ],
});

export const flagPlaces = sweep({
  name: 'webgl/flag-places',
  description: 'Flipping and premultiplying hold on every level and face, at each alignment, until they are put back.',
  profiles: WEBGLS,
  rows: () =>
    cross({
      flags: ['flip', 'premultiply', 'both'],
      target: [T2D, CUBE],
      internalformat: [PLAIN_RGBA, PLAIN_RGB],
      alignment: [1, 4, 8],
    }),
  requirements: ({ flags }) => [flagRequirement(flags)],
  steps: ({ flags, target, internalformat: as, alignment }) => {
    const unpack = { ...FLAGS[flags], UNPACK_ALIGNMENT: alignment };
    return [
      ...texture(target, MIPMAPPED),
      ...store(unpack),
      ...chain(target, as, target === T2D ? [2, 64] : [4, 4], { unpack }),
      ...OFF,
      ...[0, 1].flatMap((level) => look(target, atLevel(level))),
      ...chain(target, as, [2, 2], { unpack, seed: 30 }),
      ...look(target),
    ];
  },
});

const KINDS = ['ImageData', 'canvas', 'OffscreenCanvas', 'image', 'ImageBitmap'] as const;

export const sourceFormats = sweep({
  name: 'webgl/source-formats',
  description: 'Each kind of DOM image is converted to each layout that takes one.',
  profiles: WEBGLS,
  rows: (profile) =>
    cross({ triple: layouts(profile), source: KINDS })
      .filter(({ triple }) => takesImageSource(triple.effective, triple.type))
      .filter(({ triple }) => profile === 'webgl1' || triple.extensions.length === 0),
  requirements: ['webgl.source.upload'],
  extensions: extensionsOfTriple,
  steps: ({ triple, source: kind }) => [
    ...texture(T2D, PLAIN),
    ...NO_CONVERSION,
    ...[FLAGS.none, FLAGS.both].flatMap((flags, seed) => [
      ...store(flags),
      fromSource(T2D, triple, source(kind, [5, 3], seed)),
      ...look(T2D),
    ]),
  ],
});

export const sourcePlaces = sweep({
  name: 'webgl/source-places',
  description: 'Each kind of DOM image fills levels and faces, under each flag.',
  profiles: WEBGLS,
  rows: () => cross({ source: KINDS, flags: keysOf(FLAGS), internalformat: [PLAIN_RGBA, PLAIN_RGB] }),
  requirements: ({ flags }) => [flags === 'none' ? 'webgl.source.upload' : flagRequirement(flags)],
  steps: ({ source: kind, flags, internalformat: as }) => [
    ...texture(T2D, MIPMAPPED),
    ...texture(CUBE, PLAIN),
    ...NO_CONVERSION,
    // Alignment has no say over a DOM image.
    ...store({ ...FLAGS[flags], UNPACK_ALIGNMENT: 8 }),
    ...[4, 2, 1].map((extent, level) => fromSource(T2D, as, source(kind, [extent, extent], level), { level })),
    ...FACES.map((face, seed) => fromSource(face, as, source(kind, [3, 3], seed))),
    fromSource(FACES[0]!, as, source(kind, [3, 2])),
    fromSource(T2D, as, source(kind, [1, 1]), { level: -1 }),
    ...[0, 1].flatMap((level) => look(T2D, atLevel(level))),
    ...look(CUBE),
    ...texture(T2D, PLAIN),
    fromSource(T2D, as, source(kind, [37, 19])),
    ...look(T2D),
  ],
});

const PARTS = {
  corner: {},
  inner: { UNPACK_SKIP_PIXELS: 2, UNPACK_SKIP_ROWS: 1 },
  // Row length and alignment have no say over a DOM image.
  last: { UNPACK_SKIP_PIXELS: 4, UNPACK_SKIP_ROWS: 3, UNPACK_ROW_LENGTH: 11, UNPACK_ALIGNMENT: 8 },
} satisfies Record<string, Unpack>;

export const sourceParts = sweep({
  name: 'webgl/source-parts',
  description: 'WebGL 2 takes a part of an image: its size from the call, and its corner from the unpack state.',
  profiles: ['webgl2'],
  rows: () => cross({ source: KINDS, part: keysOf(PARTS) }),
  requirements: ['webgl.source.part'],
  steps: ({ source: kind, part }) => [
    ...texture(T2D, PLAIN),
    ...NO_CONVERSION,
    ...store(PARTS[part]),
    ...[RGBA, RGB, encoding('RG16F', 'RG', 'FLOAT')].flatMap((as, seed) => [
      fromSource(T2D, as, { ...source(kind, [7, 5], seed), part: [3, 2] }),
      ...look(T2D),
    ]),
  ],
});

interface BadSource {
  profiles?: readonly Profile[];
  requirement: string;
  steps: () => Step[];
}

function unusable(kind: ImageSource['kind']): BadSource {
  return { requirement: 'webgl.source.invalid', steps: () => [fromSource(T2D, RGBA, source(kind, [2, 2]))] };
}

function besideBuffer(attempt: () => Step[]): BadSource {
  return {
    profiles: ['webgl2'],
    requirement: 'webgl.pbo.overloads',
    steps: () => [
      gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
      gl.bufferData(UNPACK_BUFFER, dataFor(RGBA, [4, 4])),
      ...attempt(),
    ],
  };
}

const FROM_OFFSET = upload(T2D, RGBA, [2, 2], { pixels: { offset: 0 } });

const BAD_SOURCES = {
  detached: unusable('detached'),
  closed: unusable('closed'),
  tainted: unusable('tainted'),
  null: unusable('null'),
  'buffer-and-source': besideBuffer(() => [fromSource(T2D, RGBA, source('ImageData', [2, 2]))]),
  'buffer-and-array': besideBuffer(() => [upload(T2D, RGBA, [2, 2])]),
  'buffer-and-null': besideBuffer(() => [upload(T2D, RGBA, [2, 2], { pixels: null })]),
  'buffer-and-flip': besideBuffer(() => [...store(FLAGS.flip), FROM_OFFSET]),
  'buffer-and-premultiply': besideBuffer(() => [...store(FLAGS.premultiply), FROM_OFFSET]),
};

export const badSources = sweep({
  name: 'webgl/bad-sources',
  description: 'A source that cannot be used, or that does not go with a bound buffer, is refused and changes nothing.',
  profiles: WEBGLS,
  rows: (profile) => cross({ source: keysOn(profile, BAD_SOURCES) }),
  requirements: (row) => [BAD_SOURCES[row.source].requirement],
  steps: (row) => [...texture(T2D, PLAIN), upload(T2D, RGBA, [3, 3]), ...BAD_SOURCES[row.source].steps(), ...look(T2D)],
});

export const enabling = sweep({
  name: 'webgl/enabling',
  description: "An extension's triples are refused until it is enabled, and taken from then on in the same context.",
  profiles: WEBGLS,
  rows: (profile) =>
    cross({ extension: [...new Set(directTriples(profile).flatMap(({ extensions }) => extensions[0] ?? []))] }),
  requirements: ['extension.enable'],
  steps: ({ extension }, { profile }) => {
    const uploads = directTriples(profile)
      .filter(({ extensions }) => extensions[0] === extension)
      .map((triple) => upload(T2D, triple, [2, 2], { pixels: null }));
    return [...texture(T2D), ...uploads, gl.getExtension(extension), ...uploads];
  },
});
