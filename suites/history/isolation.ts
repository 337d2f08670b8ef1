// What a call must leave alone: other state, other textures and other units.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { Context } from '../../model/context.js';
import { AS_WRITTEN, callForms } from '../framework/call-forms.js';
import { queryAll } from '../framework/observe.js';
import { MODERN, MODERN_NATIVE, keysOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { COMPARING, CUBE, DEPTH16, MIPMAPPED, NEAREST, RGB, RGBA, T2D, chain } from '../framework/steps.js';
import { activeUnit, dataFor, gl, pairsOf, set, setSampler, texture } from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { actions, level, setting } from './actions.js';
import type { Action } from './actions.js';

const KEPT: Record<string, { settings: Settings; profiles?: readonly Profile[] }> = {
  filters: { settings: MIPMAPPED },
  wraps: { settings: { WRAP_S: 'MIRRORED_REPEAT', WRAP_T: 'MIRRORED_REPEAT' } },
  levels: { settings: { BASE_LEVEL: 1, MAX_LEVEL: 2 }, profiles: MODERN },
  compare: { settings: { ...COMPARING, COMPARE_FUNC: 'GREATER' }, profiles: MODERN },
  swizzle: { settings: { SWIZZLE_R: 'ALPHA' }, profiles: MODERN_NATIVE },
};

export const refusals = sweep({
  name: 'history/refusals',
  description: 'A refused value does not reach the hardware, whatever the getter says.',
  rows: (profile) => cross({ group: keysOn(profile, KEPT) }),
  forms: callForms,
  requirements: ({ group }) => [group === 'levels' ? 'texparam.level.negative' : 'texparam.param.invalid'],
  steps: ({ group }) => {
    const { settings } = KEPT[group]!;
    return [
      ...texture(T2D, { ...MIPMAPPED, ...settings }),
      ...chain(T2D, group === 'compare' ? DEPTH16 : RGBA, [8, 8]),
      ...pairsOf(settings).flatMap(([pname]) => [
        gl.texParameteri(T2D, pname, group === 'levels' ? -1 : 0x1234),
        ...[{}, { lod: 0.75 }].map((request) => gl.sample(T2D, { ...request, spread: true })),
      ]),
    ];
  },
});

/** A full set of unusual settings, none of which makes a 4×4 chain incomplete. */
function unusualSettings(context: Context): Settings {
  const modern: Settings = context.es2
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

const CONTEXT_STATE: readonly EnumName[] = [
  'ACTIVE_TEXTURE',
  'UNPACK_ALIGNMENT',
  'TEXTURE_BINDING_2D',
  'TEXTURE_BINDING_CUBE_MAP',
];

export const keptSettings = sweep({
  name: 'history/kept-settings',
  description: 'Nothing that is done to a texture changes a setting that it does not name.',
  quick: [['action']],
  rows: (profile) => cross({ target: [T2D, CUBE], action: keysOf(actions(profile)) }),
  requirements: ['texparam.state.per-texture'],
  steps: ({ target, action }, context) => [
    ...texture(target, unusualSettings(context), 'texture'),
    ...chain(target, RGBA, [4, 4]),
    ...actions(context.profile)[action]!(target, 20),
    ...queryAll(context, target),
    ...CONTEXT_STATE.map((pname) => gl.getParameter(pname)),
  ],
});

export const immutableSettings = sweep({
  name: 'history/immutable-settings',
  description: 'Immutable storage fixes the images, and no parameter.',
  profiles: MODERN,
  rows: () => cross({ target: [T2D] }),
  forms: callForms,
  requirements: ['texparam.state.per-texture'],
  steps: ({ target }, context) => [
    ...texture(target),
    gl.texStorage2D(target, 1, 'RGBA8', 4, 4),
    gl.texSubImage2D(target, 0, 0, 0, 4, 4, 'RGBA', 'UNSIGNED_BYTE', dataFor(RGBA, [4, 4])),
    ...set(target, { ...unusualSettings(context), COMPARE_MODE: 'NONE' }),
    ...queryAll(context, target),
    gl.sample(target, { spread: true }),
  ],
});

const CHANGES: Record<string, { requirement: string; action: Action }> = {
  upload: { requirement: 'teximage.binding.active-unit', action: level(RGB, 2, 0) },
  settings: {
    requirement: 'texparam.state.per-texture',
    action: setting({ WRAP_S: 'CLAMP_TO_EDGE', MIN_FILTER: 'NEAREST_MIPMAP_NEAREST' }),
  },
  delete: { requirement: 'teximage.binding.delete', action: (target) => [gl.deleteTexture(`active ${target}`)] },
};

export const bystanders = sweep({
  name: 'history/bystanders',
  description: 'A change to one texture reaches no other: on its unit, on another, or bound nowhere.',
  rows: () => cross({ target: [T2D, CUBE], unit: [0, 1, 7, 'last'], change: keysOf(CHANGES) }),
  forms: (profile, { change }) => (change === 'settings' ? callForms(profile) : AS_WRITTEN),
  requirements: ({ change }) => [CHANGES[change]!.requirement],
  steps: ({ target, unit, change }, context) => {
    const active = unit === 'last' ? context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS') - 1 : unit;
    const places = [
      { role: 'unbound', at: active },
      { role: 'neighbour', at: active === 0 ? 1 : 0 },
      { role: 'active', at: active },
    ];
    const both = [T2D, CUBE] as const;
    const inspect = (at: number): Step[] => [
      activeUnit(at),
      ...both.flatMap((kind) => [
        gl.sample(kind, { spread: true }),
        gl.getParameter(kind === T2D ? 'TEXTURE_BINDING_2D' : 'TEXTURE_BINDING_CUBE_MAP'),
        gl.getTexParameter(kind, 'TEXTURE_WRAP_S'),
      ]),
    ];
    return [
      ...places.flatMap(({ role, at }, i) => [
        activeUnit(at),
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
      activeUnit(active),
      ...CHANGES[change]!.action(target, 30),
      gl.getParameter('ACTIVE_TEXTURE'),
      gl.sample(target, { unit: 4, spread: true }),
      ...inspect(places[1]!.at),
      ...inspect(active),
      ...both.map((kind) => gl.bindTexture(kind, `unbound ${kind}`)),
      ...inspect(active),
    ];
  },
});

const UNDER_SAMPLERS = {
  complete: { ...NEAREST, WRAP_S: 'MIRRORED_REPEAT' },
  clamped: { ...MIPMAPPED, MIN_LOD: 2, MAX_LOD: 2, WRAP_T: 'CLAMP_TO_EDGE' },
  comparing: { ...MIPMAPPED, ...COMPARING },
} satisfies Record<string, Settings>;

export const samplers = sweep({
  name: 'history/samplers',
  description: 'A sampler object rules its own unit only, and only the state that is its own.',
  profiles: MODERN,
  rows: () => cross({ texture: keysOf(UNDER_SAMPLERS), unit: [0, 3], release: ['unbind', 'delete'] }),
  forms: callForms,
  requirements: ['texparam.sampler.override'],
  steps: ({ texture: state, unit, release }, context) => {
    const looks = [unit, 1].flatMap((at) =>
      [{}, { lod: 0.75 }].map((request) => gl.sample(T2D, { ...request, unit: at, spread: true })),
    );
    const as = state === 'comparing' ? DEPTH16 : RGBA;
    return [
      gl.activeTexture('TEXTURE1'),
      ...texture(T2D),
      activeUnit(unit),
      ...texture(T2D),
      ...chain(T2D, as, [8, 8]),
      ...setSampler(MIPMAPPED),
      gl.bindSampler(unit, 'sampler'),
      ...set(T2D, UNDER_SAMPLERS[state]),
      ...looks,
      ...queryAll(context, T2D),
      release === 'unbind' ? gl.bindSampler(unit, null) : gl.deleteSampler('sampler'),
      ...looks,
    ];
  },
});

export const unbound = sweep({
  name: 'history/unbound',
  description: 'Natively each target has a texture 0 of its own, shared by all units, and in WebGL there is none.',
  rows: () => cross({ target: [T2D, CUBE] }),
  requirements: ['teximage.unbound', 'texparam.unbound'],
  steps: ({ target }, context) => {
    const other = target === T2D ? CUBE : T2D;
    return [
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
    ];
  },
});
