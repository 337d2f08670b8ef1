// Both sides of every limit on an upload's target, level, size and border, and what a rejected one leaves behind.
import type { Context } from '../../model/context.js';
import { BINDING_TARGETS, canBind, imageTarget } from '../../model/state/targets.js';
import type { Step } from '../../gl/calls.js';
import { CUBE_FACES, bindingOf, enumName, names } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { Pixels } from '../../gl/pixels.js';
import type { Profile } from '../../gl/profiles.js';
import { isEs2 } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import {
  CUBE,
  MIPMAPPED,
  NEAREST,
  RECTANGLE,
  RGBA,
  T2D,
  atLevel,
  chain,
  dataFor,
  encoding,
  gl,
  set,
  texture,
  upload,
} from '../framework/steps.js';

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

/** For each requirement, how calls near its limit differ from a usual one. */
const CHANGES: Record<string, (max: number, cube: boolean) => Partial<Call>[]> = {
  'teximage.level.negative': () => [-1, -2, -256, -(2 ** 31)].map((level) => ({ level })),
  'teximage.level.too-large': (max) =>
    [Math.floor(Math.log2(max)) + 1, 31, 32, 256, 1000, 65536, INT_MAX].map((level) => square(1, level)),
  'teximage.level.npot': (_, cube) => [
    square(3, 1),
    square(6, 2),
    ...(cube ? [] : [...eachAxis(3, 1), { width: 4, height: 5, level: 1 }]),
  ],
  'teximage.size.negative': () =>
    [-1, -4, -(2 ** 31)].flatMap((extent) => [
      square(extent),
      { width: extent },
      { height: extent },
      { width: extent, height: 0 },
    ]),
  'teximage.size.too-large': (max, cube) =>
    [max + 1, max * 2, 65536 * 2 + 1].flatMap((extent) =>
      cube ? [square(extent)] : [...eachAxis(extent), ...eachAxis(extent, 1)],
    ),
  'teximage.size.cube-nonsquare': (_, cube) =>
    cube
      ? [0, 1].flatMap((level) => [...eachAxis(2, level), ...eachAxis(0, level), { width: 8, height: 4, level }])
      : [],
  'teximage.border.nonzero': () =>
    [1, -1, 2, 256, 65536].flatMap((border) => [{ border }, { border, ...square(4, 1) }, { border, ...square(0) }]),
  'teximage.internalformat.invalid': () => [
    { internalformat: 0x1234 },
    { internalformat: 0x1234, ...square(2, 1) },
    { internalformat: 0, ...square(0) },
  ],
  'teximage.format.invalid': () => [
    { format: 0x1234 },
    { format: 0x1234, ...square(2, 1) },
    { format: 0x1234, ...square(0) },
  ],
  'teximage.type.invalid': () => [{ type: 0x1234 }, { type: 0x1234, ...square(2, 1) }, { type: 0x1234, ...square(0) }],
  'teximage.combo.packed-mismatch': () =>
    [square(2), square(2, 1), square(0)].map((size) => ({ type: 'UNSIGNED_SHORT_5_6_5', ...size })),
  'teximage.combo.format-mismatch': () => [square(4), square(2, 1)].map((size) => ({ internalformat: 'RGB', ...size })),
};

function attempt(target: Enum, change: Partial<Call>, withData: boolean): Step {
  const { level, width, height, border, internalformat, format, type } = { ...USUAL, ...change };
  const small = Math.max(width, height) <= 8;
  const array = type === 'UNSIGNED_SHORT_5_6_5' ? 'Uint16Array' : 'Uint8Array';
  const pixels: Pixels = withData && small ? { ...dataFor(RGBA, [8, 8], { seed: 40 }), array } : null;
  return gl.texImage2D(target, level, internalformat, width, height, border, format, type, pixels);
}

/** A texture to be left alone, and the steps that show whether it was. */
function witness(context: Context, target: string): { before: Step[]; after: Step[] } {
  const binding = bindingOf(target);
  const levels = binding === RECTANGLE ? 1 : 3;
  const face = Math.max(0, CUBE_FACES.indexOf(target));
  const sizes = context.nativeSince(31)
    ? ['TEXTURE_WIDTH', 'TEXTURE_HEIGHT'].map((pname) => gl.getTexLevelParameter(target, 0, pname))
    : [];
  return {
    before: [...texture(binding, levels > 1 ? MIPMAPPED : NEAREST), ...chain(binding, RGBA, [4, 4], { levels })],
    after: [
      ...[0, 1].map((level) => gl.sample(binding, { ...atLevel(level), face })),
      ...sizes,
      gl.getTexParameter(binding, 'TEXTURE_MAG_FILTER'),
    ],
  };
}

function uploadTargets(profile: Profile): string[] {
  return [T2D, ...CUBE_FACES, ...(profile === 'gl45' ? [RECTANGLE, 'TEXTURE_1D_ARRAY'] : [])];
}

function limitOf(context: Context, target: string): number {
  return context.limit(imageTarget(context, target)!.limit);
}

export const limits = sweep('validation/limits', function* (profile) {
  for (const { requirement, target, data } of cross({
    requirement: Object.keys(CHANGES),
    target: uploadTargets(profile),
    data: [true, false],
  })) {
    const cube = CUBE_FACES.includes(target);
    if (CHANGES[requirement]!(1, cube).length === 0) continue;
    yield {
      parameters: { rule: requirement.replace('teximage.', ''), target, data },
      requirements: [requirement],
      build: (context) => {
        const { before, after } = witness(context, target);
        return [
          ...before,
          ...CHANGES[requirement]!(limitOf(context, target), cube).map((change) => attempt(target, change, data)),
          // Desktop GL takes these calls, and a rectangle is then complete with no data in it.
          ...(target === RECTANGLE && requirement.endsWith('format-mismatch') && !data
            ? [gl.texSubImage2D(target, 0, 0, 0, 4, 4, 'RGBA', 'UNSIGNED_BYTE', dataFor(RGBA, [4, 4], { seed: 40 }))]
            : []),
          ...after,
        ];
      },
    };
  }
});

/** The largest image that each level must take. */
export const largest = sweep('validation/largest', function* (profile) {
  for (const target of uploadTargets(profile)) {
    const cube = CUBE_FACES.includes(target);
    for (const where of target === RECTANGLE
      ? ['base']
      : cube
        ? target === CUBE_FACES[0]
          ? ['last']
          : []
        : ['base', 'middle', 'last']) {
      yield {
        parameters: { target, level: where },
        requirements: [where === 'last' ? 'teximage.level.too-large' : 'teximage.size.too-large'],
        // A driver may allocate the base level that a later one implies. Layers do not grow with it.
        large: where === 'last' && target !== 'TEXTURE_1D_ARRAY',
        build: (context) => {
          const max = limitOf(context, target);
          const level = where === 'base' ? 0 : where === 'middle' ? 5 : Math.floor(Math.log2(max));
          const height = target === 'TEXTURE_1D_ARRAY' ? context.limit('MAX_ARRAY_TEXTURE_LAYERS') : max >> level;
          const sizes =
            where === 'last'
              ? [[1, 1]]
              : [
                  [max >> level, 1],
                  [1, height],
                ];
          return [
            ...texture(bindingOf(target), NEAREST),
            ...sizes.map((size) => upload(target, RGBA, size, { level, pixels: null })),
          ];
        },
      };
    }
  }
  yield {
    parameters: { target: CUBE_FACES[0], level: 'base' },
    requirements: ['teximage.size.too-large'],
    large: true,
    build: (context) => {
      const max = context.limit('MAX_CUBE_MAP_TEXTURE_SIZE');
      return [...texture(CUBE, NEAREST), upload(CUBE_FACES[0]!, RGBA, [max, max], { pixels: null })];
    },
  };
});

/** Everything that is a target of some call, and junk. The last is TEXTURE_2D in its low 16 bits. */
export const ANY_TARGETS: readonly Enum[] = [
  ...BINDING_TARGETS.keys(),
  ...CUBE_FACES,
  ...names('1D 2D 3D 1D_ARRAY 2D_ARRAY RECTANGLE CUBE_MAP CUBE_MAP_ARRAY 2D_MULTISAMPLE').map(
    (name) => `PROXY_TEXTURE_${name}`,
  ),
  ...names('TEXTURE_BINDING_2D TEXTURE_BINDING_CUBE_MAP TEXTURE0 PIXEL_UNPACK_BUFFER'),
  0,
  0x1234,
  0x10de1,
];

/** Binds a texture to every target, so that none is refused only for want of one. */
export function bindEverything(context: Context): Step[] {
  return [...BINDING_TARGETS.keys()]
    .filter((target) => canBind(context, target))
    .map((target) => gl.bindTexture(target, target));
}

export const targets = sweep('validation/upload-targets', function* () {
  for (const target of ANY_TARGETS) {
    yield {
      parameters: { target: enumName(target) },
      requirements: ['teximage.target.invalid'],
      build: (context) => {
        const [flat, cube] = [witness(context, T2D), witness(context, CUBE_FACES[0]!)];
        return [
          ...bindEverything(context),
          ...flat.before,
          ...cube.before,
          attempt(target, square(4), true),
          attempt(target, square(0, 3), false),
          ...flat.after,
          ...cube.after,
        ];
      },
    };
  }
});

export const proxies = sweep('validation/proxies', function* (profile) {
  if (profile !== 'gl45') return;
  for (const real of [T2D, CUBE, RECTANGLE, 'TEXTURE_1D_ARRAY']) {
    yield {
      parameters: { target: `PROXY_${real}` },
      requirements: ['teximage.target.proxy'],
      build: (context) => {
        const target = `PROXY_${real}`;
        const max = limitOf(context, target);
        const { before, after } = witness(context, real === CUBE ? CUBE_FACES[0]! : real);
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
          names('WIDTH HEIGHT INTERNAL_FORMAT').map((name) =>
            gl.getTexLevelParameter(target, Math.max(level, 0), `TEXTURE_${name}`),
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
    };
  }
});

export const immutable = sweep('validation/immutable', function* (profile) {
  if (isEs2(profile)) return;
  for (const { target, data } of cross({ target: [T2D, ...CUBE_FACES], data: [true, false] })) {
    yield {
      parameters: { target, data },
      requirements: ['teximage.immutable'],
      build: () => {
        const binding = bindingOf(target);
        const sized = encoding('RGBA8', 'RGBA');
        return [
          ...texture(binding),
          gl.texStorage2D(binding, 2, 'RGBA8', 4, 4),
          ...set(binding, MIPMAPPED),
          gl.texSubImage2D(target, 0, 0, 0, 4, 4, 'RGBA', 'UNSIGNED_BYTE', dataFor(RGBA, [4, 4])),
          ...[square(4), square(8), square(2, 1), square(1, 2), square(0)].map((size) =>
            attempt(target, { ...sized, ...size }, data),
          ),
          gl.sample(binding, { face: Math.max(0, CUBE_FACES.indexOf(target)) }),
          gl.getTexParameter(binding, 'TEXTURE_IMMUTABLE_FORMAT'),
        ];
      },
    };
  }
});
