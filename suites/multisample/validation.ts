// What the calls that make multisample textures take and refuse, and what the queries then say.
import type { Step } from '../../gl/calls.js';
import type { Enum } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { TARGETS } from '../../gl/targets.js';
import type { Context } from '../../model/context.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import { canBind } from '../../model/state/targets.js';
import { askLevel } from '../framework/level-queries.js';
import { JUNK } from '../framework/answers.js';
import { RGBA8 } from '../framework/format-kinds.js';
import { asNames } from '../framework/names.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import { room } from '../framework/read-back.js';
import { cross } from '../framework/rows.js';
import type { Rows } from '../framework/rows.js';
import { labelledEnums } from '../framework/spelling.js';
import { RGBA_BYTES, T2D, dataFor, gl, storage, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { FIRST_BINDINGS, FIRST_TARGETS, bindEverything } from '../framework/targets.js';
import { MS, MS_ARRAY, MS_KINDS, MS_SIZES, MS_TARGETS, askMost, bind, create, define } from './scenes.js';
import { describeImage, fetchAll, fill, makersOn, scene } from './scenes.js';
import type { Scene } from './scenes.js';

function askImmutable({ target }: Scene): Step[] {
  return [gl.getTexParameter(target, 'TEXTURE_IMMUTABLE_FORMAT')];
}

/** Tries a request on a texture of its own, and looks at what came of it. A mutable one has an image to keep. */
function trial(own: Scene, changes: Partial<Scene>, index: number): Step[] {
  const fresh = { ...own, label: `trial ${index}` };
  return [
    bind(fresh),
    ...(own.maker === 'image' ? [define({ ...fresh, samples: 1, fixed: false })] : []),
    define({ ...fresh, ...changes }),
    ...describeImage(own.target),
    ...askImmutable(own),
  ];
}

function proxyOf({ target }: Scene): Enum {
  return TARGETS[target].proxy!;
}

/** A proxy holds a request that it takes, so that a refusal has something to clear. */
function proxyTrial(context: Context, own: Scene, changes: Partial<Scene>): Step[] {
  const proxy = proxyOf(own);
  return [
    define({ ...own, internalformat: 'RGBA8', samples: 1, fixed: false }, proxy),
    define({ ...own, ...changes }, proxy),
    ...askLevel(context, proxy),
  ];
}

/** Each call on a texture, and the mutable ones on the proxy too. */
function calls(profile: Profile): Rows<Pick<Scene, 'target' | 'maker'> & { proxy?: boolean }> {
  return cross({ target: MS_TARGETS, maker: makersOn(profile) }).expand(({ maker }) => ({
    proxy: maker === 'image' ? [undefined, true] : [undefined],
  }));
}

function trials(context: Context, own: Scene, proxy: boolean | undefined, list: readonly Partial<Scene>[]): Step[] {
  if (!proxy) return list.flatMap((changes, i) => trial(own, changes, i));
  return [
    bind(own),
    ...list.flatMap((changes) => proxyTrial(context, own, changes)),
    ...describeImage(own.target),
    ...askImmutable(own),
  ];
}

export const multisampleSizes = sweep({
  name: 'multisample/validation/sizes',
  description: 'Each extent is taken up to its limit and refused past it, and only mutable images may be empty.',
  profiles: MODERN_NATIVE,
  quick: [['target', 'maker', 'proxy']],
  rows: calls,
  large: true,
  requirements: ({ proxy }) => [proxy ? 'multisample.proxy' : 'multisample.error.size'],
  steps: ({ proxy, ...row }, context) => {
    const own = scene(context, { ...row, internalformat: 'R8', samples: 1 });
    const sizes = own.size.flatMap((_, axis) => {
      const limit = context.limit(axis < 2 ? 'MAX_TEXTURE_SIZE' : 'MAX_ARRAY_TEXTURE_LAYERS');
      return [-1, 0, 1, limit, limit + 1].map((extent) => ({ size: own.size.with(axis, extent) }));
    });
    return trials(context, own, proxy, sizes);
  },
});

const COUNTS = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 17, 32, 33, 65, 257, 2 ** 31 - 1];

export const multisampleCounts = sweep({
  name: 'multisample/validation/samples',
  description: 'Every count up to the greatest that the implementation gives for a format is taken, and no other.',
  profiles: MODERN_NATIVE,
  quick: [['target', 'maker', 'proxy'], ['internalformat']],
  rows: (profile) => calls(profile).cross({ internalformat: ['RGBA8', 'RGBA16I', 'DEPTH24_STENCIL8'] }),
  requirements: ({ proxy }) => [proxy ? 'multisample.proxy' : 'multisample.error.samples', 'multisample.query'],
  steps: ({ proxy, ...row }, context) => {
    const own = scene(context, row);
    const list = COUNTS.map((samples, i) => ({ samples, fixed: i % 2 === 0 }));
    return [askMost(own), ...trials(context, own, proxy, list)];
  },
});

const OTHER_FORMATS = [
  'LUMINANCE',
  'LUMINANCE_ALPHA',
  'ALPHA',
  'INTENSITY',
  'RGBA_INTEGER',
  'BGRA',
  0,
  4,
  JUNK,
] as const;

export const multisampleFormats = sweep({
  name: 'multisample/validation/formats',
  description: 'Just the renderable formats have sample counts and are taken, and their images answer every query.',
  profiles: MODERN_NATIVE,
  quick: [],
  rows: () => cross({ internalformat: labelledEnums([...asNames(FORMATS.keys()), ...OTHER_FORMATS]) }),
  requirements: ['multisample.error.format', 'multisample.counts', 'multisample.query'],
  steps: ({ internalformat: { value } }, context) =>
    MS_TARGETS.filter((target) => target === MS || context.nativeSince(32)).flatMap((target) => [
      gl.getInternalformativ(target, value, 'NUM_SAMPLE_COUNTS', 1),
      gl.getInternalformativ(target, value, 'SAMPLES', 1),
      ...makersOn(context.profile).flatMap((maker) => {
        const own = scene(context, { target, maker, samples: 1, label: `${maker} ${target}` });
        const onProxy = maker === 'image' && target === MS;
        return [
          bind(own),
          define(own, target, value),
          ...(target === MS && maker !== 'named' ? askLevel(context, target) : describeImage(target)),
          ...(onProxy ? [define(own, proxyOf(own), value), ...askLevel(context, proxyOf(own))] : []),
        ];
      }),
    ]),
});

export const multisampleKinds = sweep({
  name: 'multisample/validation/kinds',
  description: 'A format of each kind is taken, and a compressed, an unsized or an unrenderable one only as it may be.',
  profiles: MODERN_NATIVE,
  quick: [['maker']],
  rows: calls,
  requirements: ['multisample.error.format'],
  steps: ({ proxy, ...row }, context) => {
    const others = ['RGBA', 'DEPTH_COMPONENT', 'RGB9_E5', 'COMPRESSED_RGB8_ETC2', 'COMPRESSED_RGBA'] as const;
    const list = [...MS_KINDS, ...others].map((internalformat) => ({ internalformat }));
    return trials(context, scene(context, { ...row, samples: 1 }), proxy, list);
  },
});

export const multisampleTargets = sweep({
  name: 'multisample/validation/targets',
  description: 'Each call takes only the multisample target of its own dimensions, or a texture that has it.',
  profiles: MODERN_NATIVE,
  quick: [['target', 'maker']],
  rows: (profile) => cross({ target: MS_TARGETS, maker: makersOn(profile) }),
  requirements: ['multisample.error.target'],
  steps: (row, context) => {
    const own = scene(context, { ...row, samples: 1 });
    const bindings = FIRST_BINDINGS.filter((target) => canBind(context, target));
    const proxies = MS_TARGETS.map((target) => TARGETS[target].proxy!);
    const targets = [...new Set([...FIRST_TARGETS.map(({ value }) => value), ...proxies])].filter(
      (target) => own.maker === 'image' || target !== proxyOf(own),
    );
    return [
      ...bindEverything(context, MS),
      gl.genTexture('reserved'),
      ...(own.maker === 'named'
        ? [...bindings, 'reserved', 'unknown'].map((label) => define({ ...own, label }))
        : targets.map((target) => define(own, target))),
      ...([T2D, 'TEXTURE_2D_ARRAY', ...MS_TARGETS] as const)
        .filter((target) => bindings.includes(target))
        .flatMap(describeImage),
    ];
  },
});

export const multisampleStorageProxies = sweep({
  name: 'multisample/validation/storage-proxy',
  description: 'In OpenGL alone, a proxy takes immutable storage, and stays mutable.',
  profiles: MODERN_NATIVE,
  quick: [],
  rows: () => cross({ target: MS_TARGETS }),
  requirements: (_, profile) => [profile === 'gl45' ? 'multisample.proxy' : 'multisample.error.target'],
  steps: (row, context) => {
    const own = scene(context, row);
    if (!context.desktop) return [bind(own), define(own, proxyOf(own)), ...describeImage(own.target)];
    return [askMost(own), ...trials(context, own, true, [{}, { samples: 4096 }, { size: own.size.with(0, 9) }])];
  },
});

export const multisampleDefaults = sweep({
  name: 'multisample/validation/default',
  description: 'Texture 0 takes a mutable image, and no immutable one.',
  profiles: MODERN_NATIVE,
  quick: [],
  rows: (profile) => cross({ maker: makersOn(profile).filter((maker) => maker !== 'named') }),
  requirements: ['multisample.error.target'],
  steps: ({ maker }, context) =>
    MS_TARGETS.filter((target) => target === MS || context.nativeSince(32)).flatMap((target) => {
      const own = scene(context, { target, maker });
      return [define(own), ...describeImage(target), ...askImmutable(own)];
    }),
});

export const multisampleQueries = sweep({
  name: 'multisample/validation/format-queries',
  description: 'A query of sample counts takes the targets that its API lists, and writes no more than it may.',
  profiles: MODERN_NATIVE,
  rows: () => cross({ pname: ['SAMPLES', 'NUM_SAMPLE_COUNTS'] }),
  requirements: ['multisample.counts'],
  steps: ({ pname }) => [
    ...[...FIRST_TARGETS.map(({ value }) => value), 'RENDERBUFFER' as const].map((target) =>
      gl.getInternalformativ(target, 'RGBA8', pname, 1),
    ),
    ...[-1, 0].map((count) => gl.getInternalformativ(MS, 'RGBA8', pname, count)),
  ],
});

function callsByTarget({ target, size }: Scene): Step[] {
  const pixels = dataFor(RGBA8, size);
  return [
    upload(target, RGBA8, size),
    storage(target, 'RGBA8', size, 1),
    gl.generateMipmap(target),
    target === MS
      ? gl.texSubImage2D(target, 0, 0, 0, 2, 2, ...RGBA_BYTES, pixels)
      : gl.texSubImage3D(target, 0, 0, 0, 0, 2, 2, 1, ...RGBA_BYTES, pixels),
  ];
}

function callsByName({ target, label }: Scene): Step[] {
  const pixels = dataFor(RGBA8, MS_SIZES[MS_ARRAY]);
  return [
    gl.getTexImage(target, 0, ...RGBA_BYTES, room(1024)),
    gl.getTextureImage(label, 0, ...RGBA_BYTES, 1024, room(1024)),
    gl.getTextureSubImage(label, 0, 0, 0, 0, 1, 1, 1, ...RGBA_BYTES, 1024, room(1024)),
    gl.getCompressedTextureSubImage(label, 0, 0, 0, 0, 1, 1, 1, 1024, room(1024)),
    gl.textureSubImage2D(label, 0, 0, 0, 2, 2, ...RGBA_BYTES, pixels),
    gl.textureSubImage3D(label, 0, 0, 0, 0, 2, 2, 1, ...RGBA_BYTES, pixels),
    gl.textureStorage2D(label, 1, 'RGBA8', 2, 2),
    gl.textureStorage3D(label, 1, 'RGBA8', 2, 2, 2),
  ];
}

function copiesInto(context: Context, { target, label }: Scene): Step[] {
  return [
    ...texture(T2D, {}, 'source'),
    upload(T2D, RGBA8, [4, 4]),
    gl.bindFramebuffer('FRAMEBUFFER', 'framebuffer'),
    gl.framebufferTexture2D('FRAMEBUFFER', 'COLOR_ATTACHMENT0', T2D, 'source', 0),
    gl.copyTexImage2D(target, 0, 'RGBA8', 0, 0, 2, 2, 0),
    gl.copyTexSubImage2D(target, 0, 0, 0, 0, 0, 2, 2),
    gl.copyTexSubImage3D(target, 0, 0, 0, 0, 0, 0, 2, 2),
    ...(context.desktop
      ? [gl.copyTextureSubImage2D(label, 0, 0, 0, 0, 0, 2, 2), gl.copyTextureSubImage3D(label, 0, 0, 0, 0, 0, 0, 2, 2)]
      : []),
  ];
}

export const multisampleOtherCalls = sweep({
  name: 'multisample/validation/other-calls',
  description: 'No upload, copy, read or mipmap call takes a multisample texture, and each leaves its samples alone.',
  profiles: MODERN_NATIVE,
  quick: [['target']],
  rows: (profile) => cross({ target: MS_TARGETS, maker: makersOn(profile).filter((maker) => maker !== 'named') }),
  requirements: ['multisample.error.target'],
  steps: (row, context) => {
    const own = scene(context, row);
    return [
      ...create(own),
      ...fill(own),
      ...callsByTarget(own),
      ...(context.desktop ? callsByName(own) : []),
      ...copiesInto(context, own),
      ...describeImage(own.target),
      ...fetchAll(own),
    ];
  },
});
