// Formats that the core profile removed, and vendors' own, through each call that names one.
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import { enumValue } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { FOREIGN_FORMATS } from '../../model/formats/foreign-formats.js';
import { DESKTOP_TYPES } from '../../model/formats/pixel-types.js';
import { SOURCE, copyImage, oneImage, readFrom } from '../copies/scenes.js';
import { DESKTOP_GL, MODERN_NATIVE, NATIVES, keysOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { PLAIN, RGBA, T2D, flatColor, gl, look, storage, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

interface Call {
  requirement: string;
  profiles?: readonly Profile[];
  before?: () => Step[];
  trials: (value: Enum) => Step[];
}

const ZEROS = flatColor([4, 4], [0]);

function uploads(
  target: EnumName,
  internalformat: Enum,
  formats: readonly Enum[],
  type: Enum = 'UNSIGNED_BYTE',
): Step[] {
  return formats.map((format) => gl.texImage2D(target, 0, internalformat, 4, 4, 0, format, type, null));
}

/** A driver that knows an internal format takes it with one of these. */
const LIKELY_FORMATS: readonly Enum[] = ['RGBA', 'RGBA_INTEGER'];

const INTERNAL_CALLS = {
  texImage2D: { requirement: 'teximage.internalformat.invalid', trials: (name) => uploads(T2D, name, LIKELY_FORMATS) },
  proxy: {
    requirement: 'teximage.internalformat.invalid',
    profiles: DESKTOP_GL,
    trials: (name) => uploads('PROXY_TEXTURE_2D', name, LIKELY_FORMATS),
  },
  texStorage2D: {
    requirement: 'texstorage.format.invalid',
    profiles: MODERN_NATIVE,
    trials: (name) => [gl.bindTexture(T2D, `storage ${name}`), storage(T2D, name, [4, 4], 1)],
  },
  copyTexImage2D: {
    requirement: 'copy.internalformat',
    before: () => [...oneImage(SOURCE, RGBA, [4, 4]), ...readFrom()],
    trials: (name) => [copyImage(T2D, 0, name, [0, 0, 4, 4])],
  },
  compressedTexImage2D: {
    requirement: 'compressed.format',
    trials: (name) => [8, 16].map((imageSize) => gl.compressedTexImage2D(T2D, 0, name, 4, 4, 0, imageSize, ZEROS)),
  },
} satisfies Record<string, Call>;

type Group = keyof typeof FOREIGN_FORMATS;

function groupsOf(...kinds: readonly string[]): Group[] {
  return keysOf(FOREIGN_FORMATS).filter((group) => kinds.includes(FOREIGN_FORMATS[group].argument));
}

function valuesOf(group: Group): Enum[] {
  return FOREIGN_FORMATS[group].names.map((name) => (name.startsWith('0x') ? enumValue(name) : (name as EnumName)));
}

function aroundImage(trials: readonly Step[]): Step[] {
  return [...texture(T2D, PLAIN), upload(T2D, RGBA, [2, 2]), ...look(T2D), ...trials, ...texture(T2D), ...look(T2D)];
}

export const foreignInternalformats = sweep({
  name: 'validation/foreign-internalformats',
  description: "Each call refuses the removed internal formats and vendors' own, unless an extension brings them.",
  profiles: NATIVES,
  quick: [['command', 'formats']],
  rows: (profile) => cross({ formats: groupsOf('internalformat'), command: keysOn(profile, INTERNAL_CALLS) }),
  requirements: ({ command }) => [INTERNAL_CALLS[command].requirement],
  steps: ({ formats, command }) => {
    const { before, trials }: Call = INTERNAL_CALLS[command];
    return [...(before?.() ?? []), ...aroundImage(valuesOf(formats).flatMap(trials))];
  },
});

export const foreignPixels = sweep({
  name: 'validation/foreign-pixels',
  description: 'An upload refuses the removed pixel formats and types, unless an extension brings them.',
  profiles: NATIVES,
  quick: [],
  rows: () => cross({ pixels: groupsOf('format', 'type') }),
  requirements: ({ pixels }) => [`teximage.${FOREIGN_FORMATS[pixels].argument}.invalid`],
  steps: ({ pixels }) =>
    aroundImage(
      (['RGBA', 'RGBA8UI', 'STENCIL_INDEX8'] as const).flatMap((internalformat) =>
        FOREIGN_FORMATS[pixels].argument === 'format'
          ? DESKTOP_TYPES.flatMap(({ name }) => uploads(T2D, internalformat, valuesOf(pixels), name))
          : valuesOf(pixels).flatMap((type) =>
              uploads(T2D, internalformat, [...LIKELY_FORMATS, 'STENCIL_INDEX'], type),
            ),
      ),
    ),
});
