// One binding, or something else outside the texture, changes between two draws of one program.
import type { Step } from '../../gl/calls.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import type { Profile } from '../../gl/profiles.js';
import type { TargetName } from '../../gl/targets.js';
import { BIND, FIRST, SECOND, attach } from '../attachments/scenes.js';
import { patch } from '../framework/patches.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, keysOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import {
  CUBE,
  MIPMAPPED,
  MULTISAMPLE,
  NEAREST,
  RGBA,
  RGBA8,
  T2D,
  activeUnit,
  dataFor,
  gl,
  pairsOf,
  set,
  storage,
  upload,
} from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { SMOOTH_CUBE, filled, oneByOne, plainFunction, rulesIn, stagesOn } from './scenes.js';
import { BUFFER } from '../buffer-textures/steps.js';

/** Not the first, and not the active one unless a change makes it so. */
const UNIT = 2;

interface Change {
  /** With `UNIT` active. */
  start: () => Step[];
  calls: () => Step[];
  target?: TargetName;
  request?: ProbeRequest;
  profiles?: readonly Profile[];
}

function twoTextures(): Step[] {
  return [
    ...filled(T2D, { label: 'other', seed: 30, size: [2, 4], levels: 1 }),
    ...filled(T2D, { size: [4, 2], levels: 1 }),
  ];
}

function samplerObject(label: string, settings: Settings): Step[] {
  const all = pairsOf({ ...NEAREST, ...settings });
  return [gl.bindSampler(0, label), ...all.map(([pname, value]) => gl.samplerParameteri(label, pname, value))];
}

/** One wraps otherwise than the texture, and one finds it incomplete. */
function twoSamplers(): Step[] {
  return [
    ...twoTextures(),
    ...samplerObject('mirror', { WRAP_S: 'MIRRORED_REPEAT' }),
    ...samplerObject('mipmaps', MIPMAPPED),
  ];
}

const TEXTURES = ['other', 'texture', null, 'other'];
const SAMPLERS = ['mirror', 'mipmaps', null, 'mirror', null];
const SPREAD = { spread: true };
const texels = (seed: number, count = 8): ReturnType<typeof dataFor> => dataFor(RGBA, [count, 1], { seed });

const RESIZED = {
  start: () => [gl.bindTexture(MULTISAMPLE, 'texture'), gl.texImage2DMultisample(MULTISAMPLE, 1, 'RGBA8', 4, 2, 1)],
  target: MULTISAMPLE,
  request: { function: 'textureSize' },
  profiles: DESKTOP_GL,
} satisfies Partial<Change>;

const CHANGES = {
  texture: { start: twoTextures, calls: () => TEXTURES.map((label) => gl.bindTexture(T2D, label)) },
  'texture-unit': {
    start: () => [...twoTextures(), activeUnit(0)],
    calls: () => TEXTURES.map((label) => gl.bindTextureUnit(UNIT, label)),
    profiles: DESKTOP_GL,
  },
  'texture-list': {
    start: () => [...twoTextures(), activeUnit(0)],
    calls: () => TEXTURES.map((label) => gl.bindTextures(UNIT - 1, 2, ['texture', label])),
    profiles: DESKTOP_GL,
  },
  'delete-texture': {
    start: () => [...twoTextures(), activeUnit(0)],
    calls: () => [gl.deleteTexture('other'), gl.deleteTexture('texture')],
  },
  'other-target': {
    start: () => [...filled(CUBE, { label: 'cube', size: [1, 1] }), ...twoTextures()],
    calls: () => [gl.bindTexture(CUBE, null), gl.bindTexture(CUBE, 'cube'), gl.deleteTexture('cube')],
  },
  'other-unit': {
    start: () => [...twoTextures(), activeUnit(0), gl.bindTexture(T2D, 'texture')],
    calls: () => [
      ...set(T2D, { WRAP_S: 'MIRRORED_REPEAT' }),
      upload(T2D, RGBA, [2, 2], { seed: 50 }),
      gl.bindTexture(T2D, 'other'),
    ],
    request: SPREAD,
  },
  sampler: {
    start: twoSamplers,
    calls: () => SAMPLERS.map((label) => gl.bindSampler(UNIT, label)),
    request: SPREAD,
    profiles: MODERN,
  },
  'sampler-list': {
    start: twoSamplers,
    calls: () => SAMPLERS.map((label) => gl.bindSamplers(UNIT - 1, 2, ['mirror', label])),
    request: SPREAD,
    profiles: DESKTOP_GL,
  },
  'delete-sampler': {
    start: () => [...twoSamplers(), gl.bindSampler(UNIT, 'mirror')],
    calls: () => [gl.deleteSampler('mirror'), gl.bindSampler(UNIT, 'mipmaps'), gl.deleteSampler('mipmaps')],
    request: SPREAD,
    profiles: MODERN,
  },
  seamless: {
    start: () => filled(CUBE, SMOOTH_CUBE),
    calls: () => [gl.enable('TEXTURE_CUBE_MAP_SEAMLESS'), gl.disable('TEXTURE_CUBE_MAP_SEAMLESS')],
    target: CUBE,
    request: SPREAD,
    profiles: DESKTOP_GL,
  },
  buffer: {
    start: () => [gl.bindBuffer(BUFFER, 'other'), gl.bufferData(BUFFER, texels(30, 80)), ...filled(BUFFER)],
    calls: () => [
      gl.texBuffer(BUFFER, 'RG8', 'texture'),
      gl.texBuffer(BUFFER, 'RG8', 'other'),
      gl.texBufferRange(BUFFER, 'RG8', 'other', 0, 16),
      // Every implementation takes a multiple of 256 as an offset.
      gl.texBufferRange(BUFFER, 'RG8', 'other', 256, 16),
      gl.texBufferRange(BUFFER, 'RG8', 'other', 256, 32),
    ],
    target: BUFFER,
    profiles: MODERN_NATIVE,
  },
  'buffer-data': {
    start: () => filled(BUFFER),
    calls: () => [
      gl.bufferSubData(BUFFER, 4, texels(30, 2)),
      gl.bufferData(BUFFER, texels(40)),
      gl.bufferData(BUFFER, texels(50, 12)),
    ],
    target: BUFFER,
    profiles: MODERN_NATIVE,
  },
  samples: {
    start: () => [...filled(MULTISAMPLE), BIND, attach(MULTISAMPLE)],
    calls: () => [gl.drawQuad(0, 0, 4, 2, FIRST, 0.5), gl.drawQuad(1, 0, 2, 1, SECOND, 0.5)],
    target: MULTISAMPLE,
    profiles: MODERN_NATIVE,
  },
  'multisample-image': { ...RESIZED, calls: () => [gl.texImage2DMultisample(MULTISAMPLE, 1, 'RGBA8', 3, 5, 1)] },
  'multisample-storage': { ...RESIZED, calls: () => [gl.texStorage2DMultisample(MULTISAMPLE, 1, 'RGBA8', 6, 1, 1)] },
  'viewed-storage': {
    start: () => [
      gl.bindTexture(T2D, 'texture'),
      storage(T2D, 'RGBA8', [8, 4], 2),
      patch(T2D, RGBA8, [], [4, 2], { level: 1 }),
      gl.genTexture('view'),
      gl.textureView('view', T2D, 'texture', 'RGBA8', 1, 1, 0, 1),
      gl.bindTexture(T2D, 'view'),
      ...set(T2D, NEAREST),
      activeUnit(0),
      gl.bindTexture(T2D, 'texture'),
    ],
    calls: () => [patch(T2D, RGBA8, [1], [2, 2], { level: 1, seed: 30 }), gl.deleteTexture('texture')],
    profiles: DESKTOP_GL,
  },
} satisfies Record<string, Change>;

export const changedBindings = sweep({
  name: 'changes/bindings',
  description: 'One binding, or the storage behind one, is all that changes between two draws, in each stage.',
  rows: (profile) =>
    cross({ change: keysOn(profile, CHANGES as Record<keyof typeof CHANGES, Change>), stage: stagesOn(profile) })
      // Mesa misses these in every stage alike.
      .filter(({ change, stage }) => !change.startsWith('multisample-') || stage === 'fragment'),
  requirements: ({ stage }) => rulesIn(stage, 'texparam.history'),
  steps: ({ change, stage }) => {
    const { start, calls, target = T2D, request }: Change = CHANGES[change];
    const look = gl.sample(target, { stage, unit: UNIT, function: plainFunction(target), ...request });
    return [activeUnit(UNIT), ...start(), ...oneByOne(calls(), [look])];
  },
});
