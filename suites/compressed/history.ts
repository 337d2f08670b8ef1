// Compressed images among other calls.
import type { Step } from '../../gl/calls.js';
import { cross, keysOf } from '../framework/rows.js';
import { MIPMAPPED, PLAIN, RGBA, T2D, chain, dataFor, gl, look, set, texture, upload } from '../framework/steps.js';
import { FAMILY_FORMATS, formatSweep, formatsOn } from './formats.js';
import type { FormatValue } from './formats.js';
import { blockImage, blockPart } from './steps.js';

const SIZE = [16, 8];

const CHANGES = {
  redefine: (format) => [blockImage(T2D, format, SIZE, { seed: 5 })],
  resize: (format) => [blockImage(T2D, format, [8, 16], { seed: 5 })],
  empty: (format) => [blockImage(T2D, format, [0, 0])],
  plain: () => [upload(T2D, RGBA, SIZE)],
  'plain-and-back': (format) => [upload(T2D, RGBA, SIZE), ...look(T2D), blockImage(T2D, format, SIZE, { seed: 5 })],
  'plain-levels': () => [...chain(T2D, RGBA, [8, 4], { level: 1 }), ...set(T2D, MIPMAPPED)],
  'two-parts': (format) =>
    [1, 0].map((seed) => blockPart(T2D, format, [seed * format.block[0], 0], format.block, { seed })),
  'other-texture': (format) => [
    ...texture(T2D, PLAIN, 'other'),
    blockImage(T2D, format, SIZE, { seed: 5 }),
    ...look(T2D),
    ...texture(T2D),
  ],
  'later-level': (format) => [blockImage(T2D, format, [8, 4], { level: 1, seed: 5 })],
  // Filtering blends decoded texels, across the edges of blocks too.
  linear: () => [...set(T2D, { MIN_FILTER: 'LINEAR', MAG_FILTER: 'LINEAR' }), gl.sample(T2D, { spread: true })],
} satisfies Record<string, (format: FormatValue) => Step[]>;

export const changes = formatSweep({
  name: 'compressed/changes',
  description: 'A compressed image shows each change, whether or not it has been drawn.',
  quick: [['change', 'drawn']],
  rows: (profile) =>
    cross({ internalformat: formatsOn(profile, FAMILY_FORMATS), change: keysOf(CHANGES), drawn: [true, false] }),
  requirements: ['compressed.image'],
  steps: ({ internalformat: format, change, drawn }) => [
    ...texture(T2D, PLAIN),
    blockImage(T2D, format, SIZE),
    ...(drawn ? look(T2D) : []),
    ...CHANGES[change](format),
    ...look(T2D),
  ],
});

export const plainCalls = formatSweep({
  name: 'compressed/plain-calls',
  description: 'Plain pixels cannot go into part of a block, and a refusal leaves the image as it was.',
  rows: (profile) => cross({ internalformat: formatsOn(profile, FAMILY_FORMATS) }),
  requirements: ['subimage.compressed'],
  steps: ({ internalformat: format }) => [
    ...texture(T2D, PLAIN),
    blockImage(T2D, format, SIZE),
    ...[
      [1, 0],
      [0, 2],
    ].map(([x = 0, y = 0]) =>
      gl.texSubImage2D(T2D, 0, x, y, ...format.block, 'RGBA', 'UNSIGNED_BYTE', dataFor(RGBA, format.block)),
    ),
    ...look(T2D),
  ],
});
