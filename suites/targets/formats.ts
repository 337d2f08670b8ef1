// Which formats each target and each proxy takes, through every call that makes an image.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { TARGETS } from '../../gl/targets.js';
import type { Context } from '../../model/context.js';
import { COMPRESSED_FORMATS } from '../../model/formats/compressed-formats.js';
import { isColor, isInteger } from '../../model/formats/internal-formats.js';
import type { Format } from '../../model/formats/internal-formats.js';
import { formatsOn } from '../compressed/formats.js';
import { blockImage } from '../compressed/steps.js';
import { empty } from '../framework/answers.js';
import { inBatches, uniqueBy } from '../framework/covering.js';
import { allTriples } from '../framework/encodings.js';
import type { Triple } from '../framework/encodings.js';
import { DESKTOP_GL, MODERN_NATIVE, onlyOn, perProfile } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { EXTENTS, storageTargets, withTarget } from '../framework/slices.js';
import type { ImageBinding } from '../framework/slices.js';
import { gl, storage } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

/** Formats of one kind suit the same targets. */
function kindOf(format: Format): string {
  if (format.compressed) return COMPRESSED_FORMATS.get(format.name)?.family ?? (format.extension ? 'FXT1' : 'generic');
  return isColor(format) ? (isInteger(format) ? 'integer' : 'color') : format.base;
}

/** An upload for each internal format, by kind. */
const uploadsByKind = perProfile((profile) => {
  const triples = uniqueBy(allTriples(profile), ({ internalformat }) => internalformat);
  const byName = new Map(triples.map((triple) => [triple.internalformat, triple]));
  const batches = inBatches(`targets/format-kinds ${profile}`, [...byName.keys()]);
  const of = (batch: number | undefined): Triple[] => batches.of(batch).map((name) => byName.get(name)!);
  return { numbers: batches.numbers, of };
});

/** Whole blocks of any format, and extents that differ where they may. */
function legalSize(target: ImageBinding): number[] {
  const { cube, dimensions } = TARGETS[target];
  return [8, cube ? 8 : 4, 6].slice(0, dimensions);
}

const COMPONENTS = ['RED', 'GREEN', 'BLUE', 'ALPHA', 'DEPTH'] as const;
const STATE: readonly EnumName[] = [
  ...EXTENTS,
  'TEXTURE_INTERNAL_FORMAT',
  ...COMPONENTS.flatMap((component) => [`TEXTURE_${component}_SIZE`, `TEXTURE_${component}_TYPE`] as const),
  'TEXTURE_STENCIL_SIZE',
  'TEXTURE_COMPRESSED',
  'TEXTURE_SAMPLES',
];

function imageOf(target: ImageBinding, proxy: boolean): EnumName {
  return proxy ? TARGETS[target].proxy! : (TARGETS[target].faces?.[3] ?? target);
}

function stateOf(context: Context, image: EnumName, pnames: readonly EnumName[] = STATE): Step[] {
  return context.nativeSince(31) ? pnames.map((pname) => gl.getTexLevelParameter(image, 0, pname)) : [];
}

/** Storage of a real target has sweeps of its own. */
function waysOn(profile: Profile): ('upload' | 'proxy' | 'proxy-storage')[] {
  return ['upload', ...onlyOn(DESKTOP_GL, profile, 'proxy', 'proxy-storage')];
}

export const targetKinds = sweep({
  name: 'targets/format-kinds',
  description: 'Each target and each proxy takes the formats that suit it, and then describes the image.',
  profiles: MODERN_NATIVE,
  quick: [
    ['by', 'target'],
    ['by', 'kind'],
  ],
  rows: (profile) =>
    cross({ target: storageTargets(profile), by: waysOn(profile), batch: uploadsByKind(profile).numbers }).expand(
      ({ batch }) => ({
        kind: [
          ...new Set(
            uploadsByKind(profile)
              .of(batch)
              .map(({ effective }) => kindOf(effective)),
          ),
        ],
      }),
    ),
  requirements: ({ by, kind }) => [
    by !== 'upload'
      ? 'teximage.target.proxy'
      : /DEPTH|STENCIL/.test(kind)
        ? 'teximage.target.depth'
        : 'teximage.combo.valid',
  ],
  steps: ({ target, by, kind, batch }, context) =>
    withTarget(context, target, () => {
      const [image, size] = [imageOf(target, by !== 'upload'), legalSize(target)];
      const triples = uploadsByKind(context.profile)
        .of(batch)
        .filter(({ effective }) => kindOf(effective) === kind)
        // Storage refuses these on every target, as other sweeps show.
        .filter(({ effective }) => by !== 'proxy-storage' || effective.name !== effective.base);
      return [
        gl.bindTexture(target, 'texture'),
        ...triples.flatMap((triple) => [
          by === 'proxy-storage' ? storage(image, triple.internalformat, size, 1) : empty(triple, size, 0, image),
          // The many colour formats are described in full on one target.
          ...stateOf(context, image, triples.length > 16 && target !== 'TEXTURE_2D' ? STATE.slice(0, 5) : STATE),
        ]),
      ];
    }),
});

export const compressedProxies = sweep({
  name: 'targets/compressed-proxies',
  description: 'The proxy of each target takes the compressed formats that the target does, as an image or as storage.',
  profiles: DESKTOP_GL,
  quick: [['by']],
  rows: (profile) =>
    cross({
      target: storageTargets(profile),
      by: ['image', 'storage'],
      family: ['S3TC', 'RGTC', 'ETC2', 'BPTC', 'ASTC'],
    }),
  requirements: ['compressed.target'],
  steps: ({ target, by, family }, context) => {
    const [proxy, size] = [imageOf(target, true), legalSize(target)];
    return formatsOn(context.profile)
      .filter((format) => format.family === family)
      .flatMap((format) => [
        by === 'image' ? blockImage(proxy, format, size, { pixels: null }) : storage(proxy, format.name, size, 1),
        ...stateOf(context, proxy, EXTENTS),
      ]);
  },
});
