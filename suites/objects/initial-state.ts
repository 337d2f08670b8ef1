// Draws with a texture or a sampler on which next to nothing has been set.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, NATIVES, keysOn, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { lookAcrossLods } from '../framework/scenes.js';
import { COMPARING, DEPTH16, NEAREST, PLAIN, RECTANGLE, RGBA, T2D, T3D, chain } from '../framework/steps.js';
import { BORDERED, encoding, gl, look, set, setSampler, texture } from '../framework/steps.js';
import type { Encoding, Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { isFiltered, lacking, sampler, targetsOn } from './steps.js';

interface Scene {
  target: EnumName;
  as: Encoding;
  /** The least that must be set for the rest of the state to show. */
  settings?: Settings;
  profiles?: readonly Profile[];
}

const SCENES: Record<string, Scene> = {
  filters: { target: T2D, as: RGBA },
  volume: { target: T3D, as: RGBA, profiles: MODERN },
  srgb: { target: T2D, as: encoding('SRGB8_ALPHA8', 'RGBA'), profiles: MODERN },
  depth: { target: T2D, as: DEPTH16, settings: NEAREST, profiles: MODERN },
  comparison: { target: T2D, as: DEPTH16, settings: { ...NEAREST, ...COMPARING }, profiles: MODERN },
  border: { target: T2D, as: RGBA, settings: BORDERED, profiles: MODERN_NATIVE },
};
const TEXTURE_SCENES: typeof SCENES = { ...SCENES, rectangle: { target: RECTANGLE, as: RGBA, profiles: DESKTOP_GL } };

function images({ target, as }: Scene): Step[] {
  return chain(target, as, target === T3D ? [8, 4, 4] : [8, 4], { levels: target === RECTANGLE ? 1 : undefined });
}

export const newSamplers = sweep({
  name: 'objects/new-samplers',
  description: 'A new sampler draws with the initial state, whatever the texture or an earlier sampler had.',
  profiles: MODERN,
  quick: [['maker']],
  rows: (profile) =>
    cross({ shown: keysOn(profile, SCENES), maker: ['gen', ...onlyOn(DESKTOP_GL, profile, 'create')] }),
  requirements: ['sampler.names', 'texparam.sampler.override'],
  steps: ({ shown, maker }, context) => {
    const scene = SCENES[shown]!;
    const { target, settings = {} } = scene;
    if (settings === BORDERED && !context.nativeSince(32)) return 'CLAMP_TO_BORDER';
    const unusual: Settings = { ...PLAIN, WRAP_R: 'CLAMP_TO_EDGE', MIN_LOD: 1, MAX_LOD: 1, COMPARE_FUNC: 'GREATER' };
    return [
      ...texture(target, unusual),
      ...images(scene),
      ...sampler('earlier', unusual),
      gl.deleteSampler('earlier'),
      maker === 'gen' ? gl.genSampler('sampler') : gl.createSamplers(1, ['sampler']),
      ...setSampler(settings),
      gl.bindSampler(0, 'sampler'),
      ...lookAcrossLods(target),
    ];
  },
});

export const newTextures = sweep({
  name: 'objects/new-textures',
  description: 'A texture draws with the initial state of its target, however it came to be.',
  quick: [['maker']],
  rows: (profile) =>
    cross({
      shown: keysOn(profile, TEXTURE_SCENES),
      maker: ['bind', ...onlyOn(DESKTOP_GL, profile, 'create'), ...onlyOn(NATIVES, profile, 'default')],
      // Texture 0 costs a context, and only a rectangle starts otherwise than the rest.
    }).filter(({ shown, maker }) => maker !== 'default' || shown === 'filters' || shown === 'rectangle'),
  requirements: ['texparam.defaults'],
  steps: ({ shown, maker }, context) => {
    const scene = TEXTURE_SCENES[shown]!;
    const { target, settings = {} } = scene;
    if (settings === BORDERED && !context.nativeSince(32)) return 'CLAMP_TO_BORDER';
    return [
      ...(maker === 'create' ? [gl.createTextures(target, 'texture')] : []),
      ...(maker === 'default' ? [] : texture(target)),
      ...set(target, settings),
      ...images(scene),
      ...lookAcrossLods(target),
    ];
  },
});

export const imageless = sweep({
  name: 'objects/no-image',
  description: 'A new texture of any target samples as opaque black, on every face and beyond its edges.',
  quick: [[]],
  rows: (profile) => cross({ target: targetsOn(profile).filter(isFiltered) }),
  requirements: ['texparam.min.incomplete'],
  steps: ({ target }, context) => lacking(context, target) ?? [...texture(target), ...look(target, { spread: true })],
});
