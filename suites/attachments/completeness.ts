// Which images make a framebuffer complete, and that an incomplete one is not written to.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { coreTriples, isFirstFormat } from '../framework/encodings.js';
import { FACES } from '../framework/names.js';
import { MODERN, MODERN_NATIVE, keysOn, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import {
  ARRAY_2D,
  CUBE,
  DEPTH16,
  DEPTH24_STENCIL8,
  PLAIN,
  T2D,
  chain,
  gl,
  read,
  set,
  texture,
  upload,
} from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { BIND, COLOR0, FIRST, FRAMEBUFFER, SECOND, STATUS } from './scenes.js';
import { attach, clearTo, plainColor } from './scenes.js';

const DEPTH = 'DEPTH_ATTACHMENT';

function second(as: Encoding, size: readonly number[], point: EnumName): Step[] {
  return [gl.bindTexture(T2D, point), upload(T2D, as, size, { pixels: null }), attach(T2D, { label: point, point })];
}

interface Situation {
  profiles?: readonly Profile[];
  /** They start with a complete 4×4 base level, which is attached. */
  steps: (target: EnumName, images: (size: number, level?: number, levels?: number) => Step[]) => Step[];
}

const SITUATIONS = {
  detached: { steps: () => [gl.framebufferTexture2D(FRAMEBUFFER, COLOR0, T2D, null, 0)] },
  'no-image': { steps: (target) => [gl.bindTexture(target, 'other'), attach(target, { label: 'other' })] },
  empty: { steps: (_, images) => images(0) },
  'color-as-depth': { steps: (target) => [attach(target, { point: DEPTH })] },
  'color-as-stencil': { steps: (target) => [attach(target, { point: 'STENCIL_ATTACHMENT' })] },
  'wrong-level-unused': { steps: (_, images) => images(8, 1) },
  'level-without-image': { profiles: MODERN, steps: (target) => [attach(target, { level: 1 })] },
  'level-of-short-chain': {
    profiles: MODERN,
    steps: (target, images) => [...images(2, 1), attach(target, { level: 1 })],
  },
  'level-of-wrong-size': {
    profiles: MODERN,
    steps: (target, images) => [...images(4, 1, 3), attach(target, { level: 1 })],
  },
  'level-at-max': {
    profiles: MODERN,
    steps: (target, images) => [
      ...images(2, 1),
      attach(target, { level: 1 }),
      STATUS,
      ...set(target, { MAX_LEVEL: 1 }),
    ],
  },
  'level-above-max': {
    profiles: MODERN,
    steps: (target, images) => [...images(2, 1, 2), ...set(target, { MAX_LEVEL: 1 }), attach(target, { level: 2 })],
  },
  'level-below-base': {
    profiles: MODERN,
    steps: (target, images) => [...images(2, 1, 2), ...set(target, { BASE_LEVEL: 1 })],
  },
  'level-is-base': {
    profiles: MODERN,
    steps: (target, images) => [...images(8, 2), ...set(target, { BASE_LEVEL: 2 }), attach(target, { level: 2 })],
  },
  'smaller-depth': { profiles: MODERN, steps: () => second(DEPTH16, [2, 3], DEPTH) },
  'depth-as-color': { profiles: MODERN, steps: () => second(DEPTH16, [4, 4], 'COLOR_ATTACHMENT1') },
  'depth-as-stencil': { profiles: MODERN, steps: () => second(DEPTH16, [4, 4], 'DEPTH_STENCIL_ATTACHMENT') },
  'separate-stencil': {
    profiles: MODERN,
    steps: () => [
      ...second(DEPTH24_STENCIL8, [4, 4], DEPTH),
      ...second(DEPTH24_STENCIL8, [4, 4], 'STENCIL_ATTACHMENT'),
    ],
  },
  'layered-with-plain': {
    profiles: MODERN_NATIVE,
    steps: () => [gl.framebufferTexture(FRAMEBUFFER, COLOR0, 'texture', 0), ...second(DEPTH16, [4, 4], DEPTH)],
  },
} satisfies Record<string, Situation>;

export const situations = sweep({
  name: 'attachments/complete',
  description: 'The status of a framebuffer follows its images, and a clear takes effect only if it is complete.',
  quick: [['situation']],
  rows: (profile) =>
    cross({ situation: keysOn(profile, SITUATIONS), target: [T2D, CUBE, ...onlyOn(MODERN, profile, ARRAY_2D)] }),
  requirements: ['attachment.complete', 'attachment.incomplete.use'],
  steps: ({ situation, target }, context) => {
    const images = (side: number, level = 0, levels = 1): Step[] =>
      chain(target, plainColor(context), target === ARRAY_2D ? [side, side, 2] : [side, side], {
        level,
        levels,
        seed: side,
      });
    const { steps }: Situation = SITUATIONS[situation];
    return [
      ...texture(target, PLAIN, 'texture'),
      ...images(4),
      BIND,
      attach(target),
      STATUS,
      ...steps(target, images),
      STATUS,
      clearTo(FIRST),
      gl.drawQuad(0, 0, 1, 1, SECOND, 0.5),
      gl.bindTexture(target, 'texture'),
      gl.sample(target, {}),
    ];
  },
});

export const layers = sweep({
  name: 'attachments/layer-range',
  description: 'A layer that the image lacks leaves the framebuffer incomplete, until the image gains it.',
  profiles: MODERN,
  quick: [['target']],
  rows: () => cross({ target: [ARRAY_2D, 'TEXTURE_3D'], layer: [2, 3, 255] }),
  requirements: ['attachment.complete'],
  steps: ({ target, layer }, context) => [
    ...texture(target, PLAIN),
    BIND,
    attach(target, { layer }),
    ...[layer, layer + 1, 1].flatMap((depth) => [
      upload(target, plainColor(context), [2, 2, depth], { seed: depth }),
      STATUS,
      clearTo(FIRST),
      gl.readTexels(target, 0, { layer: depth - 1 }),
    ]),
  ],
});

export const incompleteCube = sweep({
  name: 'attachments/incomplete-cube',
  description: 'What is rendered to a face of an incomplete cube map is there once the cube is complete.',
  quick: [['others']],
  rows: (profile) =>
    cross({ others: ['missing', 'smaller', 'larger'] }).expand(({ others }) => ({
      face: [3, ...(others === 'missing' ? [0] : []), ...onlyOn(MODERN, profile, 5)],
    })),
  requirements: ['attachment.complete'],
  steps: ({ face, others }, context) => {
    const as = plainColor(context);
    const rest = (side: number): Step[] =>
      FACES.flatMap((name, seed) => (seed === face ? [] : upload(name, as, [side, side], { seed })));
    return [
      ...texture(CUBE, PLAIN, 'texture'),
      upload(FACES[face]!, as, [4, 4], { seed: 9 }),
      ...(others === 'missing' ? [] : rest(others === 'smaller' ? 2 : 8)),
      BIND,
      attach(CUBE, { layer: face }),
      STATUS,
      clearTo(FIRST),
      read(FACES[face]!),
      ...rest(4),
      STATUS,
      gl.drawQuad(0, 1, 2, 3, SECOND, 0.5),
      ...FACES.map((_, each) => gl.sample(CUBE, { face: each })),
    ];
  },
});

export const formats = sweep({
  name: 'attachments/renderable',
  description: 'Each format makes a framebuffer complete at the attachment points that take it, and at no other.',
  quick: [['point']],
  rows: () => cross({ point: [COLOR0, DEPTH, 'STENCIL_ATTACHMENT'] }),
  requirements: ['attachment.complete'],
  steps: ({ point }, { profile }) => [
    gl.bindTexture(T2D, 'texture'),
    BIND,
    attach(T2D, { point }),
    ...coreTriples(profile)
      .filter(({ internalformat }) => isFirstFormat(internalformat))
      .flatMap((triple) => [upload(T2D, triple, [2, 2], { pixels: null }), STATUS]),
  ],
});
