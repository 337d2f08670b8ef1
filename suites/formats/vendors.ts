// The formats and types that only some native drivers bring, each as its extension describes it.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { VENDOR_TRIPLES } from '../../model/formats/es-triples.js';
import { DESKTOP_TYPES, packingMatches } from '../../model/formats/pixel-types.js';
import { YCBCR, YCBCR_TYPES } from '../../model/formats/ycbcr.js';
import { empty } from '../framework/answers.js';
import { uniqueBy } from '../framework/covering.js';
import { sizeQueries } from '../framework/observe.js';
import { patch } from '../framework/patches.js';
import { DESKTOP_GL, NATIVES, NATIVE_ES, isEs2, perProfile } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { PLAIN, RECTANGLE, RGBA, T2D, dataFor, encoding, look, texture, upload } from '../framework/steps.js';
import type { Encoding, UploadOptions } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

/** Of the triples that may be refused, those of plain formats are kept, since their texels are fixed if they are not. */
const vendorTriples = perProfile((profile) =>
  uniqueBy(
    VENDOR_TRIPLES.filter(
      ({ since, optional, effective }) => (since === 20 || !isEs2(profile)) && !(optional && effective.compressed),
    ),
    ({ internalformat, format, type }) => `${internalformat} ${format} ${type}`,
  ),
);

/** An image and a part of it, whose blocks are each of one colour if the implementation is to compress them. */
function imageAndPart(as: Encoding, flat: boolean): Step[] {
  const data = (size: readonly number[], seed: number): UploadOptions => {
    const whole = dataFor(as, size, { seed, boundaries: !flat });
    const texel = dataFor(as, [1, 1], { seed, tight: true }).values;
    // A texel that is not opaque may lose its colour to an alpha of one bit.
    return {
      pixels: flat ? { ...whole, values: seed === 1 && texel.length === 4 ? texel.with(3, 255) : texel } : whole,
    };
  };
  return [
    ...texture(T2D, PLAIN),
    upload(T2D, as, [12, 8], data([12, 8], 1)),
    ...look(T2D),
    patch(T2D, as, [4, 0], [8, 4], data([8, 4], 2)),
    ...look(T2D),
  ];
}

export const vendorData = sweep({
  name: 'data/vendor-formats',
  description: 'ES takes BGR and BGRA, and compresses plain pixels, where an extension says so.',
  profiles: NATIVE_ES,
  quick: [['internalformat']],
  rows: (profile) => cross({ triple: vendorTriples(profile) }),
  requirements: ['extension.formats'],
  extensions: ({ triple }) => triple.extensions,
  steps: ({ triple }, context) => [...imageAndPart(triple, triple.effective.compressed), ...sizeQueries(context, T2D)],
});

export const abgr = sweep({
  name: 'data/abgr',
  description: 'ABGR_EXT holds the components of RGBA in the reverse order, in each type that suits it.',
  profiles: DESKTOP_GL,
  quick: [['internalformat']],
  rows: () =>
    cross({
      internalformat: ['RGBA8', 'RGBA', 'RGBA32F', 'RG8'],
      type: DESKTOP_TYPES.filter((type) => packingMatches(type, 'ABGR_EXT')).map(({ name }) => name),
    }),
  requirements: ['extension.formats'],
  extensions: ['EXT_abgr'],
  steps: ({ internalformat, type }) => imageAndPart(encoding(internalformat, 'ABGR_EXT', type), false),
});

export const abgrRefusals = sweep({
  name: 'validation/abgr',
  description: 'ABGR_EXT goes with no other type or kind of image, and is refused without its extension.',
  profiles: NATIVES,
  quick: [],
  rows: () => cross({ internalformat: ['RGBA', 'RGBA8UI', 'DEPTH_COMPONENT16'] }),
  requirements: ['extension.formats'],
  steps: ({ internalformat }) => [
    ...texture(T2D),
    ...DESKTOP_TYPES.map(({ name }) => empty(encoding(internalformat, 'ABGR_EXT', name))),
  ],
});

const ARGUMENTS = ['internalformat', 'format', 'type'] as const;

export const ycbcr = sweep({
  name: 'validation/ycbcr',
  description: 'The three enums of a YCbCr image go only with each other, and only where their extension is offered.',
  profiles: NATIVES,
  quick: [],
  rows: () => cross({ type: YCBCR_TYPES }),
  requirements: ['extension.formats'],
  steps: ({ type }, { desktop }) => {
    const as = encoding(YCBCR, YCBCR, type);
    const mixed = ARGUMENTS.flatMap((argument) => [
      { ...as, [argument]: RGBA[argument] },
      { ...RGBA, [argument]: as[argument] },
    ]);
    const targets: EnumName[] = desktop ? [T2D, RECTANGLE, 'PROXY_TEXTURE_2D', 'PROXY_TEXTURE_RECTANGLE'] : [T2D];
    return [
      ...texture(T2D, PLAIN),
      upload(T2D, RGBA, [2, 2]),
      ...mixed.map((each) => empty(each, [4, 2])),
      ...look(T2D),
      ...(desktop ? texture(RECTANGLE, {}, 'rectangle') : []),
      ...targets.map((target) => empty(as, [4, 2], 0, target)),
    ];
  },
});
