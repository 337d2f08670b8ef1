// Generating, testing and deleting names.
import type { Label, Step } from '../../gl/calls.js';
import { stale } from '../../gl/labels.js';
import { COLOR0 } from '../attachments/scenes.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, NATIVES, keysOn, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { DEPTH16, T2D, gl, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { SAMPLER_BINDING, askUnits, bindingOf, lacking, lookAt, onUnit, targetsOn } from './steps.js';
import { unitCount, withOneImage } from './steps.js';

const OF_TEXTURES = {
  is: gl.isTexture,
  bind: (unit: number, label: Label): Step[] => onUnit(unit, gl.bindTexture(T2D, label)),
  binding: bindingOf(T2D),
  remove: gl.deleteTextures,
  deletion: 'object.delete',
};
const OF_SAMPLERS: typeof OF_TEXTURES = {
  is: gl.isSampler,
  bind: (unit, label) => [gl.bindSampler(unit, label)],
  binding: SAMPLER_BINDING,
  remove: gl.deleteSamplers,
  deletion: 'sampler.delete',
};

const createTextures: typeof gl.genTextures = (count, labels) => gl.createTextureList(T2D, count, labels);

const MAKERS = {
  genTextures: { ...OF_TEXTURES, profiles: NATIVES, make: gl.genTextures, requirement: 'object.generate' },
  createTextures: { ...OF_TEXTURES, profiles: DESKTOP_GL, make: createTextures, requirement: 'object.create' },
  genSamplers: { ...OF_SAMPLERS, profiles: MODERN_NATIVE, make: gl.genSamplers, requirement: 'sampler.names' },
  createSamplers: { ...OF_SAMPLERS, profiles: DESKTOP_GL, make: gl.createSamplers, requirement: 'sampler.names' },
};

const LABELS = ['a', 'b', 'c', 'd', 'e'];

export const generation = sweep({
  name: 'objects/generation',
  description: 'A call gives as many names as it is asked for, each unlike the others and those in use.',
  profiles: NATIVES,
  quick: [['maker', 'count']],
  rows: (profile) => cross({ maker: keysOn(profile, MAKERS), count: [0, 1, 2, 5] }),
  requirements: ({ maker }) => [MAKERS[maker].requirement],
  steps: ({ maker, count }) => {
    const { make, is, bind, binding } = MAKERS[maker];
    const labels = ['earlier', ...LABELS.slice(0, count), 'later'];
    return [
      make(1, ['earlier']),
      make(count, LABELS.slice(0, count)),
      make(0, null),
      make(1, ['later']),
      is(stale('never')),
      ...labels.map((label) => is(label)),
      ...labels.flatMap((label, unit) => bind(unit, label)),
      ...askUnits([...labels.keys()], binding),
      ...labels.map((label) => is(label)),
    ];
  },
});

/** `a` and `b` are bound, `c` was, and `d` was only made. */
const DELETIONS = {
  none: [0, ['a']],
  null: [0, null],
  negative: [-1, ['a']],
  first: [1, ['a', 'b']],
  all: [4, ['d', 'a', 'c', 'b']],
  repeated: [4, ['b', 'b', 'c', 'b']],
  zeros: [4, [null, 'a', null, 'c']],
  unknown: [3, [stale('never'), 'b', stale('never')]],
} satisfies Record<string, Parameters<typeof gl.deleteTextures>>;

export const lists = sweep({
  name: 'objects/delete-lists',
  description: 'A deletion takes the counted names and no others, and passes over those that name nothing.',
  profiles: NATIVES,
  quick: [['maker'], ['list']],
  rows: (profile) =>
    cross({
      maker: keysOn(profile, MAKERS).filter((maker) => maker.startsWith('gen')),
      list: keysOn(profile, DELETIONS),
    }),
  requirements: ({ maker, list }) => [list === 'negative' ? 'object.count.negative' : MAKERS[maker].deletion],
  steps: ({ maker, list }) => {
    const { make, is, bind, binding, remove } = MAKERS[maker];
    const labels = LABELS.slice(0, 4);
    const [count, listed] = DELETIONS[list];
    return [
      make(4, labels),
      ...['c', 'a'].flatMap((label) => bind(0, label)),
      ...bind(1, 'b'),
      remove(count, listed),
      ...labels.map((label) => is(label)),
      ...askUnits([0, 1], binding),
      remove(count, listed),
      ...labels.map((label) => is(label)),
    ];
  },
});

export const lifetimes = sweep({
  name: 'objects/lifetime',
  description: 'A name is a texture from its first binding until it is deleted, and then no unit has it.',
  quick: [[]],
  rows: (profile) => cross({ target: targetsOn(profile) }),
  requirements: ['object.is-texture', 'teximage.binding.delete'],
  steps: ({ target }, context) => {
    const last = unitCount(context) - 1;
    const is = gl.isTexture('texture');
    const inspect = [...lookAt(target, last, 1, 0), ...askUnits([0, 1, 2, last], bindingOf(target))];
    return (
      lacking(context, target) ?? [
        gl.genTexture('texture'),
        is,
        ...withOneImage(target, 'texture', 1),
        is,
        gl.bindTexture(target, null),
        is,
        ...onUnit(1, ...withOneImage(target, 'other', 20)),
        ...[last, 0, 2].flatMap((unit) => onUnit(unit, gl.bindTexture(target, 'texture'))),
        ...inspect,
        ...onUnit(1, ...lookAt(target, 0)),
        gl.deleteTexture('texture'),
        ...lookAt(target, 0),
        is,
        ...inspect,
        gl.deleteTexture('texture'),
        gl.deleteTexture(null),
        gl.isTexture('other'),
      ]
    );
  },
});

export const creation = sweep({
  name: 'objects/creation',
  description: 'Each texture from glCreateTextures has its target at once, and is bound nowhere.',
  profiles: DESKTOP_GL,
  quick: [[]],
  rows: (profile) => cross({ target: targetsOn(profile) }),
  requirements: ['object.create'],
  steps: ({ target }) => [
    gl.createTextureList(target, 2, ['a', 'b']),
    bindingOf(target),
    ...['a', 'b'].flatMap((label) => [gl.isTexture(label), gl.bindTextureUnit(0, label), bindingOf(target)]),
    gl.bindTexture(target, 'a'),
    bindingOf(target),
  ],
});

export const attached = sweep({
  name: 'objects/delete-attached',
  description: 'A deleted texture leaves every point of the draw and the read framebuffer, and their others stay.',
  profiles: MODERN,
  quick: [['holder']],
  rows: (profile) =>
    cross({
      holder: ['both', 'draw', 'read'],
      point: ['color', 'depth'],
      deletion: ['one', ...onlyOn(NATIVES, profile, 'list')],
    }),
  requirements: ['attachment.delete'],
  steps: ({ holder, point, deletion }) => {
    const targets = ['DRAW_FRAMEBUFFER', 'READ_FRAMEBUFFER'] as const;
    const at = point === 'color' ? COLOR0 : 'DEPTH_ATTACHMENT';
    const inspect = targets.flatMap((target) => [
      gl.getFramebufferAttachmentParameter(target, at, 'FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE'),
      gl.checkFramebufferStatus(target),
    ]);
    const clear = gl.clearAttachment(point === 'color' ? 'COLOR' : 'DEPTH', [1, 0, 1, 0]);
    const make = (label: string): Step[] =>
      point === 'color' ? withOneImage(T2D, label, 1) : [...texture(T2D, {}, label), upload(T2D, DEPTH16, [8, 4])];
    const holds = (target: string): boolean => holder === 'both' || target.toLowerCase().startsWith(holder);
    return [
      ...['texture', 'other', 'spare'].flatMap(make),
      ...targets.flatMap((target) => [
        gl.bindFramebuffer(target, target),
        gl.framebufferTexture2D(target, at, T2D, holds(target) ? 'texture' : 'other', 0),
      ]),
      ...inspect,
      clear,
      deletion === 'one' ? gl.deleteTexture('texture') : gl.deleteTextures(2, ['spare', 'texture']),
      clear,
      ...inspect,
    ];
  },
});

export const remaining = sweep({
  name: 'objects/delete-one-attachment',
  description: 'A framebuffer that loses its depth texture is drawn to and read from as one that never had it.',
  profiles: MODERN,
  rows: () => cross({ holder: ['FRAMEBUFFER', 'DRAW_FRAMEBUFFER', 'READ_FRAMEBUFFER'] }),
  requirements: ['attachment.delete'],
  steps: ({ holder }) => {
    const use = (x: number): Step[] => [
      ...(holder === 'READ_FRAMEBUFFER' ? [] : [gl.clearAttachment('COLOR', [x, 1, 0, 1])]),
      ...(holder === 'DRAW_FRAMEBUFFER' ? [] : [gl.copyTexSubImage2D(T2D, 0, 4 * x, 0, 0, 0, 2, 2)]),
    ];
    return [
      ...texture(T2D, {}, 'depth'),
      upload(T2D, DEPTH16, [8, 4]),
      ...withOneImage(T2D, 'color', 1),
      ...withOneImage(T2D, 'copy', 20),
      gl.bindFramebuffer(holder, 'framebuffer'),
      gl.framebufferTexture2D(holder, COLOR0, T2D, 'color', 0),
      gl.framebufferTexture2D(holder, 'DEPTH_ATTACHMENT', T2D, 'depth', 0),
      ...use(0),
      gl.deleteTexture('depth'),
      ...use(1),
      ...['copy', 'color'].flatMap((label) => [gl.bindTexture(T2D, label), ...lookAt(T2D, 0)]),
    ];
  },
});
