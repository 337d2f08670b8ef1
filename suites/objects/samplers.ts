// Sampler objects on their units.
import type { Label, Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, keysOn, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { lookAcrossLods } from '../framework/scenes.js';
import { COMPARING, DEPTH16, MIPMAPPED, NEAREST, PLAIN, RGBA, T2D, T3D, chain } from '../framework/steps.js';
import { encoding, gl, pairsOf, setSampler, texture } from '../framework/steps.js';
import type { Encoding, Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { SAMPLER_BINDING, askUnits, onUnit, unitCount } from './steps.js';

const SRGB = encoding('SRGB8_ALPHA8', 'RGBA');
const INTEGERS = encoding('RGBA8UI', 'RGBA_INTEGER');

function sampler(label: string, settings: Settings): Step[] {
  return pairsOf(settings).map(([pname, value]) => gl.samplerParameteri(label, pname, value));
}

export const everyUnit = sweep({
  name: 'objects/sampler-units',
  description: 'Every unit has a sampler binding of its own, and deleting a sampler clears it from them all.',
  profiles: MODERN,
  rows: (profile) => cross({ binder: ['bindSampler', ...onlyOn(DESKTOP_GL, profile, 'bindSamplers')] }),
  requirements: ({ binder }) => [
    binder === 'bindSampler' ? 'sampler.bind' : 'object.multi-bind.samplers',
    'sampler.delete',
  ],
  steps: ({ binder }, context) => {
    const all = [...Array(unitCount(context)).keys()];
    const labels = all.map((unit) => `sampler${unit % 7}`);
    return [
      ...labels.slice(0, 7).flatMap((label) => sampler(label, { MAG_FILTER: 'NEAREST' })),
      ...(binder === 'bindSampler'
        ? all.map((unit) => gl.bindSampler(unit, labels[unit]!))
        : [gl.bindSamplers(0, all.length, labels)]),
      ...askUnits(all, SAMPLER_BINDING),
      gl.deleteSampler(labels[0]!),
      gl.deleteSampler(labels.at(-1)!),
      ...askUnits(all, SAMPLER_BINDING),
    ];
  },
});

interface Scene {
  as: Encoding;
  levels?: number;
  own: Settings;
  /** The sampler's. */
  other: Settings;
}

const SCENES = {
  wraps: { as: RGBA, own: PLAIN, other: { ...NEAREST, WRAP_S: 'MIRRORED_REPEAT' } },
  completes: { as: RGBA, levels: 1, own: MIPMAPPED, other: PLAIN },
  spoils: { as: RGBA, levels: 1, own: PLAIN, other: MIPMAPPED },
  'completes-integers': { as: INTEGERS, own: {}, other: PLAIN },
  'spoils-integers': { as: INTEGERS, own: PLAIN, other: { MIN_FILTER: 'NEAREST' } },
  compares: { as: DEPTH16, own: PLAIN, other: { ...PLAIN, ...COMPARING } },
} satisfies Record<string, Scene>;

const UNIT = 2;
const NEIGHBOURS = [UNIT - 1, UNIT, UNIT + 1];
const one = (label: Label): Step => gl.bindSampler(UNIT, label);
const listed = (label: Label): Step => gl.bindSamplers(UNIT, 1, [label, 'spare']);

/** How the sampler comes to the unit, and how it goes. */
const WAYS = {
  unbind: { bind: one, release: one(null) },
  replace: { bind: one, release: one('spare') },
  delete: { bind: one, release: gl.deleteSampler('sampler') },
  'delete-list': { profiles: MODERN_NATIVE, bind: one, release: gl.deleteSamplers(2, ['spare', 'sampler']) },
  'list-zero': { profiles: DESKTOP_GL, bind: listed, release: listed(null) },
  'list-null': { profiles: DESKTOP_GL, bind: listed, release: gl.bindSamplers(UNIT, 1, null) },
  'list-replace': { profiles: DESKTOP_GL, bind: listed, release: listed('spare') },
};

export const betweenDraws = sweep({
  name: 'objects/sampler-draws',
  description:
    'A sampler that comes to a unit or leaves it between two draws decides the second, completeness included.',
  profiles: MODERN,
  rows: (profile) => cross({ scene: keysOf(SCENES), way: keysOn(profile, WAYS) }),
  requirements: ({ way }) => [
    way.startsWith('list')
      ? 'object.multi-bind.samplers'
      : way.startsWith('delete')
        ? 'sampler.delete'
        : 'sampler.bind',
    'texparam.sampler.override',
  ],
  steps: ({ scene, way }) => {
    const { as, levels, own, other }: Scene = SCENES[scene];
    const { bind, release } = WAYS[way];
    const look = gl.sample(T2D, { unit: UNIT, spread: true });
    return [
      ...onUnit(UNIT, ...texture(T2D, own), ...chain(T2D, as, [4, 4], { levels })),
      ...setSampler(other),
      ...sampler('spare', { ...NEAREST, WRAP_T: 'MIRRORED_REPEAT' }),
      ...sampler('beside', NEAREST),
      ...[UNIT - 1, UNIT + 1].map((unit) => gl.bindSampler(unit, 'beside')),
      gl.activeTexture('TEXTURE0'),
      look,
      bind('sampler'),
      look,
      bind('sampler'),
      look,
      release,
      look,
      gl.getParameter('ACTIVE_TEXTURE'),
      ...askUnits(NEIGHBOURS, SAMPLER_BINDING),
    ];
  },
});

const BORDERS: Settings = { WRAP_S: 'CLAMP_TO_BORDER', WRAP_T: 'CLAMP_TO_BORDER' };

/** The least that must be set on a new sampler for the rest of its state to show. */
const REVEALING: Record<string, { target: EnumName; as: Encoding; settings?: Settings; profiles?: typeof MODERN }> = {
  filters: { target: T2D, as: RGBA },
  volume: { target: T3D, as: RGBA },
  srgb: { target: T2D, as: SRGB },
  depth: { target: T2D, as: DEPTH16, settings: NEAREST },
  comparison: { target: T2D, as: DEPTH16, settings: { ...NEAREST, ...COMPARING } },
  border: { target: T2D, as: RGBA, settings: BORDERS, profiles: MODERN_NATIVE },
};

export const initial = sweep({
  name: 'objects/new-samplers',
  description: 'A new sampler draws with the initial state, whatever the texture or an earlier sampler had.',
  profiles: MODERN,
  rows: (profile) =>
    cross({ shown: keysOn(profile, REVEALING), maker: ['gen', ...onlyOn(DESKTOP_GL, profile, 'create')] }),
  requirements: ['sampler.names', 'texparam.sampler.override'],
  steps: ({ shown, maker }, context) => {
    const { target, as, settings = {} } = REVEALING[shown]!;
    if (settings === BORDERS && !context.nativeSince(32)) return 'CLAMP_TO_BORDER';
    const unusual: Settings = { ...PLAIN, WRAP_R: 'CLAMP_TO_EDGE', MIN_LOD: 1, MAX_LOD: 1, COMPARE_FUNC: 'GREATER' };
    return [
      ...texture(target, unusual),
      ...chain(target, as, target === T3D ? [8, 4, 4] : [8, 4]),
      ...sampler('earlier', unusual),
      gl.deleteSampler('earlier'),
      maker === 'gen' ? gl.genSampler('sampler') : gl.createSamplers(1, ['sampler']),
      ...setSampler(settings),
      gl.bindSampler(0, 'sampler'),
      ...lookAcrossLods(target),
    ];
  },
});
