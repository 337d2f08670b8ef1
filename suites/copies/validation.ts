// Copies from a framebuffer with one thing wrong.
import { sidePastLastLevel } from '../framework/slices.js';
import type { Step } from '../../gl/calls.js';
import type { Enum } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { targetNamed } from '../../gl/targets.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import { imageTarget } from '../../model/state/targets.js';
import { JUNK } from '../framework/answers.js';
import { FACES, asNames } from '../framework/names.js';
import { levelQueries } from '../framework/observe.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, NATIVES, keysOn, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import {
  CUBE,
  PLAIN,
  RECTANGLE,
  RGB,
  RGBA,
  RGBA8,
  T1D,
  T2D,
  encoding,
  gl,
  read,
  storage,
  texture,
  upload,
} from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { FIRST_TARGETS, bindEverything, filteredTargets } from '../framework/targets.js';
import { BIND, DESTINATION, SOURCE, copyImage, copyNamed, copySubImage, levelsOf, lookAtLevel } from './scenes.js';
import { copiedSize, oneImage, plainEncoding, readFrom, wholeTexture } from './scenes.js';
import type { Rectangle } from './scenes.js';

const ONE: Rectangle = [0, 0, 1, 1];

function source(as: Encoding): Step[] {
  return [...oneImage(SOURCE, as, [16, 16]), ...readFrom()];
}

const AIMED = {
  copyTexImage1D: (target) => gl.copyTexImage1D(target, 0, 'RGBA', 0, 0, 1, 0),
  copyTexImage2D: (target) => gl.copyTexImage2D(target, 0, 'RGBA', ...ONE, 0),
  copyTexSubImage1D: (target) => gl.copyTexSubImage1D(target, 0, 0, 0, 0, 1),
  copyTexSubImage2D: (target) => gl.copyTexSubImage2D(target, 0, 0, 0, ...ONE),
  copyTexSubImage3D: (target) => gl.copyTexSubImage3D(target, 0, 0, 0, 0, ...ONE),
} satisfies Record<string, (target: Enum) => Step>;

export const copyTargets = sweep({
  name: 'copies/errors/targets',
  description: 'Each call refuses every target but its own.',
  rows: (profile) =>
    cross({
      command: [
        'copyTexImage2D',
        'copyTexSubImage2D',
        ...onlyOn(MODERN, profile, 'copyTexSubImage3D'),
        ...onlyOn(DESKTOP_GL, profile, 'copyTexImage1D', 'copyTexSubImage1D'),
      ],
      targets: ['proxies', 'others'],
    }),
  requirements: ['copy.target'],
  steps: ({ command, targets }, context) => [
    ...source(plainEncoding(context.profile)),
    ...bindEverything(context, T2D),
    ...FIRST_TARGETS.filter(({ label }) => {
      if (label.startsWith('PROXY') !== (targets === 'proxies')) return false;
      const target = imageTarget(context, label);
      return !target || target.proxy || !command.endsWith(`${target.dimensions}D`);
    }).map(({ value }) => AIMED[command](value)),
  ],
});

export const copyNames = sweep({
  name: 'copies/errors/names',
  description: 'A call that names its texture refuses one of other dimensions, and a name that is no texture.',
  profiles: DESKTOP_GL,
  rows: (profile) => cross({ target: filteredTargets(profile) }),
  requirements: ['copy.target'],
  steps: ({ target }, { profile }) => [
    ...source(plainEncoding(profile)),
    ...wholeTexture(DESTINATION, target, plainEncoding(profile)),
    gl.genTexture('unused'),
    ...[DESTINATION, ...(target === T2D ? [null, 'unused', 'absent'] : [])].flatMap((label) => [
      gl.copyTextureSubImage1D(label, 0, 0, 0, 0, 1),
      gl.copyTextureSubImage2D(label, 0, 1, 0, ...ONE),
      gl.copyTextureSubImage3D(label, 0, 2, 0, 0, ...ONE),
    ]),
    ...lookAtLevel(target, 0),
  ],
});

export const copyBounds = sweep({
  name: 'copies/errors/regions',
  description: 'A region past any edge of the image, or a level that is not there, is refused and changes nothing.',
  quick: [['by'], ['target']],
  rows: (profile) =>
    cross({ by: ['sub-image', ...onlyOn(DESKTOP_GL, profile, 'name')], target: filteredTargets(profile) }),
  requirements: ['copy.region', 'copy.level'],
  steps: ({ by, target }, { profile }) => {
    const level = levelsOf(target).at(-1)!;
    const [width = 1, height = 1, depth = 1] = copiedSize(target, level);
    const copy = (at: number, offset: readonly number[], columns: number, rows: number): Step[] =>
      by === 'name'
        ? copyNamed(target, at, offset, [0, 0, columns, rows])
        : [copySubImage(target, at, offset, [0, 0, columns, rows])];
    const sliced = targetNamed(target)!.dimensions === 3;
    const across = [copy(level, [-1], 1, 1), copy(level, [1], width, 1), copy(level, [], width + 1, 1)];
    const up = [copy(level, [0, -1], 1, 1), copy(level, [0, 1], 1, height), copy(level, [], 1, -1)];
    return [
      ...source(plainEncoding(profile)),
      ...wholeTexture(DESTINATION, target, plainEncoding(profile)),
      ...[...across, copy(level, [], -1, 1), copy(level, [width], 0, 1), ...(target === T1D ? [] : up)].flat(),
      ...(sliced ? [-1, depth] : []).flatMap((slice) => copy(level, [0, 0, slice], 1, 1)),
      ...[-1, 4, 1000].flatMap((other) => copy(other, [], 1, 1)),
      ...lookAtLevel(target, level),
    ];
  },
});

export const copyFaces = sweep({
  name: 'copies/errors/faces',
  description: 'A copy to a face that a named cube map does not have is refused.',
  profiles: DESKTOP_GL,
  quick: [],
  hazardous: true,
  rows: () => cross({ face: [-1, 6, 7] }),
  requirements: ['copy.region'],
  steps: ({ face }, { profile }) => [
    ...source(plainEncoding(profile)),
    gl.bindTexture(CUBE, DESTINATION),
    storage(CUBE, 'RGBA8', [1, 1]),
    gl.copyTextureSubImage3D(DESTINATION, 0, 0, 0, face, ...ONE),
  ],
});

export const copyShapes = sweep({
  name: 'copies/errors/shapes',
  description: 'A copy that defines an image has the limits of an upload, and changes nothing if it is refused.',
  rows: (profile) =>
    cross({ target: filteredTargets(profile).filter((target) => targetNamed(target)!.dimensions < 3) }),
  requirements: ['copy.image'],
  steps: ({ target }, context) => {
    const as = plainEncoding(context.profile);
    const face = target === CUBE ? FACES[1]! : target;
    const most = context.limit(imageTarget(context, face)!.limit);
    const copy = (level: number, width: number, height = width): Step =>
      copyImage(face, level, as.internalformat, [0, 0, width, height]);
    return [
      ...source(as),
      ...wholeTexture(DESTINATION, target, as),
      copy(-1, 1),
      copy(Math.log2(most) + 1, sidePastLastLevel(target)),
      ...(sidePastLastLevel(target) ? [] : [copy(31, 1)]),
      copy(0, -1, 1),
      copy(0, most + 1, 1),
      ...(target === T1D ? [] : [copy(0, 1, -1)]),
      ...(target === CUBE ? [copy(0, 4, 2)] : []),
      ...(target === RECTANGLE || (context.es2 && !context.has('OES_texture_npot')) ? [copy(1, 3)] : []),
      ...[1, -1].map((border) =>
        target === T1D
          ? gl.copyTexImage1D(face, 0, as.internalformat, 0, 0, 4, border)
          : gl.copyTexImage2D(face, 0, as.internalformat, 0, 0, 4, 4, border),
      ),
      ...lookAtLevel(target, 0),
    ];
  },
});

const UNKNOWN_FORMATS = {
  junk: { names: [0, 1, 2, 3, 4, JUNK, 'RGBA_INTEGER', 'UNSIGNED_BYTE'] },
  intensity: { names: ['INTENSITY'] },
  legacy: { profiles: DESKTOP_GL, names: ['ALPHA', 'LUMINANCE', 'LUMINANCE8_ALPHA8'] },
  later: { profiles: ['webgl1'], names: ['RGBA8', 'RGB565', 'R8', 'RED', 'RGBA32F', 'DEPTH_COMPONENT'] },
  extended: { profiles: ['webgl2'], names: ['RED', 'RGBA16', 'BGRA8_EXT', 'SRGB', 'LUMINANCE8'] },
} satisfies Record<string, { profiles?: readonly Profile[]; names: readonly Enum[] }>;

export const copyInternalformats = sweep({
  name: 'copies/errors/internalformats',
  description: 'A copy refuses an internal format that the API does not have.',
  rows: (profile) => cross({ formats: keysOn(profile, UNKNOWN_FORMATS) }),
  requirements: ['copy.internalformat'],
  steps: ({ formats }, { profile }) => [
    ...source(plainEncoding(profile)),
    ...oneImage(DESTINATION, plainEncoding(profile), [2, 2]),
    ...UNKNOWN_FORMATS[formats].names.map((name) => copyImage(T2D, 0, name, ONE)),
    gl.sample(T2D, {}),
  ],
});

const ANY_FORMATS = asNames([...FORMATS.keys(), 'ALPHA', 'LUMINANCE', 'LUMINANCE_ALPHA', 'BGRA']);

function withDepthStencil(): Step[] {
  const as = encoding('DEPTH24_STENCIL8', 'DEPTH_STENCIL', 'UNSIGNED_INT_24_8');
  return [...oneImage('depth', as, [16, 16]), ...readFrom('depth', T2D, 0, 0, 'DEPTH_STENCIL_ATTACHMENT')];
}

export const copyEachFormat = sweep({
  name: 'copies/errors/each-format',
  description: 'A copy from bytes, depth and stencil makes each internal format that its API lets it, and no other.',
  profiles: NATIVES,
  quick: [],
  rows: () => cross({ internalformat: ANY_FORMATS }),
  requirements: ['copy.internalformat'],
  steps: ({ internalformat }, context) => [
    ...source(plainEncoding(context.profile)),
    ...(context.es2 ? [] : withDepthStencil()),
    ...texture(T2D, PLAIN, DESTINATION),
    copyImage(T2D, 0, internalformat, [1, 0, 8, 4]),
    ...(context.es2 ? [gl.sample(T2D, {})] : []),
    ...(context.desktop ? [copySubImage(T2D, 0, [4], [1, 0, 4, 4])] : []),
  ],
});

export const copyEachKind = sweep({
  name: 'copies/errors/kinds',
  description: 'A copy to another kind of number either converts, or is refused and leaves the image as it was.',
  profiles: ['gles3'],
  quick: [],
  rows: () => cross({ to: ['RGBA8_SNORM', 'RGBA8UI', 'RGBA16F', 'SRGB8_ALPHA8', 'DEPTH_COMPONENT16'] }),
  requirements: ['copy.kinds', 'teximage.error.no-effect'],
  steps: ({ to }) => [
    ...source(RGBA8),
    ...oneImage(DESTINATION, RGBA8, [2, 2]),
    copyImage(T2D, 0, to, [1, 0, 4, 3]),
    gl.getTexLevelParameter(T2D, 0, 'TEXTURE_WIDTH'),
  ],
});

export const copyCompressedTargets = sweep({
  name: 'copies/errors/compressed-targets',
  description: 'A copy compresses only on the targets whose images may be compressed.',
  profiles: DESKTOP_GL,
  quick: [],
  rows: (profile) =>
    cross({
      target: filteredTargets(profile).filter((target) => targetNamed(target)!.dimensions < 3),
      internalformat: ['COMPRESSED_RGBA', 'COMPRESSED_RG_RGTC2', 'COMPRESSED_RGBA_BPTC_UNORM'],
    }),
  requirements: ['teximage.format.desktop'],
  steps: ({ target, internalformat }) => {
    const face = target === CUBE ? FACES[1]! : target;
    return [
      ...source(RGBA8),
      gl.bindTexture(target, DESTINATION),
      copyImage(face, 0, internalformat, [0, 0, 8, 8]),
      gl.getTexLevelParameter(face, 0, 'TEXTURE_WIDTH'),
    ];
  },
});

/** How the image that a copy replaces differs from the new one, which is 8×4 and of bytes. */
const REPLACED = {
  same: (as) => [as, [8, 4]],
  width: (as) => [as, [4, 4]],
  height: (as) => [as, [8, 8]],
  axes: (as) => [as, [4, 8]],
  name: () => [RGBA, [8, 4]],
  format: () => [RGB, [8, 4]],
  type: () => [encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_4_4_4_4'), [8, 4]],
} satisfies Record<string, (as: Encoding) => [Encoding, number[]]>;

export const copyRedefinitions = sweep({
  name: 'copies/redefinitions',
  description: 'A copy replaces the size and format of an image that differs in one way, even while it is attached.',
  profiles: NATIVES,
  rows: () => cross({ differs: keysOf(REPLACED) }),
  requirements: ['copy.image'],
  steps: ({ differs }, context) => {
    const as = plainEncoding(context.profile);
    const [old, size] = REPLACED[differs](as);
    return [
      ...oneImage(DESTINATION, old, size),
      read(T2D),
      ...source(as),
      gl.bindTexture(T2D, DESTINATION),
      copyImage(T2D, 0, as.internalformat, [1, 2, 8, 4]),
      ...levelQueries(context, T2D),
      gl.sample(T2D, {}),
      read(T2D),
    ];
  },
});

export const copyToStencil = sweep({
  name: 'copies/errors/stencil',
  description: 'ES copies to no part of a stencil image, even from a framebuffer that has stencil.',
  profiles: ['gles3'],
  quick: [],
  rows: () => cross({ to: [encoding('STENCIL_INDEX8', 'STENCIL_INDEX')] }),
  requirements: ['copy.depth'],
  extensions: ['OES_texture_stencil8'],
  steps: ({ to }) => [
    ...source(RGBA8),
    ...withDepthStencil(),
    ...oneImage(DESTINATION, to, [2, 2]),
    copySubImage(T2D, 0, [], ONE),
    gl.sample(T2D, {}),
  ],
});

export const copyImmutable = sweep({
  name: 'copies/errors/immutable',
  description: 'A copy cannot define an image of immutable storage, even with the size and format that it has.',
  profiles: MODERN_NATIVE,
  quick: [],
  rows: () => cross({ side: [4, 8] }),
  requirements: ['teximage.immutable'],
  steps: ({ side }) => [
    ...source(RGBA8),
    ...texture(T2D, PLAIN, DESTINATION),
    storage(T2D, 'RGBA8', [4, 4], 1),
    copySubImage(T2D, 0, [], [0, 0, 4, 4]),
    copyImage(T2D, 0, 'RGBA8', [3, 2, side, side]),
    gl.sample(T2D, {}),
  ],
});

const BROKEN = {
  'nothing-attached': () => [BIND],
  'no-image': () => [gl.bindTexture(T2D, SOURCE), ...readFrom()],
  emptied: (as) => [...source(as), upload(T2D, as, [0, 0])],
  deleted: (as) => [...source(as), gl.deleteTexture(SOURCE)],
} satisfies Record<string, (as: Encoding) => Step[]>;

export const incompleteSources = sweep({
  name: 'copies/errors/framebuffers',
  description: 'A copy from an incomplete framebuffer is refused and changes nothing.',
  rows: () => cross({ framebuffer: keysOf(BROKEN) }),
  requirements: ['copy.source'],
  steps: ({ framebuffer }, { profile, desktop }) => {
    const as = plainEncoding(profile);
    return [
      ...BROKEN[framebuffer](as),
      ...oneImage(DESTINATION, as, [2, 2]),
      copyImage(T2D, 0, as.internalformat, ONE),
      copySubImage(T2D, 0, [], ONE),
      ...(desktop ? copyNamed(T2D, 0, [], ONE) : []),
      gl.sample(T2D, {}),
    ];
  },
});
