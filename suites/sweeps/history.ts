// What came before must not change what a call does.
import { nominalContext } from '../../model/context.js';
import type { Context } from '../../model/context.js';
import { legalValues } from '../../model/parameters.js';
import type { Step } from '../../steps/calls.js';
import { CUBE_FACES, GL } from '../../steps/enums.js';
import type { Enum } from '../../steps/enums.js';
import type { Profile } from '../../steps/profiles.js';
import { callForms, inForm, throughForms } from '../call-forms.js';
import { formatTriples, isEs2, tripleParameters } from '../encodings.js';
import { cross, sweep } from '../family.js';
import { CUBE, MIPMAPPED, NEAREST, PLAIN, RGB, RGBA, T2D, UNPACK_BUFFER } from '../script.js';
import {
  atLevel,
  chain,
  dataFor,
  encoding,
  flatColor,
  gl,
  imageTargets,
  look,
  pnameFor,
  read,
  set,
  store,
  texture,
  upload,
} from '../script.js';
import type { Settings } from '../script.js';
import { nameOf, texelSizes } from './sizes.js';
import { seamless } from './filters.js';
import { queryAll } from './parameters.js';

/** Something done to a bound texture with a 4×4 chain. `seed` keeps two uploads from having the same data. */
type Action = (target: string, seed: number) => Step[];

const level =
  (as: typeof RGBA, extent: number, at: number): Action =>
  (target, seed) =>
    chain(target, as, [extent, extent], { level: at, levels: 1, seed });
const setting =
  (settings: Record<string, Enum>): Action =>
  (target) =>
    set(target, settings);
const firstFace = (target: string): string => imageTargets(target)[0]!;

const UPLOADS: Record<string, Action> = {
  same: level(RGBA, 4, 0),
  grow: level(RGBA, 8, 0),
  shrink: level(RGBA, 2, 0),
  reformat: level(RGB, 4, 0),
  empty: level(RGBA, 0, 0),
  mip: level(RGBA, 2, 1),
  'mip-resize': level(RGBA, 4, 1),
  'mip-reformat': level(RGB, 2, 1),
  'new-chain': (target, seed) => chain(target, RGBA, [8, 8], { seed }),
  'reversed-chain': (target, seed) => chain(target, RGB, [2, 2], { seed }).toReversed(),
  null: (target) => chain(target, RGBA, [4, 4], { levels: 1, pixels: null }),
  generate: (target, seed) => [
    ...chain(target, RGBA, [4, 4], { levels: 1, pixels: flatColor([4, 4], [seed * 2, 255 - seed, 90, 200]) }),
    gl.generateMipmap(target),
  ],
};

const OTHERS: Record<string, Action> = {
  patch: (target, seed) => [
    gl.texSubImage2D(firstFace(target), 0, 1, 1, 1, 1, 'RGBA', 'UNSIGNED_BYTE', dataFor(RGBA, [1, 1], { seed })),
  ],
  read: (target) => [read(firstFace(target))],
  'no-mips': setting(NEAREST),
  mips: setting({ MIN_FILTER: 'NEAREST_MIPMAP_NEAREST' }),
  wrap: setting({ WRAP_S: 'MIRRORED_REPEAT' }),
  'bad-upload': (target, seed) => [
    gl.texImage2D(firstFace(target), 0, 'RGB', 2, 2, 1, 'RGB', 'UNSIGNED_BYTE', dataFor(RGB, [2, 2], { seed })),
  ],
  'bad-setting': setting({ MIN_FILTER: 'REPEAT' }),
  'other-texture': (target, seed) => [
    ...texture(target, PLAIN, 'other'),
    ...chain(target, RGB, [3, 3], { levels: 1, seed }),
    gl.sample(target, {}),
    gl.bindTexture(target, 'texture'),
  ],
  'other-unit': (target) => [gl.activeTexture('TEXTURE2'), gl.bindTexture(target, 'texture')],
  recreate: (target, seed) => [
    gl.deleteTexture('texture'),
    ...texture(target, { MAG_FILTER: 'NEAREST' }, 'texture'),
    ...chain(target, RGBA, [4, 4], { seed, levels: 2 }),
    ...set(target, MIPMAPPED),
  ],
};

const MODERN: Record<string, Action> = {
  'base-1': setting({ BASE_LEVEL: 1 }),
  'base-0': setting({ BASE_LEVEL: 0 }),
  'max-0': setting({ MAX_LEVEL: 0 }),
  'max-1000': setting({ MAX_LEVEL: 1000 }),
  sampler: () => [
    ...Object.entries(NEAREST).map(([name, value]) => gl.samplerParameteri('sampler', pnameFor(name), value)),
    gl.bindSampler(0, 'sampler'),
  ],
  'no-sampler': () => [gl.bindSampler(0, 'sampler'), gl.bindSampler(0, null)],
  buffer: (target, seed) => [
    gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
    gl.bufferData(UNPACK_BUFFER, dataFor(RGBA, [4, 4], { seed })),
    ...chain(target, RGBA, [4, 4], { levels: 1, pixels: { offset: 0 } }),
    gl.bindBuffer(UNPACK_BUFFER, null),
  ],
};

function actions(profile: Profile): Record<string, Action> {
  return { ...UPLOADS, ...OTHERS, ...(isEs2(profile) ? {} : MODERN) };
}

export const sequences = sweep('history/sequences', function* (profile) {
  const all = actions(profile);
  const [names, uploads] = [Object.keys(all), Object.keys(UPLOADS)];
  const rows = [
    ...cross({ target: [T2D], first: names, second: names, drawn: [true] }),
    ...cross({ target: [T2D], first: uploads, second: uploads, drawn: [false] }),
    ...cross({ target: [CUBE], first: names, second: ['same', 'mip'], drawn: [true] }),
  ];
  for (const [index, row] of rows.entries()) {
    const { target, first, second, drawn } = row;
    yield {
      parameters: row,
      requirements: [first in UPLOADS && second in UPLOADS ? 'teximage.data.replace' : 'texparam.history'],
      build: () => {
        const looks = [
          gl.sample(target, { spread: second === 'wrap' || first === 'wrap' }),
          gl.sample(target, { ...atLevel(1), face: 3 }),
        ];
        const between = drawn ? looks : [];
        const steps = [
          ...texture(target, MIPMAPPED, 'texture'),
          ...chain(target, RGBA, [4, 4]),
          ...between.slice(1),
          ...all[first]!(target, 20),
          ...between,
          ...all[second]!(target, 45),
          ...looks,
        ];
        return inForm(profile === 'gl45' && index % 2 ? 'named' : 'bound', steps);
      },
    };
  }
});

/** Each value followed by each other, and by itself. */
function everyTransition<T>(values: readonly T[]): T[] {
  return [
    ...values.flatMap((first, i) => [first, ...values.slice(i + 1).flatMap((second) => [first, second])]),
    values[0]!,
  ];
}

export const transitions = sweep('history/transitions', function* (profile) {
  const numbers: Record<string, number[]> = isEs2(profile)
    ? {}
    : { BASE_LEVEL: [0, 1, 2], MAX_LEVEL: [1000, 0, 1], MIN_LOD: [-1000, 1, 2], MAX_LOD: [1000, 0, 1] };
  const enums = [
    'MIN_FILTER',
    'MAG_FILTER',
    'WRAP_S',
    'WRAP_T',
    ...(profile === 'gles3' || profile === 'gl45' ? ['SWIZZLE_G'] : []),
  ];
  for (const { name, target } of cross({ name: [...enums, ...Object.keys(numbers)], target: [T2D, CUBE] })) {
    if (target === CUBE && /WRAP|SWIZZLE|LOD/.test(name)) continue;
    yield* throughForms(callForms(profile, true), {
      parameters: { pname: pnameFor(name), target },
      requirements: ['texparam.history'],
      build: (context) => {
        const core = legalValues(nominalContext(profile), pnameFor(name));
        const values: Enum[] =
          numbers[name] ?? legalValues(context, pnameFor(name)).filter((value) => core.includes(value));
        const looks = (/WRAP|SWIZZLE|MAG/.test(name) ? [{}] : [{}, { lod: 1.25 }]).map((request) =>
          gl.sample(target, { ...request, spread: true }),
        );
        const start = /WRAP|SWIZZLE/.test(name)
          ? [...texture(target, NEAREST), upload(T2D, RGBA, [4, 8])]
          : [...texture(target, MIPMAPPED), ...chain(target, RGBA, [8, 8])];
        return [
          ...seamless(context, target),
          ...start,
          ...everyTransition(values).flatMap((value) => [...set(target, { [name]: value }), ...looks]),
        ];
      },
    });
  }
});

/** A refused value must not reach the hardware, whatever the getter says. */
export const refusals = sweep('history/refusals', function* (profile) {
  const depth = encoding('DEPTH_COMPONENT16', 'DEPTH_COMPONENT', 'UNSIGNED_SHORT');
  const kept: Record<string, Settings> = {
    filters: MIPMAPPED,
    wraps: { WRAP_S: 'MIRRORED_REPEAT', WRAP_T: 'MIRRORED_REPEAT' },
    ...(isEs2(profile)
      ? {}
      : {
          levels: { BASE_LEVEL: 1, MAX_LEVEL: 2 },
          compare: { COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE', COMPARE_FUNC: 'GREATER' },
        }),
    ...(profile === 'gles3' || profile === 'gl45' ? { swizzle: { SWIZZLE_R: 'ALPHA' } } : {}),
  };
  for (const [group, settings] of Object.entries(kept)) {
    yield* throughForms(callForms(profile), {
      parameters: { group },
      requirements: [group === 'levels' ? 'texparam.level.negative' : 'texparam.param.invalid'],
      build: () => [
        ...texture(T2D, { ...MIPMAPPED, ...settings }),
        ...chain(T2D, group === 'compare' ? depth : RGBA, [8, 8]),
        ...Object.keys(settings).flatMap((name) => [
          ...set(T2D, { [name]: group === 'levels' ? -1 : 0x1234 }),
          ...[{}, { lod: 0.75 }].map((request) => gl.sample(T2D, { ...request, spread: true })),
        ]),
      ],
    });
  }
});

/** An image replaced by one of the same size in each other format, so that storage is tempting to keep. */
export const reformats = sweep(
  'history/reformats',
  function* (profile) {
    const triples = formatTriples(profile).filter(
      ({ extensions, effective }) => extensions.length === 0 && effective.storage !== 'lossy',
    );
    for (const [index, triple] of triples.entries()) {
      yield {
        parameters: tripleParameters(triple),
        requirements: ['teximage.data.replace'],
        build: () => {
          const others = [triple, RGBA, triples.at(index - 1)!, triples.at(index - 4)!];
          return [
            ...texture(T2D, PLAIN),
            ...others.flatMap((other, seed) => [
              upload(T2D, other, [5, 3], { seed: seed + 10 }),
              ...look(T2D),
              upload(T2D, triple, [5, 3], { seed }),
              ...look(T2D),
            ]),
          ];
        },
      };
    }
  },
  ['type'],
);

export const resizes = sweep('history/resizes', function* (profile) {
  // Among them, the same area in another shape, and one side kept while the other changes.
  const shapes = [
    [6, 3],
    [3, 6],
    [3, 5],
    [6, 5],
    [70, 66],
    [66, 70],
    [3, 3],
  ];
  for (const as of texelSizes(profile)) {
    yield {
      parameters: { internalformat: nameOf(as) },
      requirements: ['teximage.data.replace'],
      build: () => [
        ...texture(T2D, PLAIN),
        ...[...shapes, ...shapes.toReversed()].flatMap((size, seed) => [upload(T2D, as, size, { seed }), ...look(T2D)]),
      ],
    };
  }
});

/** A full set of unusual settings, none of which makes a 4×4 chain incomplete. */
function unusualSettings(context: Context): Record<string, Enum> {
  const modern: Record<string, Enum> = context.es2
    ? {}
    : {
        WRAP_R: 'CLAMP_TO_EDGE',
        MAX_LEVEL: 9,
        MIN_LOD: -9,
        MAX_LOD: 9,
        COMPARE_FUNC: 'LESS',
        COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE',
      };
  return {
    ...MIPMAPPED,
    WRAP_S: 'MIRRORED_REPEAT',
    WRAP_T: 'CLAMP_TO_EDGE',
    ...modern,
    ...(context.nativeSince(30) ? { SWIZZLE_R: 'BLUE', SWIZZLE_A: 'ONE' } : {}),
  };
}

export const keptSettings = sweep(
  'history/kept-settings',
  function* (profile) {
    for (const { target, action } of cross({ target: [T2D, CUBE], action: Object.entries(actions(profile)) })) {
      yield {
        parameters: { target, action: action[0] },
        requirements: ['texparam.state.per-texture'],
        build: (context) => [
          ...texture(target, unusualSettings(context), 'texture'),
          ...chain(target, RGBA, [4, 4]),
          ...action[1](target, 20),
          ...queryAll(context, target),
          ...['ACTIVE_TEXTURE', 'UNPACK_ALIGNMENT', 'TEXTURE_BINDING_2D', 'TEXTURE_BINDING_CUBE_MAP'].map((pname) =>
            gl.getParameter(pname),
          ),
        ],
      };
    }
  },
  ['action'],
);

/** Immutable storage fixes the images, and no parameter. */
export const immutableSettings = sweep('history/immutable-settings', function* (profile) {
  if (isEs2(profile)) return;
  yield* throughForms(callForms(profile), {
    parameters: { target: T2D },
    requirements: ['texparam.state.per-texture'],
    build: (context) => [
      ...texture(T2D),
      gl.texStorage2D(T2D, 1, 'RGBA8', 4, 4),
      gl.texSubImage2D(T2D, 0, 0, 0, 4, 4, 'RGBA', 'UNSIGNED_BYTE', dataFor(RGBA, [4, 4])),
      ...set(T2D, { ...unusualSettings(context), COMPARE_MODE: 'NONE' }),
      ...queryAll(context, T2D),
      gl.sample(T2D, { spread: true }),
    ],
  });
});

/** A change to one texture, seen from every other: on its unit, on another, and bound nowhere. */
export const bystanders = sweep('history/bystanders', function* (profile) {
  const changes: Record<string, Action> = {
    upload: level(RGB, 2, 0),
    settings: setting({ WRAP_S: 'CLAMP_TO_EDGE', MIN_FILTER: 'NEAREST_MIPMAP_NEAREST' }),
    delete: (target) => [gl.deleteTexture(`active ${target}`)],
  };
  for (const { target, unit, change } of cross({
    target: [T2D, CUBE],
    unit: ['0', '1', '7', 'last'],
    change: Object.keys(changes),
  })) {
    yield* throughForms(change === 'settings' ? callForms(profile) : ['bound'], {
      parameters: { target, unit, change },
      requirements: [
        change === 'upload'
          ? 'teximage.binding.active-unit'
          : change === 'delete'
            ? 'teximage.binding.delete'
            : 'texparam.state.per-texture',
      ],
      build: (context) => {
        const active = unit === 'last' ? context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS') - 1 : Number(unit);
        const places = [
          { role: 'unbound', at: active },
          { role: 'neighbour', at: active === 0 ? 1 : 0 },
          { role: 'active', at: active },
        ];
        const both = [T2D, CUBE];
        const inspect = (at: number): Step[] => [
          gl.activeTexture(GL.TEXTURE0 + at),
          ...both.flatMap((kind) => [
            gl.sample(kind, { spread: true }),
            gl.getParameter(kind.replace('_', '_BINDING_')),
            gl.getTexParameter(kind, 'TEXTURE_WRAP_S'),
          ]),
        ];
        return [
          ...places.flatMap(({ role, at }, i) => [
            gl.activeTexture(GL.TEXTURE0 + at),
            ...both.flatMap((kind) => [
              ...texture(kind, NEAREST, `${role} ${kind}`),
              ...chain(
                kind,
                RGBA,
                [4, 8].map((extent) => (kind === CUBE ? 4 : extent)),
                { levels: 1, seed: i * 7 },
              ),
            ]),
          ]),
          // The same texture on a third unit must see the change too.
          gl.activeTexture('TEXTURE4'),
          gl.bindTexture(target, `active ${target}`),
          gl.sample(target, {}),
          gl.activeTexture(GL.TEXTURE0 + active),
          ...changes[change]!(target, 30),
          gl.getParameter('ACTIVE_TEXTURE'),
          gl.sample(target, { unit: 4, spread: true }),
          ...inspect(places[1]!.at),
          ...inspect(active),
          ...both.map((kind) => gl.bindTexture(kind, `unbound ${kind}`)),
          ...inspect(active),
        ];
      },
    });
  }
});

/** A sampler object rules its own unit only, and only the state that is its own. */
export const samplers = sweep('history/samplers', function* (profile) {
  if (isEs2(profile)) return;
  const textures = {
    complete: { MIN_FILTER: 'NEAREST', MAG_FILTER: 'NEAREST', WRAP_S: 'MIRRORED_REPEAT' },
    clamped: { ...MIPMAPPED, MIN_LOD: 2, MAX_LOD: 2, WRAP_T: 'CLAMP_TO_EDGE' },
    comparing: { ...MIPMAPPED, COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE' },
  };
  for (const { state, unit, release } of cross({
    state: Object.entries(textures),
    unit: [0, 3],
    release: ['unbind', 'delete'],
  })) {
    yield* throughForms(callForms(profile), {
      parameters: { texture: state[0], unit, release },
      requirements: ['texparam.sampler.override'],
      build: (context) => {
        const looks = [unit, 1].flatMap((at) =>
          [{}, { lod: 0.75 }].map((request) => gl.sample(T2D, { ...request, unit: at, spread: true })),
        );
        const as = state[0] === 'comparing' ? encoding('DEPTH_COMPONENT16', 'DEPTH_COMPONENT', 'UNSIGNED_SHORT') : RGBA;
        return [
          gl.activeTexture('TEXTURE1'),
          ...texture(T2D),
          gl.activeTexture(GL.TEXTURE0 + unit),
          ...texture(T2D),
          ...chain(T2D, as, [8, 8]),
          ...Object.entries(MIPMAPPED).map(([name, value]) => gl.samplerParameteri('sampler', pnameFor(name), value)),
          gl.bindSampler(unit, 'sampler'),
          ...set(T2D, state[1]),
          ...looks,
          ...queryAll(context, T2D),
          release === 'unbind' ? gl.bindSampler(unit, null) : gl.deleteSampler('sampler'),
          ...looks,
        ];
      },
    });
  }
});

/** More textures, uploads and calls than a small cache or counter holds. */
export const volumes = sweep('history/volume', function* () {
  const many = Array.from({ length: 300 }, (_, i) => i);
  const texel = (i: number, target: string = T2D): Step =>
    upload(target, RGBA, [1, 1], { pixels: flatColor([1, 1], [(i * 37) % 256, (i >> 8) * 100, (i * 101) % 251, 255]) });
  const kinds: Record<string, () => Step[]> = {
    textures: () => [
      ...many.flatMap((i) => [gl.bindTexture(T2D, `t${i}`), texel(i)]),
      ...many.flatMap((i) => [gl.bindTexture(T2D, `t${i}`), ...look(T2D)]),
    ],
    uploads: () => [...texture(T2D), ...many.flatMap((i) => [texel(i), ...look(T2D)])],
    faces: () => [
      ...texture(CUBE),
      ...many
        .slice(0, 66)
        .flatMap((i) => [texel(i, CUBE_FACES[i % 6]), ...(i > 4 ? [gl.sample(CUBE, { face: i % 6 })] : [])]),
    ],
    settings: () => [
      ...texture(T2D, NEAREST),
      upload(T2D, RGBA, [4, 8]),
      ...many.flatMap((i) => [
        ...set(T2D, { WRAP_S: i % 2 ? 'REPEAT' : 'CLAMP_TO_EDGE' }),
        gl.sample(T2D, { origin: [1.3, 0.3] }),
      ]),
    ],
    alignments: () => [
      ...texture(T2D, PLAIN),
      ...everyTransition([1, 2, 4, 8]).flatMap((UNPACK_ALIGNMENT) => [
        ...store({ UNPACK_ALIGNMENT }),
        upload(T2D, RGB, [3, 3], { unpack: { UNPACK_ALIGNMENT: 8 } }),
        ...look(T2D),
      ]),
    ],
  };
  for (const [of, build] of Object.entries(kinds))
    yield { parameters: { of }, requirements: ['texparam.history'], build };
});

/** Natively, each target has a texture 0 of its own, shared by all units. In WebGL there is none. */
export const unbound = sweep('history/unbound', function* () {
  for (const target of [T2D, CUBE]) {
    const other = target === T2D ? CUBE : T2D;
    yield {
      parameters: { target },
      requirements: ['teximage.unbound', 'texparam.unbound'],
      build: (context) => [
        ...texture(other),
        ...texture(target, NEAREST, 'named'),
        ...chain(target, RGBA, [4, 4]),
        gl.bindTexture(target, null),
        ...set(target, MIPMAPPED),
        ...chain(target, RGBA, [2, 2], { seed: 30 }),
        gl.sample(target, {}),
        gl.sample(target, { unit: 1 }),
        ...queryAll(context, other).slice(0, 2),
        gl.bindTexture(target, 'named'),
        gl.sample(target, {}),
        ...queryAll(context, target).slice(0, 2),
      ],
    };
  }
});
