// The calls that a buffer texture refuses.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { stale } from '../../gl/labels.js';
import type { Profile } from '../../gl/profiles.js';
import { isBufferFormat } from '../../model/calls/buffer-textures.js';
import type { Context } from '../../model/context.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import { JUNK, RED, colors } from '../framework/answers.js';
import { AS_WRITTEN, callForms } from '../framework/call-forms.js';
import { isFirstFormat } from '../framework/encodings.js';
import { asNames } from '../framework/names.js';
import { DESKTOP_GL, MODERN_NATIVE, keysOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { RGBA, T2D, gl, storage, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { FIRST_BINDINGS, FIRST_TARGETS, bindEverything } from '../framework/targets.js';
import { ALIGNED, BIND, BUFFER, RANGE_QUERIES, alignment, ask, fetch, fill, texels } from './steps.js';

const BYTES = 3 * ALIGNED;
const LARGEST = 2 ** 31 - 1;
const OTHER_FORMATS: readonly EnumName[] = [
  'RED',
  'RGBA',
  'COMPRESSED_RED_RGTC1',
  'ALPHA8',
  'LUMINANCE8',
  'ALPHA16F_ARB',
];

/** Both calls, for a range that is not the one attached. */
function both(format: EnumName | number, label: string | null, target: EnumName | number = BUFFER): Step[] {
  return [gl.texBuffer(target, format, label), gl.texBufferRange(target, format, label, 0, 16)];
}

function named(label: string | null): Step[] {
  return [gl.textureBuffer(label, 'R8', 'other'), gl.textureBufferRange(label, 'R8', 'other', 0, 16)];
}

function ranges(...pairs: readonly (readonly [offset: number, size: number])[]): Step[] {
  return pairs.map(([offset, length]) => gl.texBufferRange(BUFFER, 'R8', 'other', offset, length));
}

interface Mistake {
  profiles?: readonly Profile[];
  requirement: string;
  /** Its calls have no other forms. */
  asWritten?: boolean;
  steps: (context: Context) => Step[];
}

const MISTAKES: Record<string, Mistake> = {
  format: {
    requirement: 'buffer-texture.formats',
    steps: (context) =>
      [...asNames(FORMATS.keys()).filter(isFirstFormat), ...OTHER_FORMATS]
        .filter((format) => !isBufferFormat(context, format))
        .flatMap((format) => both(format, 'other'))
        .concat(both(JUNK, 'other'), both(0, 'other'), both(JUNK, null)),
  },
  buffer: {
    requirement: 'buffer-texture.invalid',
    steps: () => [gl.deleteBuffer('other'), ...both('R8', stale('other')), ...both('R8', stale('never'))],
  },
  target: {
    requirement: 'buffer-texture.invalid',
    asWritten: true,
    steps: (context) => [
      ...bindEverything(context, BUFFER),
      BIND,
      ...FIRST_TARGETS.flatMap(({ value }) => (value === BUFFER ? [] : both('R8', 'other', value))),
    ],
  },
  texture: {
    profiles: DESKTOP_GL,
    requirement: 'buffer-texture.invalid',
    asWritten: true,
    steps: () => [
      gl.genTexture('generated'),
      ...[null, 'generated', stale('never')].flatMap(named),
      ...FIRST_BINDINGS.flatMap((target) =>
        target === BUFFER ? [] : [gl.createTextures(target, target), ...named(target)],
      ),
    ],
  },
  negative: {
    requirement: 'buffer-texture.range.invalid',
    steps: () => ranges([-1, 16], [-ALIGNED, 2 * ALIGNED], [0, 0], [ALIGNED, 0], [0, -1], [ALIGNED, -16]),
  },
  'past-the-end': {
    requirement: 'buffer-texture.range.invalid',
    steps: () =>
      ranges([0, BYTES + 1], [ALIGNED, BYTES - ALIGNED + 1], [BYTES, 1], [ALIGNED, LARGEST], [2 ** 30, 2 ** 30]),
  },
  misaligned: {
    requirement: 'buffer-texture.range.invalid',
    steps: (context) => {
      const step = alignment(context);
      return ranges([1, 16], [step - 1, 16], [step + 1, 16], [step + (step >> 1), 16]);
    },
  },
  query: {
    requirement: 'buffer-texture.query',
    steps: ({ desktop }) => [
      ...[-1, 1].map((level) => gl.getTexLevelParameter(BUFFER, level, 'TEXTURE_WIDTH')),
      ...(['TEXTURE_MIN_FILTER', 'TEXTURE_BUFFER_OFFSET_ALIGNMENT'] as const).map(ask),
      ...(desktop ? [ask('TEXTURE_COMPRESSED_IMAGE_SIZE')] : []),
    ],
  },
  'bound-calls': {
    requirement: 'buffer-texture.no-image',
    asWritten: true,
    steps: ({ desktop }) => [
      gl.texParameteri(BUFFER, 'TEXTURE_SWIZZLE_R', 'ZERO'),
      upload(BUFFER, RGBA, [1, 1]),
      storage(BUFFER, 'RGBA8', [1, 1]),
      gl.texSubImage2D(BUFFER, 0, 0, 0, 1, 1, 'RGBA', 'UNSIGNED_BYTE', colors(RED)),
      gl.generateMipmap(BUFFER),
      gl.bindTexture(T2D, 'flat'),
      storage(T2D, 'RGBA8', [1, 1]),
      gl.copyImageSubData('flat', T2D, 0, 0, 0, 0, 'texture', BUFFER, 0, 0, 0, 0, 1, 1, 1),
      ...(desktop ? [upload(BUFFER, RGBA, [1]), storage(BUFFER, 'RGBA8', [1])] : []),
    ],
  },
  'named-calls': {
    profiles: DESKTOP_GL,
    requirement: 'buffer-texture.no-image',
    asWritten: true,
    steps: () => [
      gl.textureParameteri('texture', 'TEXTURE_SWIZZLE_R', 'ZERO'),
      gl.textureStorage1D('texture', 1, 'RGBA8', 1),
      gl.textureSubImage1D('texture', 0, 0, 1, 'RGBA', 'UNSIGNED_BYTE', colors(RED)),
      gl.generateTextureMipmap('texture'),
      gl.clearTexImage('texture', 0, 'RGBA', 'UNSIGNED_BYTE', null),
      gl.getTextureImage('texture', 0, 'RGBA', 'UNSIGNED_BYTE', 80, texels('RGBA8', 20)),
    ],
  },
};

export const refusals = sweep({
  name: 'buffer-textures/errors',
  description: 'A wrong call on a buffer texture is refused, and leaves its buffer, range and format as they were.',
  profiles: MODERN_NATIVE,
  quick: [['mistake'], ['call']],
  rows: (profile) => cross({ mistake: keysOn(profile, MISTAKES) }),
  forms: (profile, { mistake }) => (MISTAKES[mistake]!.asWritten ? AS_WRITTEN : callForms(profile)),
  requirements: ({ mistake }) => [MISTAKES[mistake]!.requirement],
  steps: ({ mistake }, context) => [
    BIND,
    ...fill(texels('R8', BYTES, { seed: 10 }), 'other'),
    ...fill(texels('RGBA8', BYTES / 4)),
    gl.texBufferRange(BUFFER, 'RGBA8', 'buffer', ALIGNED, 80),
    ...MISTAKES[mistake]!.steps(context),
    ...RANGE_QUERIES,
    fetch(),
  ],
});
