import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { ImageSource } from '../../gl/pixels.js';
import type { Profile } from '../../gl/profiles.js';
import { takesImageSource } from '../../model/calls/dom-source.js';
import { JUNK } from '../framework/answers.js';
import { PLAIN_RGB, PLAIN_RGBA, extensionsOfTriple, layouts } from '../framework/encodings.js';
import { bindingFor, faceOf } from '../framework/names.js';
import { WEBGLS, keysOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import type { Unpack } from '../framework/sources.js';
import { ARRAY_2D, DEPTH16, PLAIN, RGB, RGBA, T2D, T3D, UNPACK_BUFFER, chain, dataFor } from '../framework/steps.js';
import { encoding, gl, store, texture, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { NO_CONVERSION, VIDEO_SQUARE, fromSource, source } from './images.js';
import { lookThrough } from './slices.js';

const STILLS = ['ImageData', 'canvas', 'OffscreenCanvas', 'image', 'ImageBitmap', 'WebGLCanvas', 'VideoFrame'] as const;

interface Call {
  target: EnumName;
  /** Where a sub-image goes. */
  offset?: readonly number[];
  profiles?: readonly Profile[];
}

const CALLS = {
  '2d': { target: T2D },
  'sub-2d': { target: T2D, offset: [2, 1] },
  'sub-face': { target: 'TEXTURE_CUBE_MAP_NEGATIVE_Y', offset: [2, 1] },
  '3d': { target: T3D, profiles: ['webgl2'] },
  array: { target: ARRAY_2D, profiles: ['webgl2'] },
  'sub-3d': { target: T3D, offset: [2, 1, 1], profiles: ['webgl2'] },
  'sub-array': { target: ARRAY_2D, offset: [2, 1, 1], profiles: ['webgl2'] },
} satisfies Record<string, Call>;
type CallKey = keyof typeof CALLS;

function isVolume(call: CallKey): boolean {
  return CALLS[call].target === T3D || CALLS[call].target === ARRAY_2D;
}

function requirementOf({ call, source: kind }: { call: CallKey; source?: ImageSource['kind'] }): string[] {
  const own = isVolume(call) ? 'webgl.source.slices' : call === '2d' ? 'webgl.source.upload' : 'webgl.source.subimage';
  return kind === 'video' || kind === 'VideoFrame' ? [own, 'webgl.source.video'] : [own];
}

/** Uploads from a source that has a margin for whatever `unpack` skips, and looks at the whole texture. */
function uploadAndLook(call: CallKey, kind: ImageSource['kind'], as: Encoding, unpack: Unpack, seed: number): Step[] {
  const { target, offset }: Call = CALLS[call];
  const binding = bindingFor(target);
  const [width, height] = kind === 'video' ? [2 * VIDEO_SQUARE, 2 * VIDEO_SQUARE] : [5, 3];
  const partial = Object.keys(unpack).some((pname) => !pname.endsWith('WEBGL'));
  const size = isVolume(call) ? [width, height, 2] : partial ? [width, height] : undefined;
  const slices = isVolume(call) ? 1 + (unpack.UNPACK_SKIP_IMAGES ?? 0) : 0;
  const rows = (unpack.UNPACK_SKIP_ROWS ?? 0) + slices * (unpack.UNPACK_IMAGE_HEIGHT ?? height) + height;
  const spare = partial ? 2 : 0;
  const image = source(kind, [(unpack.UNPACK_SKIP_PIXELS ?? 0) + width + spare, rows + spare], seed);
  const around = [width + 3, width + 3, ...(isVolume(call) ? [4] : [])];
  return [
    ...texture(binding, PLAIN),
    ...(offset ? chain(binding, as, around, { levels: 1, seed: 20 }) : []),
    ...store(unpack),
    fromSource(target, as, image, { offset, size }),
    ...store(Object.fromEntries(Object.keys(unpack).map((pname) => [pname, pname === 'UNPACK_ALIGNMENT' ? 4 : 0]))),
    ...lookThrough(binding, offset ? around : (size ?? [width, height]), 0, faceOf(target)),
  ];
}

const FLIP = { UNPACK_FLIP_Y_WEBGL: 1 };
const PREMULTIPLY = { UNPACK_PREMULTIPLY_ALPHA_WEBGL: 1 };
const FLAGS = { none: {}, flip: FLIP, premultiply: PREMULTIPLY, both: { ...FLIP, ...PREMULTIPLY } };

export const calls = sweep({
  name: 'sources/calls',
  description: 'Each kind of DOM image goes through each call, under each flag.',
  profiles: WEBGLS,
  quick: [['call', 'flags'], ['source']],
  rows: (profile) => cross({ call: keysOn<CallKey>(profile, CALLS), source: STILLS, flags: keysOf(FLAGS) }),
  requirements: requirementOf,
  steps: ({ call, source: kind, flags }) => [
    ...NO_CONVERSION,
    ...[RGBA, RGB].flatMap((as, seed) => uploadAndLook(call, kind, as, FLAGS[flags], seed)),
  ],
});

/** A browser converts in the same way for every call, so each kind of source takes one or two of them. */
const ROUTES: Partial<Record<CallKey, readonly ImageSource['kind'][]>> = {
  '2d': ['WebGLCanvas', 'VideoFrame'],
  'sub-2d': ['ImageData', 'canvas'],
  '3d': ['image'],
  'sub-array': ['ImageBitmap'],
};

export const formats = sweep({
  name: 'sources/formats',
  description: 'Sub-images, volumes and the newer kinds of source are converted to each layout that takes a DOM image.',
  profiles: WEBGLS,
  quick: [['call', 'source'], ['type']],
  rows: (profile) =>
    cross({ triple: layouts(profile), call: keysOn<CallKey>(profile, CALLS) })
      .filter(({ triple }) => takesImageSource(triple.effective, triple.type))
      .filter(({ triple }) => profile === 'webgl1' || triple.extensions.length === 0)
      .expand(({ call }) => ({ source: ROUTES[call] ?? [] })),
  requirements: (row) => requirementOf(row),
  extensions: extensionsOfTriple,
  steps: ({ triple, call, source: kind }) => [...NO_CONVERSION, ...uploadAndLook(call, kind, triple, {}, 1)],
});

const PARTS = {
  // Row length and alignment have no say over a DOM image.
  corner: { UNPACK_ROW_LENGTH: 11, UNPACK_ALIGNMENT: 8 },
  pixels: { UNPACK_SKIP_PIXELS: 2 },
  rows: { UNPACK_SKIP_ROWS: 2 },
  // Nor have these two over a 2D call.
  images: { UNPACK_SKIP_IMAGES: 2, UNPACK_IMAGE_HEIGHT: 4 },
  height: { UNPACK_IMAGE_HEIGHT: 18 },
  all: { UNPACK_SKIP_PIXELS: 6, UNPACK_SKIP_ROWS: 6, UNPACK_IMAGE_HEIGHT: 18 },
} satisfies Record<string, Unpack>;

export const parts = sweep({
  name: 'sources/parts',
  description: 'The unpack state picks a rectangle or slices from a DOM image, which is first flipped if it is to be.',
  profiles: ['webgl2'],
  quick: [['call', 'part'], ['flags', 'part'], ['source']],
  rows: () =>
    cross({ call: ['2d', 'sub-2d', '3d', 'sub-array'], part: keysOf(PARTS), flags: ['none', 'flip'] }).cross({
      source: ['ImageData', 'ImageBitmap', 'WebGLCanvas', 'VideoFrame'],
    }),
  requirements: (row) => [...requirementOf(row), 'webgl.source.part'],
  steps: ({ call, part, flags, source: kind }) => [
    ...NO_CONVERSION,
    ...uploadAndLook(call, kind, RGBA, { ...PARTS[part], ...FLAGS[flags] }, 1),
  ],
});

export const videos = sweep({
  name: 'sources/videos',
  description: "A video's frame goes through each call, whole, flipped and in part.",
  profiles: WEBGLS,
  quick: [['unpack']],
  rows: (profile) =>
    cross({
      call: keysOn<CallKey>(profile, CALLS),
      unpack: ['none', 'flip', 'part'],
      internalformat: [PLAIN_RGBA, PLAIN_RGB],
    })
      .filter(({ unpack }) => unpack !== 'part' || profile === 'webgl2')
      .pairwise(`sources/videos ${profile}`),
  requirements: ({ call }) => requirementOf({ call, source: 'video' }),
  steps: ({ call, unpack, internalformat }) => [
    ...NO_CONVERSION,
    ...uploadAndLook(call, 'video', internalformat, unpack === 'part' ? PARTS.all : FLAGS[unpack], 1),
  ],
});

/** An upload that is right but for what is given. */
type Attempt = (changes: {
  target?: EnumName | number;
  as?: Encoding;
  kind?: ImageSource['kind'];
  level?: number;
  offset?: readonly number[];
}) => Step;

function unusable(kind: ImageSource['kind']): { requirement: string; steps: (attempt: Attempt) => Step[] } {
  return { requirement: 'webgl.source.invalid', steps: (attempt) => [attempt({ kind })] };
}

const MISTAKES = {
  detached: unusable('detached'),
  closed: unusable('closed'),
  tainted: unusable('tainted'),
  null: unusable('null'),
  target: { steps: (attempt) => [JUNK, 'TEXTURE_CUBE_MAP' as const].map((target) => attempt({ target })) },
  level: { steps: (attempt) => [-1, 40].map((level) => attempt({ level })) },
  region: {
    steps: (attempt) =>
      [-1, 3, 2 ** 31 - 1].flatMap((place) =>
        [0, 1, 2].map((axis) => attempt({ offset: [0, 0, 0].with(axis, place) })),
      ),
  },
  format: {
    steps: (attempt) =>
      [encoding('RGBA', 'RGB'), encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_5_6_5'), DEPTH16].map((as) => attempt({ as })),
  },
  buffer: {
    profiles: ['webgl2'],
    requirement: 'webgl.pbo.overloads',
    steps: (attempt) => [
      gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
      gl.bufferData(UNPACK_BUFFER, dataFor(RGBA, [8, 8])),
      attempt({}),
    ],
  },
} satisfies Record<
  string,
  { profiles?: readonly Profile[]; requirement?: string; steps: (attempt: Attempt) => Step[] }
>;

export const mistakes = sweep({
  name: 'sources/mistakes',
  description: 'A sub-image or a volume from a DOM image is refused for each mistake, and changes nothing.',
  profiles: WEBGLS,
  quick: [['call', 'mistake']],
  rows: (profile) =>
    cross({ call: keysOn<CallKey>(profile, CALLS), mistake: keysOn<keyof typeof MISTAKES>(profile, MISTAKES) })
      .filter(({ call }) => call === 'sub-2d' || call === '3d' || call === 'sub-array')
      .filter(({ call, mistake }) => call !== '3d' || mistake !== 'region')
      .filter(({ call, mistake }) => !isVolume(call) || mistake !== 'null'),
  requirements: ({ call, mistake }) => {
    const own = MISTAKES[mistake];
    return 'requirement' in own ? [own.requirement] : requirementOf({ call });
  },
  steps: ({ call, mistake }) => {
    const own: Call = CALLS[call];
    const size = isVolume(call) ? [2, 2, 2] : undefined;
    const attempt: Attempt = ({ target = own.target, as = RGBA, kind = 'ImageData', level, offset = own.offset }) =>
      fromSource(target, as, source(kind, [2, size ? 4 : 2]), { level, offset, size });
    const whole = size ? [4, 4, 4] : [4, 4];
    return [
      ...texture(own.target, PLAIN),
      upload(own.target, RGBA, whole, { seed: 20 }),
      ...MISTAKES[mistake].steps(attempt),
      ...lookThrough(own.target, whole),
    ];
  },
});
