// What a legal sub-image stores, and where.
import type { Step } from '../../gl/calls.js';
import type { Context } from '../../model/context.js';
import { hasDepth, isColor, isInteger } from '../../model/formats/internal-formats.js';
import { uniqueBy } from '../framework/covering.js';
import { PLAIN_RGB, PLAIN_RGBA, byInternalformat, coreTriples, dataTriples } from '../framework/encodings.js';
import { extensionsOfTriple, layouts, texelSizes } from '../framework/encodings.js';
import type { Triple } from '../framework/encodings.js';
import { observe, survey } from '../framework/observe.js';
import { patch } from '../framework/patches.js';
import { DESKTOP_GL, MODERN, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { unfiltered, withTarget } from '../framework/slices.js';
import { extentsOf } from '../framework/spelling.js';
import type { Labelled } from '../framework/spelling.js';
import { DEPTH16, PLAIN, RGBA, T2D, T3D, encoding, gl, look, storage, texture, upload } from '../framework/steps.js';
import { dataFor } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { formsOfSite, requirementsOfSite, sitesOn } from './sites.js';

/** An image of one encoding, of which another replaces the middle. */
function patched(context: Context, image: Triple, as: Encoding): Step[] {
  return [
    ...texture(T2D, PLAIN),
    upload(T2D, image, [11, 7]),
    patch(T2D, as, [3, 1], [7, 5], { boundaries: true }),
    ...observe(context, image),
  ];
}

export const formats = sweep({
  name: 'subimage/formats',
  description: 'A sub-image of each triple keeps its boundary values, and leaves the texels around it alone.',
  quick: [['type']],
  rows: (profile) => cross({ triple: dataTriples(profile) }),
  requirements: ['subimage.2d'],
  extensions: extensionsOfTriple,
  steps: ({ triple }, context) => patched(context, triple, triple),
});

/** Layouts that are not the stored one, for any desktop image of colours or depths. */
function foreignLayouts({ effective }: Triple): Encoding[] {
  if (hasDepth(effective)) return [encoding('DEPTH_COMPONENT', 'DEPTH_COMPONENT', 'FLOAT')];
  if (!isColor(effective)) return [];
  return isInteger(effective)
    ? [encoding('RGBA', 'BGRA_INTEGER', 'UNSIGNED_BYTE')]
    : [encoding('RGBA', 'RGBA', 'FLOAT'), encoding('RGBA', 'BGRA', 'UNSIGNED_INT_8_8_8_8'), encoding('RED')];
}

/** Spelled by the format that its image has, and by its type too if that decides it. */
function byStorage(triple: Triple): Triple & Labelled {
  const { internalformat, effective, type } = triple;
  return { ...triple, label: effective.name === internalformat ? internalformat : `${internalformat}-${type}` };
}

export const conversions = sweep({
  name: 'subimage/conversions',
  description: 'A sub-image in another format or type than its image was made from is converted, where it is taken.',
  quick: [['type']],
  rows: (profile) =>
    cross({ image: coreTriples(profile).map(byStorage) }).expand(({ image }) => {
      const own = layouts(profile).filter(
        (one) => one.internalformat === image.internalformat && !one.extensions.length,
      );
      const others = [...own, ...(profile === 'gl45' ? foreignLayouts(image) : [])]
        .filter(({ format, type }) => format !== image.format || type !== image.type)
        .map((one) => ({ ...one, internalformat: image.internalformat }));
      return { as: uniqueBy(others, ({ format, type }) => `${format} ${type}`) };
    }),
  requirements: (_, profile) => [profile === 'webgl1' ? 'subimage.webgl.type' : 'subimage.format'],
  steps: ({ image, as }, context) => patched(context, image, as),
});

/** An offset and an extent along an axis of this length. */
type Span = (length: number) => [offset: number, extent: number];

const first: Span = () => [0, 1];
const last: Span = (length) => [length - 1, 1];
const all: Span = (length) => [0, length];
const inner: Span = (length) => [1, Math.max(1, length - 2)];
const tail: Span = (length) => [1, length - 1];

const REGIONS: Record<string, readonly [x: Span, y: Span, z: Span]> = {
  origin: [first, first, first],
  'far-corner': [last, last, last],
  inner: [inner, inner, inner],
  'to-far-edges': [tail, tail, tail],
  rows: [all, inner, tail],
  columns: [inner, all, all],
  slices: [all, all, inner],
  whole: [all, all, all],
};

export const regions = sweep({
  name: 'subimage/regions',
  description: 'A sub-image changes its own region of one level of each target, and nothing else.',
  quick: [['target'], ['region'], ['level', 'call'], ['image']],
  rows: (profile) =>
    cross({
      target: sitesOn(profile),
      region: keysOf(REGIONS),
      level: [0, 1],
      image: ['data', 'null', ...onlyOn(MODERN, profile, 'immutable')],
    })
      .filter(({ target, level }) => level < target.levels)
      .filter(({ region, image }) => image === 'data' || region === 'inner' || region === 'whole'),
  forms: formsOfSite,
  requirements: requirementsOfSite,
  steps: ({ target, region, level, image }, context) =>
    withTarget(context, target.binding, () => {
      const spans = target.extents(level).map((length, axis) => REGIONS[region]![axis]!(length));
      const made =
        image === 'immutable'
          ? [...unfiltered(target.binding), storage(target.binding, 'RGBA8', target.size, target.levels)]
          : target.filled(RGBA, image === 'null' ? { pixels: null } : {});
      return [
        ...made,
        target.patch(
          RGBA,
          spans.map(([offset]) => offset),
          spans.map(([, extent]) => extent),
          { level },
        ),
        ...target.scan(context, level),
        ...(image === 'data' && target.levels > 1 ? target.scan(context, 1 - level) : []),
      ];
    }),
});

export const targetFormats = sweep({
  name: 'subimage/target-formats',
  description: 'A sub-image finds its place in each target at each size of texel.',
  quick: [['internalformat']],
  rows: (profile) =>
    cross({
      target: sitesOn(profile).filter(({ binding }) => binding !== T2D),
      internalformat: [
        ...texelSizes(profile).filter((one) => one !== PLAIN_RGBA),
        ...onlyOn(MODERN, profile, DEPTH16, encoding('RG16I', 'RG_INTEGER', 'SHORT')).map(byInternalformat),
      ],
    }).filter(({ target, internalformat }) => target.binding !== T3D || internalformat.format !== 'DEPTH_COMPONENT'),
  requirements: requirementsOfSite,
  steps: ({ target, internalformat: as }, context) =>
    withTarget(context, target.binding, () => [
      ...target.filled(as),
      target.patch(as, [2, 3, 1], [5, 3, 2]),
      ...target.scan(context),
    ]),
});

export const large = sweep({
  name: 'subimage/large',
  description: 'Offsets and extents beyond a byte, and regions that cross the tiles of a large image, stay in place.',
  quick: [['region']],
  rows: () => cross({ region: ['257x3', '3x259', '131x67', '299x279'], internalformat: [PLAIN_RGBA, PLAIN_RGB] }),
  requirements: ['subimage.2d'],
  steps: ({ region, internalformat: as }) => {
    const [width, height] = extentsOf(region) as [number, number];
    const [x, y] = [300 - width, 280 - height];
    return [
      ...texture(T2D, PLAIN),
      upload(T2D, as, [300, 280]),
      patch(T2D, as, [x, y], [width, height]),
      ...survey(T2D, [300, 280]),
      gl.readTexels(T2D, 0, { x: x - 1, y: y - 1, width: 4, height: 4 }),
    ];
  },
});

export const blocks = sweep({
  name: 'subimage/blocks',
  description: 'Desktop GL takes plain pixels for whole blocks of a compressed image, and keeps the other blocks.',
  profiles: DESKTOP_GL,
  rows: () => cross({ offset: ['0x0', '4x4', '8x0', '2x4', '4x1'], size: ['4x4', '2x4', '4x2', '3x4'] }),
  requirements: ['subimage.compressed'],
  steps: ({ offset, size }) => [
    ...texture(T2D, PLAIN),
    gl.compressedTexImage2D(T2D, 0, 'COMPRESSED_RED_RGTC1', 12, 12, 0, 72, dataFor(encoding('RED'), [72, 1])),
    patch(T2D, encoding('RED'), extentsOf(offset), extentsOf(size)),
    ...look(T2D),
  ],
});
