// The formats that storage takes.
import type { Step } from '../../gl/calls.js';
import type { Enum } from '../../gl/enums.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Context } from '../../model/context.js';
import { COMPRESSED_FORMATS } from '../../model/formats/compressed-formats.js';
import { FORMATS, isColor, isLegacy, isVendorFormat } from '../../model/formats/internal-formats.js';
import { canBind } from '../../model/state/targets.js';
import { JUNK } from '../framework/answers.js';
import { extensionsOfTriple, requirementOf } from '../framework/encodings.js';
import { MODERN } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { ODD_SIZES, leastSize, scanLevels, shapeQueries, sizedTriples, storageTargets } from '../framework/slices.js';
import { targetsOfFormat, unfiltered, withTarget } from '../framework/slices.js';
import { labelledEnums } from '../framework/spelling.js';
import { ARRAY_1D, T3D, gl, storage } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { filledStorage } from './steps.js';

/** Asks for storage of a new texture of each target. */
function onEveryTarget(context: Context, internalformat: Enum, side: number): Step[] {
  return storageTargets(context.profile)
    .filter((target) => canBind(context, target))
    .flatMap((target) => [
      gl.bindTexture(target, target),
      storage(
        target,
        internalformat,
        leastSize(target).map((extent, axis) => (axis < (target === ARRAY_1D ? 1 : 2) ? side : extent)),
        1,
      ),
      ...shapeQueries(context, target, 0).slice(-1),
      // This succeeds only if the first did not.
      storage(target, 'RGBA8', leastSize(target)),
    ]);
}

const NO_FORMATS: readonly Enum[] = [
  'ALPHA',
  'LUMINANCE',
  'LUMINANCE_ALPHA',
  'RGBA_INTEGER',
  'BGRA',
  'FLOAT',
  0,
  4,
  JUNK,
];

export const everyFormat = sweep({
  name: 'storage/formats',
  description: 'Storage of each target takes every sized format that suits it, and no other enum.',
  profiles: MODERN,
  quick: [],
  rows: (profile) =>
    cross({
      internalformat: labelledEnums([
        ...[...FORMATS.keys()].filter(
          (name) => !COMPRESSED_FORMATS.has(name) && !(isWebgl(profile) && isVendorFormat(name)),
        ),
        ...NO_FORMATS,
      ] as Enum[]),
    }),
  requirements: ['texstorage.format.invalid'],
  steps: ({ internalformat }, context) => onEveryTarget(context, internalformat.value, 2),
});

export const compressedFormats = sweep({
  name: 'storage/compressed',
  description: 'Storage takes each compressed format that the context has, on the targets that can hold it.',
  profiles: MODERN,
  quick: [],
  rows: (profile) =>
    cross({
      internalformat: [...COMPRESSED_FORMATS.values()].map(({ name, webglExtension }) => ({
        label: name,
        name,
        webglExtension,
      })),
      enabled: isWebgl(profile) ? [true, false] : [undefined],
    }),
  requirements: ['texstorage.format.invalid'],
  extensions: ({ internalformat, enabled }) => (enabled ? [internalformat.webglExtension] : []),
  steps: ({ internalformat }, context) => onEveryTarget(context, internalformat.name, 8),
});

export const texels = sweep({
  name: 'storage/texels',
  description: 'Each level of storage keeps the full precision of its format.',
  profiles: MODERN,
  quick: [['target']],
  rows: (profile) =>
    cross({ triple: sizedTriples(profile).filter(({ effective }) => !isLegacy(effective) && !effective.esOnly) })
      .expand(({ triple }) => ({ target: targetsOfFormat(triple, profile) }))
      .filter(({ triple, target }) => target !== T3D || isColor(triple.effective)),
  requirements: ({ triple }) => ['texstorage.allocates', requirementOf(triple)],
  extensions: extensionsOfTriple,
  steps: ({ triple, target }, context) =>
    withTarget(context, target, () => [
      ...unfiltered(target),
      ...filledStorage(target, triple, ODD_SIZES[target]),
      ...scanLevels(target, ODD_SIZES[target]),
    ]),
});
