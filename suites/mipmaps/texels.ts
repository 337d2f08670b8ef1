// What generated levels hold, for every target, format and range of levels.
import { isColor, isInteger } from '../../model/formats/internal-formats.js';
import { isPowerOfTwo, levelSize } from '../../model/state/targets.js';
import { boundAndNamed } from '../framework/call-forms.js';
import { byInternalformat, extensionsOfTriple, formatTriples, texelSizes } from '../framework/encodings.js';
import { MODERN, isEs2, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { extentsOf } from '../framework/spelling.js';
import { CUBE, CUBE_ARRAY, MIPMAPPED, RGBA, T2D, T3D, encoding, gl } from '../framework/steps.js';
import { RGBA8, lookAtLevels, set, storage, texture } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import {
  PICTURES,
  base,
  filledBase,
  lacking,
  lookAtChain,
  mipmappedTargets,
  requirementsFor,
  rewritten,
  sizeFor,
} from './scenes.js';

export const mipmapTargets = sweep({
  name: 'mipmaps/targets',
  description: 'Each generated texel comes from its own part of its own layer, in every target and shape.',
  quick: [['target'], ['size']],
  rows: (profile) =>
    cross({
      target: mipmappedTargets(profile),
      size: keysOf(PICTURES),
      immutable: [false, ...onlyOn(MODERN, profile, true)],
    })
      .filter(({ size }) => !isEs2(profile) || extentsOf(size).slice(0, 2).every(isPowerOfTwo))
      .filter(({ target, size }) => target !== CUBE_ARRAY || extentsOf(size)[0]! <= 16),
  forms: boundAndNamed,
  requirements: ({ target }) => requirementsFor(target),
  steps: ({ target, size: shape, immutable }, context) => {
    const size = sizeFor(target, extentsOf(shape));
    return (
      lacking(context, target) ?? [
        ...texture(target, MIPMAPPED),
        ...filledBase(immutable, PICTURES[shape], target, immutable ? RGBA8 : RGBA, size),
        gl.generateMipmap(target),
        ...lookAtChain(target, size),
      ]
    );
  },
});

export const mipmapFormats = sweep({
  name: 'mipmaps/formats',
  description: 'Every colour format that can be filtered is either refused or reduced at its own precision.',
  quick: [['type']],
  rows: (profile) =>
    cross({
      triple: formatTriples(profile).filter(
        ({ effective }) => isColor(effective) && !isInteger(effective) && effective.storage !== 'lossy',
      ),
    }),
  requirements: ['teximage.mipmap.generate', 'teximage.mipmap.format'],
  extensions: extensionsOfTriple,
  steps: ({ triple }) => [
    ...texture(T2D, MIPMAPPED),
    ...base('regions', T2D, triple, [16, 16]),
    gl.generateMipmap(T2D),
    ...lookAtLevels(T2D, 3),
    ...base('flat', T2D, triple, [16, 16], { seed: 2 }),
    gl.generateMipmap(T2D),
    ...lookAtChain(T2D, [16, 16]),
  ],
});

const SRGB = byInternalformat(encoding('SRGB8_ALPHA8', 'RGBA'));

export const mipmapTargetFormats = sweep({
  name: 'mipmaps/target-formats',
  description: 'The other targets are reduced rightly for each size of texel, and for sRGB.',
  quick: [['format']],
  rows: (profile) =>
    cross({
      target: mipmappedTargets(profile).filter((target) => target !== T2D),
      format: [...texelSizes(profile).slice(1), ...onlyOn(MODERN, profile, SRGB)],
    }),
  requirements: ({ target }) => requirementsFor(target),
  steps: ({ target, format }, context) => {
    const size = sizeFor(target, target === CUBE || target === CUBE_ARRAY ? [8] : [16, 8, 8]);
    return (
      lacking(context, target) ?? [
        ...texture(target, MIPMAPPED),
        ...base(target === T3D ? 'regions' : 'flat', target, format, size),
        gl.generateMipmap(target),
        ...lookAtLevels(target, 3),
      ]
    );
  },
});

/** The base level and the max level, of a chain of five. */
const RANGES = {
  '0-0': [0, 0],
  '0-2': [0, 2],
  '1-2': [1, 2],
  '2-1000': [2, 1000],
  '3-1': [3, 1],
  '4-4': [4, 4],
} as const;

export const mipmapRanges = sweep({
  name: 'mipmaps/ranges',
  description:
    'Only the levels after the base level and up to the max level change, and none past the end of a storage.',
  profiles: MODERN,
  quick: [['target', 'range'], ['levels']],
  rows: (profile) => cross({ target: mipmappedTargets(profile), range: keysOf(RANGES), levels: ['mutable', 5, 3] }),
  requirements: ({ target }) => requirementsFor(target),
  steps: ({ target, range, levels }, context) => {
    const size = sizeFor(target, target === CUBE_ARRAY || target === CUBE ? [16] : [16, 4, 2]);
    const [BASE_LEVEL, MAX_LEVEL] = RANGES[range];
    const fill = levels === 'mutable' ? base : rewritten;
    const count = levels === 'mutable' ? 5 : levels;
    return (
      lacking(context, target) ?? [
        ...texture(target, MIPMAPPED),
        ...(levels === 'mutable' ? [] : [storage(target, 'RGBA8', size, levels)]),
        ...Array.from({ length: count }, (_, level) =>
          fill('flat', target, RGBA8, levelSize(target, size, level), { level, seed: 1 + 6 * level }),
        ).flat(),
        ...set(target, { BASE_LEVEL, MAX_LEVEL }),
        gl.generateMipmap(target),
        ...set(target, { BASE_LEVEL: 0, MAX_LEVEL: 1000 }),
        ...lookAtLevels(target, count),
      ]
    );
  },
});
