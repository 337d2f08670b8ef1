// What can be done to a texture before and after it is rendered to, while it stays attached.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import type { Context } from '../../model/context.js';
import { FACES } from '../framework/names.js';
import { MODERN, keysOn, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { CUBE, MIPMAPPED, NEAREST, RGB, T2D, atLevel, chain, dataFor, gl, set, texture } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { BIND, COLOR0, FIRST, FRAMEBUFFER, SECOND, STATUS, attach, clearTo, paint, plainColor } from './scenes.js';

const FACE = 3;

interface Event {
  profiles?: readonly Profile[];
  steps: (target: EnumName, as: Encoding) => Step[];
}

function patch(target: EnumName, as: Encoding, [x, y, width, height]: readonly [number, number, number, number]): Step {
  const data = dataFor(as, [width, height], { seed: 30 });
  return gl.texSubImage2D(target === CUBE ? FACES[FACE]! : target, 0, x, y, width, height, as.format, as.type, data);
}

const EVENTS = {
  patch: { steps: (target, as) => [patch(target, as, [1, 1, 2, 2])] },
  overwrite: { steps: (target, as) => [patch(target, as, [0, 0, 4, 4])] },
  mipmap: {
    steps: (target) => [
      gl.generateMipmap(target),
      ...set(target, MIPMAPPED),
      gl.sample(target, { ...atLevel(2), face: FACE }),
    ],
  },
  'more-levels': {
    steps: (target, as) => [...chain(target, as, [2, 2], { level: 1, seed: 31 }), ...set(target, MIPMAPPED)],
  },
  'same-size': { steps: (target, as) => chain(target, as, [4, 4], { levels: 1, seed: 32 }) },
  larger: { steps: (target, as) => chain(target, as, [8, 8], { levels: 1, seed: 33 }) },
  smaller: { steps: (target, as) => chain(target, as, [2, 2], { levels: 1, seed: 34 }) },
  'other-format': { steps: (target) => chain(target, RGB, [4, 4], { levels: 1, seed: 35 }) },
  storage: {
    profiles: MODERN,
    steps: (target, as) => [gl.texStorage2D(target, 2, 'RGBA8', 4, 4), patch(target, as, [0, 0, 4, 4])],
  },
  'base-and-back': {
    profiles: MODERN,
    steps: (target, as) => [
      // Without a read, Mesa races its own rendering here, and the verdict would differ from run to run.
      gl.readTexels(target === CUBE ? FACES[FACE]! : target, 0, {}),
      ...chain(target, as, [8, 8], { level: 1, levels: 1, seed: 36 }),
      ...set(target, { BASE_LEVEL: 1 }),
      gl.sample(target, { face: FACE }),
      ...set(target, { BASE_LEVEL: 0 }),
    ],
  },
  rebind: { steps: () => [gl.bindFramebuffer(FRAMEBUFFER, null), BIND] },
  'second-framebuffer': {
    steps: (target) => [
      gl.bindFramebuffer(FRAMEBUFFER, 'other'),
      attach(target, { layer: FACE }),
      ...paint('clear', [0, 0, 1, 4], SECOND),
      BIND,
    ],
  },
  'delete-framebuffer': {
    steps: (target) => [gl.deleteFramebuffer('framebuffer'), BIND, STATUS, attach(target, { layer: FACE })],
  },
} satisfies Record<string, Event>;

function start(context: Context, target: EnumName, before: string): Step[] {
  const as = plainColor(context);
  const images =
    before === 'immutable'
      ? [gl.texStorage2D(target, 3, as.internalformat, 4, 4)]
      : chain(target, as, [4, 4], { levels: 1, pixels: before === 'null' ? null : undefined });
  const attaching = [BIND, attach(target, { layer: FACE })];
  return [
    ...texture(target, NEAREST, 'texture'),
    ...(before === 'attached-first' ? [...attaching, ...images] : [...images, ...attaching]),
    ...(before === 'sampled' ? [gl.sample(target, { face: FACE })] : []),
  ];
}

export const afterRendering = sweep({
  name: 'attachments/history',
  description: 'A rendered image can be patched, mipmapped or replaced, and then rendered to again.',
  quick: [['event'], ['before', 'write'], ['target']],
  rows: (profile) =>
    cross({
      event: keysOn(profile, EVENTS),
      before: ['null', 'sampled', 'attached-first', ...onlyOn(MODERN, profile, 'immutable')],
      write: ['clear', 'draw'],
      target: [T2D, CUBE],
    }).filter(({ before, event }) => before !== 'immutable' || /patch|overwrite|mipmap|rebind|framebuffer/.test(event)),
  requirements: ['attachment.history'],
  steps: ({ event, before, write, target }, context) => {
    const { steps }: Event = EVENTS[event];
    const see = [gl.sample(target, { face: FACE }), ...(target === CUBE ? [gl.sample(target, { face: 0 })] : [])];
    // Nothing between the write and the event makes the driver finish the write.
    return [
      ...start(context, target, before),
      write === 'draw' ? gl.drawQuad(0, 0, 4, 4, FIRST, 0.5) : clearTo(FIRST),
      ...steps(target, plainColor(context)),
      ...see,
      ...paint(write, [1, 0, 6, 1], SECOND),
      STATUS,
      ...see,
    ];
  },
});

export const deletion = sweep({
  name: 'attachments/deletion',
  description: 'A deleted texture leaves the bound framebuffers, and lives on in the others.',
  quick: [['bound']],
  rows: (profile) =>
    cross({ bound: ['both', 'neither', ...onlyOn(MODERN, profile, 'draw', 'read')], target: [T2D, CUBE] }),
  requirements: ['attachment.delete'],
  steps: ({ bound, target }, context) => {
    const unbound = { neither: FRAMEBUFFER, draw: 'READ_FRAMEBUFFER', read: 'DRAW_FRAMEBUFFER' } as const;
    return [
      ...start(context, target, 'null'),
      ...(bound === 'both' ? [] : [gl.bindFramebuffer(unbound[bound], null)]),
      gl.deleteTexture('texture'),
      // A new texture may get the old one's name, and must not take its place.
      ...texture(target, NEAREST, 'next'),
      ...chain(target, plainColor(context), [4, 4], { levels: 1 }),
      BIND,
      STATUS,
      gl.getFramebufferAttachmentParameter(FRAMEBUFFER, COLOR0, 'FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE'),
      clearTo(FIRST),
      gl.sample(target, { face: FACE }),
    ];
  },
});

export const bindings = sweep({
  name: 'attachments/bindings',
  description:
    'A texture is attached to the framebuffer of the target that is named, and only the draw one is written.',
  profiles: MODERN,
  quick: [['through']],
  rows: () => cross({ through: [FRAMEBUFFER, 'DRAW_FRAMEBUFFER', 'READ_FRAMEBUFFER'] }),
  requirements: ['attachment.image'],
  steps: ({ through }, context) => [
    ...texture(T2D, NEAREST),
    ...chain(T2D, plainColor(context), [2, 2], { levels: 1 }),
    gl.bindFramebuffer('DRAW_FRAMEBUFFER', 'draw'),
    gl.bindFramebuffer('READ_FRAMEBUFFER', 'read'),
    gl.framebufferTexture2D(through, COLOR0, T2D, 'texture', 0),
    gl.sample(T2D, {}),
    gl.readTexels(T2D, 0, {}),
    STATUS,
    gl.checkFramebufferStatus('DRAW_FRAMEBUFFER'),
    gl.checkFramebufferStatus('READ_FRAMEBUFFER'),
    clearTo(FIRST),
    gl.sample(T2D, {}),
  ],
});
