// Seeded random histories of calls.
import fc from 'fast-check';
import type { Context } from '../model/context.js';
import { MIN_FILTERS, PARAMETERS } from '../gl/parameters.js';
import { legalValues } from '../model/calls/parameters.js';
import type { Step } from '../gl/calls.js';
import { GL } from '../gl/enums.js';
import { CUBE, MIPMAPPED, RGB, RGBA, T2D, UNPACK_BUFFER } from '../suites/framework/steps.js';
import {
  atLevel,
  chain,
  dataFor,
  encoding,
  gl,
  imageTargets,
  pnameFor,
  read,
  setSampler,
  texture,
  upload,
} from '../suites/framework/steps.js';
import { keysOf } from '../suites/framework/rows.js';
import { LABELS, SIZE, UNITS, face, imageTarget, labelFor, mostly, pick } from './actions/action.js';
import { roomyUnpack, seed, target } from './actions/action.js';
import type { Actions, Steps, Theme, Weighted } from './actions/action.js';
import { attachmentActions } from './actions/attachments.js';
import { multisampleActions } from './actions/multisample.js';
import { mipmapActions } from './actions/mipmaps.js';
import { parameterActions } from './actions/parameters.js';
import { readingActions } from './actions/reading.js';
import { copyActions } from './actions/copies.js';
import { compressedActions } from './actions/compressed.js';
import { stageActions } from './actions/stages.js';
import { subImageActions } from './actions/sub-images.js';
import { targetActions } from './actions/targets.js';
import { viewActions } from './actions/views.js';
import { objectActions } from './actions/objects.js';
import { lookupActions } from './actions/lookups.js';

const AREAS: readonly Actions[] = [
  // Uploads, parameters, bindings and lookups.
  basicActions,
  attachmentActions,
  mipmapActions,
  parameterActions,
  readingActions,
  subImageActions,
  copyActions,
  compressedActions,
  targetActions,
  stageActions,
  viewActions,
  lookupActions,
  objectActions,
  multisampleActions,
];

function themes(context: Context): Theme[] {
  const levels: Theme['settings'] = context.es2 ? {} : { BASE_LEVEL: [0, 0, 1, 2], MAX_LEVEL: [1000, 1000, 0, 1, 2] };
  const usual: Theme = {
    formats: [RGBA, RGB],
    settings: { MIN_FILTER: ['NEAREST_MIPMAP_NEAREST', 'NEAREST'], ...levels },
    unpack: { UNPACK_ALIGNMENT: [1, 2, 4, 8] },
  };
  const wraps = legalValues(context, 'TEXTURE_WRAP_S').filter(
    (mode) => !mode.startsWith('MIRROR_CLAMP') || (context.desktop && mode.endsWith('EDGE')),
  );
  const settings: Theme['settings'][] = [
    { MIN_FILTER: MIN_FILTERS },
    { MAG_FILTER: ['NEAREST', 'LINEAR'] },
    { WRAP_S: wraps },
    { WRAP_T: wraps },
  ];
  if (!context.es2) settings.push({ MIN_LOD: [-1000, 1, 2] }, { MAX_LOD: [1000, 0, 1] });
  if (context.nativeSince(30)) settings.push({ SWIZZLE_R: ['RED', 'BLUE', 'ONE'] });
  if (context.desktop) settings.push({ LOD_BIAS: [0, 1] });
  const packed = encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5');
  const others = context.es2
    ? [packed, encoding('LUMINANCE_ALPHA')]
    : [encoding('R8', 'RED'), encoding('RGBA16F', 'RGBA', 'HALF_FLOAT'), encoding('SRGB8_ALPHA8', 'RGBA')];
  const unpacks: Theme['unpack'][] = context.es2 ? [] : [{ UNPACK_ROW_LENGTH: [0, 9, 12], UNPACK_SKIP_ROWS: [0, 1] }];
  if (context.webgl) unpacks.push({ UNPACK_FLIP_Y_WEBGL: [0, 1], UNPACK_PREMULTIPLY_ALPHA_WEBGL: [0, 1] });
  return [
    usual,
    { ...usual, formats: [RGB, RGBA] },
    ...settings.map((more) => ({ ...usual, settings: { ...usual.settings, ...more } })),
    ...others.map((other): Theme => ({ ...usual, formats: [other, RGBA] })),
    ...unpacks.map((more) => ({ ...usual, unpack: { ...usual.unpack, ...more } })),
  ];
}

const entriesOf = <K extends string, T>(table: Partial<Record<K, readonly T[]>>): fc.Arbitrary<[K, T]> =>
  fc.oneof(...keysOf(table).map((name) => pick(table[name]!.map((value): [K, T] => [name, value]))));

function basicActions(context: Context, theme: Theme): Weighted[] {
  const as = mostly(...theme.formats);
  const unpack = roomyUnpack(theme);
  const setting = entriesOf(theme.settings);
  const weighted: Weighted[] = [
    [
      3,
      fc.tuple(target, as, mostly(SIZE, 2, 8), seed, fc.boolean()).map(([to, format, extent, s, reversed]) => {
        const uploads = chain(to, format, [extent, extent], { seed: s, unpack });
        return reversed ? uploads.toReversed() : uploads;
      }),
    ],
    [
      5,
      fc
        .tuple(target, face, as, pick([0, 0, 1, 2]), mostly([1, 1], [2, 2], [2, 1], [0, 0]), seed, mostly(false, true))
        .map(([to, index, format, level, scale, s, empty]) => {
          const size = scale.map((factor) => (SIZE >> level) * (to === CUBE ? scale[0]! : factor));
          return [
            upload(imageTarget(to, index), format, size, { level, seed: s, unpack, pixels: empty ? null : undefined }),
          ];
        }),
    ],
    [
      5,
      fc
        .tuple(target, setting, pick(LABELS), fc.boolean())
        .map(([to, [name, value], label, named]) => [
          named && context.desktop
            ? gl.textureParameteri(labelFor(to, label), pnameFor(name), value)
            : gl.texParameteri(to, pnameFor(name), value),
        ]),
    ],
    [3, fc.tuple(target, pick(LABELS)).map(([to, label]) => [gl.bindTexture(to, labelFor(to, label))])],
    [2, pick(UNITS).map((unit) => [gl.activeTexture(GL.TEXTURE0 + unit)])],
    [1, entriesOf(theme.unpack).map(([pname, value]) => [gl.pixelStorei(pname, value)])],
    [
      1,
      fc.tuple(target, mostly(true, false), seed).map(([to, flat, s]) => {
        const pixels = { array: 'Uint8Array', values: [s * 6], length: 512 } as const;
        return [
          ...(flat ? imageTargets(to).map((each) => upload(each, RGBA, [SIZE, SIZE], { pixels })) : []),
          gl.generateMipmap(to),
        ];
      }),
    ],
    [
      1,
      fc
        .tuple(target, face, pick([{ border: 1 }, { level: -1 }, { format: 0x1234 }, { width: -1 }]))
        .map(([to, index, fault]) => {
          const { level, width, border, format } = { level: 0, width: 2, border: 0, format: 'RGBA' as const, ...fault };
          return [
            gl.texImage2D(
              imageTarget(to, index),
              level,
              'RGBA',
              width,
              2,
              border,
              format,
              'UNSIGNED_BYTE',
              dataFor(RGBA, [2, 2], { unpack }),
            ),
          ];
        }),
    ],
    [
      1,
      fc
        .tuple(target, setting)
        .map(([to, [name]]) => [gl.texParameteri(to, pnameFor(name), name.includes('LOD') ? 0 : -1)]),
    ],
    [
      1,
      fc
        .tuple(pick(LABELS), seed)
        .map(([label, s]) => [
          gl.deleteTexture(label),
          ...rebind(label),
          ...chain(T2D, theme.formats[0], [SIZE, SIZE], { seed: s, unpack }),
        ]),
    ],
    [
      1,
      fc
        .tuple(target, face, fc.boolean())
        .map(([to, index, clears]) => [
          clears && context.profile !== 'gles2'
            ? gl.clearTexels(T2D, 0, [1, 0, index % 2, 1])
            : read(imageTarget(to, index)),
        ]),
    ],
    [1, fc.tuple(target, setting).map(([to, [name]]) => [gl.getTexParameter(to, pnameFor(name))])],
    [
      10,
      fc
        .tuple(target, face, pick([0, 0, 1, 2]), fc.boolean(), mostly<number | undefined>(undefined, ...UNITS))
        .map(([to, index, level, spread, unit]) => [gl.sample(to, { ...atLevel(level), face: index, spread, unit })]),
    ],
  ];
  if (!context.es2) {
    const samplerSettings = { ...theme.settings };
    for (const name of keysOf(samplerSettings))
      if (!PARAMETERS.get(pnameFor(name))!.samplerState) delete samplerSettings[name];
    weighted.push(
      [1, fc.tuple(pick(UNITS), pick(['sampler', null])).map(([unit, label]) => [gl.bindSampler(unit, label)])],
      [1, entriesOf(samplerSettings).map(([name, value]) => [gl.samplerParameteri('sampler', pnameFor(name), value)])],
      [
        1,
        fc
          .tuple(as, pick([0, 1]), seed)
          .map(([format, level, s]) => [
            gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
            gl.bufferData(UNPACK_BUFFER, dataFor(format, [SIZE, SIZE], { seed: s, unpack })),
            upload(T2D, format, [SIZE >> level, SIZE >> level], { level, pixels: { offset: 0 } }),
            gl.bindBuffer(UNPACK_BUFFER, null),
          ]),
      ],
    );
  }
  return weighted;
}

function action(context: Context, theme: Theme): Steps {
  const weighted = AREAS.flatMap((actions) => actions(context, theme));
  return fc.oneof(...weighted.map(([weight, arbitrary]) => ({ weight, arbitrary })));
}

/** Binds a new texture everywhere, so that no unit is left with texture 0. */
function rebind(label: string): Step[] {
  return [
    ...UNITS.toReversed().flatMap((unit) => [gl.activeTexture(GL.TEXTURE0 + unit), gl.bindTexture(T2D, label)]),
    ...texture(T2D, MIPMAPPED, label).slice(1),
  ];
}

/** Complete textures on every unit. */
function opening(context: Context, [home]: Theme['formats']): Step[] {
  const samplers = context.es2 ? [] : setSampler(MIPMAPPED);
  const units = UNITS.toReversed().flatMap((unit) => [
    gl.activeTexture(GL.TEXTURE0 + unit),
    ...texture(T2D, MIPMAPPED, LABELS[unit]),
    ...chain(T2D, home, [SIZE, SIZE], { seed: 41 + unit }),
    ...texture(CUBE, MIPMAPPED, labelFor(CUBE, LABELS[unit]!)),
  ]);
  return [
    ...(context.desktop ? [gl.enable('TEXTURE_CUBE_MAP_SEAMLESS')] : []),
    ...samplers,
    ...units,
    ...chain(CUBE, home, [SIZE, SIZE], { seed: 44 }),
  ];
}

const CLOSING = LABELS.flatMap((label) => [gl.bindTexture(T2D, label), gl.sample(T2D, {}), gl.sample(T2D, atLevel(1))]);

/** Gives the sequences of any round. The same seed, round and context always give the same ones. */
export function sequenceSource(context: Context, firstSeed: number, count: number): (round: number) => Step[][] {
  const sequences = fc.oneof(
    ...themes(context).map((theme) => {
      const start = opening(context, theme.formats);
      return fc
        .array(action(context, theme), { minLength: 20, maxLength: 40, size: 'max' })
        .map((actions) => [...start, ...actions.flat(), ...CLOSING]);
    }),
  );
  return (round) =>
    fc.sample(sequences, { seed: (Math.imul(firstSeed, 0x9e3779b1) + round) | 0, numRuns: count, unbiased: true });
}
