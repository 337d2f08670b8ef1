// Multisample textures as attachments: completeness, clears, and what may not read them.
import type { Step } from '../../gl/calls.js';
import type { Context } from '../../model/context.js';
import { FORMATS, clientFormatOf } from '../../model/formats/internal-formats.js';
import { promisedSamples } from '../../model/formats/multisample-formats.js';
import { BIND, COLOR0, FRAMEBUFFER, STATUS, attach, scissored } from '../attachments/scenes.js';
import { clearBox, clearLevel } from '../clearing/steps.js';
import { RGBA8 } from '../framework/format-kinds.js';
import { DESKTOP_GL, MODERN_NATIVE, onlyOn } from '../framework/profile-sets.js';
import { edgeBoxes, wholeSize } from '../framework/read-back.js';
import { cross, keysOf } from '../framework/rows.js';
import { ARRAY_2D, NEAREST, T2D, dataFor, encoding, gl, storage, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { MS, MS_ARRAY, MS_KINDS, MS_TARGETS, UNBIND, attachLayer, bind, clearValue, create } from './scenes.js';
import { drawValue, fetchAll, fill, masked, pointFor, scene, withAttached } from './scenes.js';
import type { Scene } from './scenes.js';

/** How a second attachment differs from the first. */
const SECONDS = {
  alike: {},
  'one-sample': { samples: 1 },
  'two-samples': { samples: 2 },
  'other-locations': { fixed: false },
  larger: { size: [6, 4] },
  layer: { target: MS_ARRAY },
} satisfies Record<string, Partial<Scene>>;

export const multisampleMixes = sweep({
  name: 'multisample/framebuffers/mixes',
  description: 'A framebuffer is complete just if its textures agree in their count of samples and in fixed locations.',
  profiles: MODERN_NATIVE,
  quick: [['second'], ['beside'], ['fixed']],
  rows: () =>
    cross({
      second: [...keysOf(SECONDS), 'single-sampled', 'no-image'],
      beside: ['RGBA8', 'DEPTH_COMPONENT16', 'DEPTH24_STENCIL8'],
      fixed: [true, false],
    }),
  requirements: ['multisample.framebuffer'],
  steps: ({ second, beside, fixed }, context) => {
    const samples = Math.min(4, promisedSamples(context, 'RGBA8'), promisedSamples(context, beside));
    const first = scene(context, { samples, fixed });
    const changes: Partial<Scene> = second in SECONDS ? SECONDS[second as keyof typeof SECONDS] : {};
    const other = scene(context, { samples, internalformat: beside, label: 'other', ...changes });
    if (other.samples > samples) return `${other.samples} samples`;
    const point = beside === 'RGBA8' ? 'COLOR_ATTACHMENT1' : pointFor(other);
    const single = [...texture(T2D, {}, 'other'), storage(T2D, beside, other.size, 1)];
    return [
      ...create(first),
      ...fill(first),
      ...(second === 'single-sampled' ? single : second === 'no-image' ? [bind(other)] : create(other)),
      ...withAttached(first, [
        attach(second === 'single-sampled' ? T2D : other.target, { point, label: 'other' }),
        STATUS,
        ...masked(gl.sampleMaski(0, 0b0011), drawValue(first, [0, 1, 3, 2], 20)),
      ]),
      bind(first),
      ...fetchAll(first),
    ];
  },
});

function askAttachment(context: Context): Step[] {
  const pnames = ['OBJECT_TYPE', 'OBJECT_NAME', 'TEXTURE_LEVEL', 'TEXTURE_LAYER'] as const;
  return [...pnames, ...(context.nativeSince(32) ? (['LAYERED'] as const) : [])].map((pname) =>
    gl.getFramebufferAttachmentParameter(FRAMEBUFFER, COLOR0, `FRAMEBUFFER_ATTACHMENT_${pname}`),
  );
}

const ATTACHERS = {
  flat: () => [
    ...[1, -1].map((level) => gl.framebufferTexture2D(FRAMEBUFFER, COLOR0, MS, 'texture', level)),
    ...([T2D, MS] as const).map((name) => gl.framebufferTexture2D(FRAMEBUFFER, COLOR0, name, 'texture', 0)),
    gl.framebufferTexture2D(FRAMEBUFFER, COLOR0, MS, 'single', 0),
  ],
  'array-as-flat': () => [gl.framebufferTexture2D(FRAMEBUFFER, COLOR0, MS_ARRAY, 'texture', 0)],
  layer: (layers) => [
    gl.framebufferTextureLayer(FRAMEBUFFER, COLOR0, 'texture', 1, 0),
    ...[-1, layers, layers - 1, 2, 1].map((at) => gl.framebufferTextureLayer(FRAMEBUFFER, COLOR0, 'texture', 0, at)),
  ],
  whole: () => [1, 0].map((level) => gl.framebufferTexture(FRAMEBUFFER, COLOR0, 'texture', level)),
  'named-layer': () =>
    [1, 0].map((level) => gl.namedFramebufferTextureLayer('framebuffer', COLOR0, 'texture', level, 1)),
  'named-whole': () => [1, 0].map((level) => gl.namedFramebufferTexture('framebuffer', COLOR0, 'texture', level)),
} satisfies Record<string, (mostLayers: number) => Step[]>;

export const multisampleAttaching = sweep({
  name: 'multisample/framebuffers/attaching',
  description: 'Each call attaches level 0 of the multisample targets that it takes, and a clear reaches just that.',
  profiles: MODERN_NATIVE,
  quick: [['by'], ['target']],
  rows: (profile) =>
    cross({
      target: MS_TARGETS,
      by: ['flat', 'array-as-flat', 'layer', 'whole', ...onlyOn(DESKTOP_GL, profile, 'named-layer', 'named-whole')],
    }),
  requirements: ['multisample.framebuffer', 'attachment.image'],
  steps: ({ target, by }, context) => {
    const own = scene(context, { target });
    const attempts = ATTACHERS[by](context.limit('MAX_ARRAY_TEXTURE_LAYERS'));
    return [
      ...texture(T2D, {}, 'single'),
      ...create(own),
      ...fill(own),
      BIND,
      ...attempts,
      STATUS,
      ...askAttachment(context),
      ...scissored([1, 1, 3, 2], clearValue(own, 30)),
      UNBIND,
      ...fetchAll(own),
    ];
  },
});

export const multisampleLayers = sweep({
  name: 'multisample/framebuffers/layered',
  description: 'A layered multisample array goes only with others that are layered and multisampled.',
  profiles: MODERN_NATIVE,
  rows: () => cross({ depth: ['layered', 'one-layer', 'flat', 'single-sampled'] }),
  requirements: ['multisample.framebuffer'],
  steps: ({ depth }, context) => {
    const internalformat = 'DEPTH_COMPONENT16';
    const samples = Math.min(4, promisedSamples(context, 'RGBA8'), promisedSamples(context, internalformat));
    const color = scene(context, { target: MS_ARRAY, samples });
    const other = scene(context, { target: depth === 'flat' ? MS : MS_ARRAY, samples, internalformat, label: 'other' });
    return [
      ...(depth === 'single-sampled'
        ? [...texture(ARRAY_2D, {}, 'other'), storage(ARRAY_2D, internalformat, other.size, 1)]
        : create(other)),
      ...create(color),
      ...fill(color),
      BIND,
      gl.framebufferTexture(FRAMEBUFFER, COLOR0, 'texture', 0),
      depth === 'one-layer'
        ? attachLayer(other, 1)
        : gl.framebufferTexture(FRAMEBUFFER, 'DEPTH_ATTACHMENT', 'other', 0),
      STATUS,
      clearValue(color, 30),
      UNBIND,
      ...fetchAll(color),
    ];
  },
});

function clearTexture(context: Context, { internalformat, size }: Scene, part: 'level' | 'box' | 'zeros'): Step {
  const format = FORMATS.get(internalformat)!;
  const as = encoding(internalformat, clientFormatOf(format), format.layout!.type.name);
  const texel = part === 'zeros' ? null : dataFor(as, [1, 1], { seed: 3, tight: true });
  return part === 'box'
    ? clearBox(context, 'texture', 0, 2, 1, size.length - 2, 3, 2, 1, as.format, as.type, texel)
    : clearLevel(context, 'texture', 0, as.format, as.type, texel);
}

const CLEARS = {
  whole: (_, own) => withAttached(own, [clearValue(own, 30)], own.size.length - 2),
  scissored: (_, own) => withAttached(own, scissored([1, 1, 3, 1], clearValue(own, 30))),
  masked: (_, own) => withAttached(own, masked(gl.sampleMaski(0, 0b0010), clearValue(own, 30))),
  level: (context, own) => [clearTexture(context, own, 'level')],
  box: (context, own) => [clearTexture(context, own, 'box')],
  zeros: (context, own) => [clearTexture(context, own, 'zeros')],
} satisfies Record<string, (context: Context, own: Scene) => Step[]>;

export const multisampleClears = sweep({
  name: 'multisample/clears',
  description: 'A clear sets every sample of the texels that it covers, whatever the sample mask, and no others.',
  profiles: MODERN_NATIVE,
  quick: [['clear'], ['target']],
  rows: () =>
    cross({ clear: keysOf(CLEARS), target: MS_TARGETS }).expand(({ clear, target }) => ({
      internalformat: target === MS && clear !== 'masked' ? MS_KINDS : (['RGBA8', 'DEPTH24_STENCIL8'] as const),
    })),
  requirements: ['multisample.clear'],
  steps: ({ clear, ...row }, context) => {
    const own = scene(context, row);
    return [...create(own), ...fill(own), ...CLEARS[clear](context, own), ...fetchAll(own)];
  },
});

export const multisampleClearRanges = sweep({
  name: 'multisample/validation/clears',
  description: 'A clear of a multisample texture refuses a level above 0 and a box past any edge.',
  profiles: MODERN_NATIVE,
  rows: () => cross({ target: MS_TARGETS }),
  requirements: ['multisample.clear', 'clear.region'],
  steps: ({ target }, context) => {
    const own = scene(context, { target });
    const data = (seed: number) => ['RGBA', 'UNSIGNED_BYTE', dataFor(RGBA8, [1, 1], { seed })] as const;
    return [
      ...create(own),
      ...fill(own),
      clearLevel(context, 'texture', 1, ...data(1)),
      ...edgeBoxes(wholeSize(target, own.size)).map((box, i) => clearBox(context, 'texture', 0, ...box, ...data(i))),
      ...fetchAll(own),
    ];
  },
});

export const multisampleReads = sweep({
  name: 'multisample/framebuffers/reads',
  description: 'Nothing is read or copied from a multisample framebuffer, even if it has one sample.',
  profiles: MODERN_NATIVE,
  rows: () => cross({ target: MS_TARGETS, samples: [undefined, 1] }),
  requirements: ['multisample.error.read'],
  steps: (row, context) => {
    const own = scene(context, row);
    const named = [
      gl.copyTextureSubImage2D('flat', 0, 0, 0, 0, 0, 2, 2),
      gl.copyTextureSubImage3D('layers', 0, 0, 0, 1, 0, 0, 2, 2),
      ...texture('TEXTURE_1D', NEAREST, 'line'),
      upload('TEXTURE_1D', RGBA8, [4]),
      gl.copyTexImage1D('TEXTURE_1D', 0, 'RGBA8', 0, 0, 2, 0),
      gl.copyTexSubImage1D('TEXTURE_1D', 0, 0, 0, 0, 2),
    ];
    return [
      ...create(own),
      ...fill(own),
      ...texture(T2D, NEAREST, 'flat'),
      upload(T2D, RGBA8, [4, 4]),
      ...texture(ARRAY_2D, NEAREST, 'layers'),
      upload(ARRAY_2D, RGBA8, [2, 2, 2]),
      gl.readTexels(own.target, 0, {}),
      ...withAttached(own, [
        gl.copyTexImage2D(T2D, 0, 'RGBA8', 0, 0, 2, 2, 0),
        gl.copyTexSubImage2D(T2D, 0, 0, 0, 0, 0, 2, 2),
        gl.copyTexSubImage3D(ARRAY_2D, 0, 0, 0, 1, 0, 0, 2, 2),
        ...(context.desktop ? named : []),
      ]),
      gl.sample(T2D, {}),
      gl.sample(ARRAY_2D, {}),
    ];
  },
});
