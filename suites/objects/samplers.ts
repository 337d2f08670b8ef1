// Sampler objects on their units.
import type { Label, Step } from '../../gl/calls.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, keysOn, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { COMPARING, DEPTH16, MIPMAPPED, NEAREST, PLAIN, RGBA, T2D, chain } from '../framework/steps.js';
import { encoding, gl, setSampler, texture } from '../framework/steps.js';
import type { Encoding, Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { SAMPLER_BINDING, askUnits, onUnit, sampler, unitCount } from './steps.js';

const INTEGERS = encoding('RGBA8UI', 'RGBA_INTEGER');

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
  quick: [['way'], ['scene']],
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
