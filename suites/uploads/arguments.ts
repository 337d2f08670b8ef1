// Both sides of every limit on an upload's target, level, size and border, and what a rejected one leaves behind.
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { Pixels } from '../../gl/pixels.js';
import { Context } from '../../model/context.js';
import { imageTarget } from '../../model/state/targets.js';
import { FACES, asName, bindingFor, faceOf } from '../framework/names.js';
import { sizeQueries } from '../framework/observe.js';
import { DESKTOP_GL, MODERN, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { sidePastLastLevel } from '../framework/slices.js';
import { CUBE, MIPMAPPED, NEAREST, RECTANGLE, RGBA, T2D, atLevel, chain, dataFor } from '../framework/steps.js';
import { encoding, gl, set, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { ANY_TARGETS, bindEverything, uploadTargets } from '../framework/targets.js';

const INT_MAX = 2 ** 31 - 1;

interface Call {
  level: number;
  width: number;
  height: number;
  border: number;
  internalformat: Enum;
  format: Enum;
  type: Enum;
}

const USUAL: Call = { level: 0, width: 2, height: 2, border: 0, ...RGBA };

const square = (extent: number, level = 0): Partial<Call> => ({ width: extent, height: extent, level });
const eachAxis = (extent: number, level = 0): Partial<Call>[] => [
  { width: extent, height: 1, level },
  { width: 1, height: extent, level },
];

/** For each requirement under `teximage`, how calls near its limit differ from a usual one. */
const CHANGES: Record<string, (max: number, cube: boolean, target: EnumName) => Partial<Call>[]> = {
  'level.negative': () => [-1, -2, -256, -(2 ** 31)].map((level) => ({ level })),
  'level.too-large': (max, _, target) => [
    square(sidePastLastLevel(target), Math.floor(Math.log2(max)) + 1),
    ...[31, 32, 256, 1000, 65536, INT_MAX].map((level) => square(1, level)),
  ],
  'level.npot': (_, cube) => [
    square(3, 1),
    square(6, 2),
    ...(cube ? [] : [...eachAxis(3, 1), { width: 4, height: 5, level: 1 }]),
  ],
  'size.negative': () =>
    [-1, -4, -(2 ** 31)].flatMap((extent) => [
      square(extent),
      { width: extent },
      { height: extent },
      { width: extent, height: 0 },
    ]),
  'size.too-large': (max, cube) =>
    [max + 1, max * 2, 65536 * 2 + 1].flatMap((extent) =>
      cube ? [square(extent)] : [...eachAxis(extent), ...eachAxis(extent, 1)],
    ),
  'size.cube-nonsquare': () =>
    [0, 1].flatMap((level) => [...eachAxis(2, level), ...eachAxis(0, level), { width: 8, height: 4, level }]),
  'border.nonzero': () =>
    [1, -1, 2, 256, 65536].flatMap((border) => [{ border }, { border, ...square(4, 1) }, { border, ...square(0) }]),
  'internalformat.invalid': () => [
    { internalformat: 0x1234 },
    { internalformat: 0x1234, ...square(2, 1) },
    { internalformat: 0, ...square(0) },
  ],
  'format.invalid': () => [{ format: 0x1234 }, { format: 0x1234, ...square(2, 1) }, { format: 0x1234, ...square(0) }],
  'type.invalid': () => [{ type: 0x1234 }, { type: 0x1234, ...square(2, 1) }, { type: 0x1234, ...square(0) }],
  'combo.packed-mismatch': () =>
    [square(2), square(2, 1), square(0)].map((size) => ({ type: 'UNSIGNED_SHORT_5_6_5', ...size })),
  'combo.format-mismatch': () => [square(4), square(2, 1)].map((size) => ({ internalformat: 'RGB', ...size })),
};

function attempt(target: Enum, change: Partial<Call>, withData: boolean): Step {
  const { level, width, height, border, internalformat, format, type } = { ...USUAL, ...change };
  const small = Math.max(width, height) <= 8;
  const array = type === 'UNSIGNED_SHORT_5_6_5' ? 'Uint16Array' : 'Uint8Array';
  const pixels: Pixels = withData && small ? { ...dataFor(RGBA, [8, 8], { seed: 40 }), array } : null;
  return gl.texImage2D(target, level, internalformat, width, height, border, format, type, pixels);
}

/** A texture to be left alone, and the steps that show whether it was. */
function witness(context: Context, target: EnumName): { before: Step[]; after: Step[] } {
  const binding = bindingFor(target);
  const levels = binding === RECTANGLE ? 1 : 3;
  return {
    before: [...texture(binding, levels > 1 ? MIPMAPPED : NEAREST), ...chain(binding, RGBA, [4, 4], { levels })],
    after: [
      ...[0, 1].map((level) => gl.sample(binding, { ...atLevel(level), face: faceOf(target) })),
      ...sizeQueries(context, target),
      gl.getTexParameter(binding, 'TEXTURE_MAG_FILTER'),
    ],
  };
}

function limitOf(context: Context, target: EnumName): number {
  return context.limit(imageTarget(context, target)!.limit);
}

export const limits = sweep({
  name: 'validation/limits',
  description: 'Calls just past each limit of an upload are refused, and leave the texture as it was.',
  rows: (profile) =>
    cross({ rule: keysOf(CHANGES), target: uploadTargets(profile), data: [true, false] }).filter(
      ({ rule, target }) => rule !== 'size.cube-nonsquare' || FACES.includes(target),
    ),
  requirements: ({ rule }) => [`teximage.${rule}`],
  steps: ({ rule, target, data }, context) => {
    const { before, after } = witness(context, target);
    return [
      ...before,
      ...CHANGES[rule]!(limitOf(context, target), FACES.includes(target), target).map((change) =>
        attempt(target, change, data),
      ),
      // Desktop GL takes these calls, and a rectangle is then complete with no data in it.
      ...(target === RECTANGLE && rule === 'combo.format-mismatch' && !data
        ? [gl.texSubImage2D(target, 0, 0, 0, 4, 4, 'RGBA', 'UNSIGNED_BYTE', dataFor(RGBA, [4, 4], { seed: 40 }))]
        : []),
      ...after,
    ];
  },
});

export const largest = sweep({
  name: 'validation/largest',
  description: 'Each level takes the largest image that it must.',
  rows: (profile) =>
    cross({ target: [T2D, ...onlyOn(DESKTOP_GL, profile, 'TEXTURE_1D_ARRAY')], level: ['base', 'middle', 'last'] })
      .concat(cross({ target: onlyOn(DESKTOP_GL, profile, RECTANGLE), level: ['base'] }))
      .concat(cross({ target: ['TEXTURE_CUBE_MAP_POSITIVE_X'], level: ['last', 'base'] })),
  requirements: ({ level }) => [level === 'last' ? 'teximage.level.too-large' : 'teximage.size.too-large'],
  // A driver may allocate the base level that a later one implies. Layers do not grow with it.
  large: ({ target, level }) => FACES.includes(target) || (level === 'last' && target !== 'TEXTURE_1D_ARRAY'),
  steps: ({ target, level: where }, context) => {
    const max = limitOf(context, target);
    const level = { base: 0, middle: 5, last: Math.floor(Math.log2(max)) }[where];
    const width = max >> level;
    const height = target === 'TEXTURE_1D_ARRAY' ? context.limit('MAX_ARRAY_TEXTURE_LAYERS') : width;
    const sizes =
      where === 'last' || FACES.includes(target)
        ? [[width, width]]
        : [
            [width, 1],
            [1, height],
          ];
    return [
      ...texture(bindingFor(target), NEAREST),
      ...sizes.map((size) => upload(target, RGBA, size, { level, pixels: null })),
    ];
  },
});

export const targets = sweep({
  name: 'validation/upload-targets',
  description: 'An upload to anything that is a target of some call, or to junk, changes only what it should.',
  rows: () => cross({ target: ANY_TARGETS }),
  requirements: ['teximage.target.invalid'],
  steps: ({ target: { value: target } }, context) => {
    const [flat, cube] = [witness(context, T2D), witness(context, FACES[0]!)];
    return [
      ...bindEverything(context, target),
      ...flat.before,
      ...cube.before,
      attempt(target, square(4), true),
      attempt(target, square(0, 3), false),
      ...flat.after,
      ...cube.after,
    ];
  },
});

export const proxies = sweep({
  name: 'validation/proxies',
  description: 'A proxy reports what it would take, and changes no texture.',
  profiles: DESKTOP_GL,
  rows: () =>
    cross({
      target: ['PROXY_TEXTURE_2D', 'PROXY_TEXTURE_CUBE_MAP', 'PROXY_TEXTURE_RECTANGLE', 'PROXY_TEXTURE_1D_ARRAY'],
    }),
  requirements: ['teximage.target.proxy'],
  steps: ({ target }, context) => {
    const real = asName(imageTarget(context, target)!.binding);
    const max = limitOf(context, target);
    const { before, after } = witness(context, real === CUBE ? FACES[0]! : real);
    const changes = [
      square(8),
      square(max + 1),
      square(5),
      { width: -1 },
      { border: 1 },
      { type: 0x1234 },
      { level: -1 },
      square(max * 2),
      square(2, real === RECTANGLE ? 0 : 1),
    ];
    const queries = (level = 0): Step[] =>
      (['TEXTURE_WIDTH', 'TEXTURE_HEIGHT', 'TEXTURE_INTERNAL_FORMAT'] as const).map((pname) =>
        gl.getTexLevelParameter(target, Math.max(level, 0), pname),
      );
    return [
      ...before,
      ...changes.flatMap((change) => [
        attempt(target, { internalformat: 'RGBA8', ...change }, true),
        ...queries(change.level),
      ]),
      ...after,
    ];
  },
});

export const immutable = sweep({
  name: 'validation/immutable',
  description: 'Immutable storage refuses every upload, and keeps its images.',
  profiles: MODERN,
  rows: () => cross({ target: [T2D, ...FACES], data: [true, false] }),
  requirements: ['teximage.immutable'],
  steps: ({ target, data }) => {
    const binding = bindingFor(target);
    const sized = encoding('RGBA8', 'RGBA');
    return [
      ...texture(binding),
      gl.texStorage2D(binding, 2, 'RGBA8', 4, 4),
      ...set(binding, MIPMAPPED),
      gl.texSubImage2D(target, 0, 0, 0, 4, 4, 'RGBA', 'UNSIGNED_BYTE', dataFor(RGBA, [4, 4])),
      ...[square(4), square(8), square(2, 1), square(1, 2), square(0)].map((size) =>
        attempt(target, { ...sized, ...size }, data),
      ),
      gl.sample(binding, { face: faceOf(target) }),
      gl.getTexParameter(binding, 'TEXTURE_IMMUTABLE_FORMAT'),
    ];
  },
});
