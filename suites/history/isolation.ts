// What a call must leave alone: other state, other textures and other units.
import type { Context } from '../../model/context.js';
import type { Step } from '../../gl/calls.js';
import { GL } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { actions, level, setting } from './actions.js';
import type { Action } from './actions.js';
import { callForms, throughForms } from '../framework/call-forms.js';
import { isEs2 } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import { CUBE, DEPTH16, MIPMAPPED, NEAREST, RGB, RGBA, T2D } from '../framework/steps.js';
import { chain, dataFor, gl, set, setSampler, texture } from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';
import { queryAll } from '../parameters/sweeps.js';

/** A refused value must not reach the hardware, whatever the getter says. */
export const refusals = sweep('history/refusals', function* (profile) {
  const kept: Record<string, Settings> = {
    filters: MIPMAPPED,
    wraps: { WRAP_S: 'MIRRORED_REPEAT', WRAP_T: 'MIRRORED_REPEAT' },
    ...(isEs2(profile)
      ? {}
      : {
          levels: { BASE_LEVEL: 1, MAX_LEVEL: 2 },
          compare: { COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE', COMPARE_FUNC: 'GREATER' },
        }),
    ...(profile === 'gles3' || profile === 'gl45' ? { swizzle: { SWIZZLE_R: 'ALPHA' } } : {}),
  };
  for (const [group, settings] of Object.entries(kept)) {
    yield* throughForms(callForms(profile), {
      parameters: { group },
      requirements: [group === 'levels' ? 'texparam.level.negative' : 'texparam.param.invalid'],
      build: () => [
        ...texture(T2D, { ...MIPMAPPED, ...settings }),
        ...chain(T2D, group === 'compare' ? DEPTH16 : RGBA, [8, 8]),
        ...Object.keys(settings).flatMap((name) => [
          ...set(T2D, { [name]: group === 'levels' ? -1 : 0x1234 }),
          ...[{}, { lod: 0.75 }].map((request) => gl.sample(T2D, { ...request, spread: true })),
        ]),
      ],
    });
  }
});

/** A full set of unusual settings, none of which makes a 4×4 chain incomplete. */
function unusualSettings(context: Context): Record<string, Enum> {
  const modern: Record<string, Enum> = context.es2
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

export const keptSettings = sweep(
  'history/kept-settings',
  function* (profile) {
    for (const { target, action } of cross({ target: [T2D, CUBE], action: Object.entries(actions(profile)) })) {
      yield {
        parameters: { target, action: action[0] },
        requirements: ['texparam.state.per-texture'],
        build: (context) => [
          ...texture(target, unusualSettings(context), 'texture'),
          ...chain(target, RGBA, [4, 4]),
          ...action[1](target, 20),
          ...queryAll(context, target),
          ...['ACTIVE_TEXTURE', 'UNPACK_ALIGNMENT', 'TEXTURE_BINDING_2D', 'TEXTURE_BINDING_CUBE_MAP'].map((pname) =>
            gl.getParameter(pname),
          ),
        ],
      };
    }
  },
  ['action'],
);

/** Immutable storage fixes the images, and no parameter. */
export const immutableSettings = sweep('history/immutable-settings', function* (profile) {
  if (isEs2(profile)) return;
  yield* throughForms(callForms(profile), {
    parameters: { target: T2D },
    requirements: ['texparam.state.per-texture'],
    build: (context) => [
      ...texture(T2D),
      gl.texStorage2D(T2D, 1, 'RGBA8', 4, 4),
      gl.texSubImage2D(T2D, 0, 0, 0, 4, 4, 'RGBA', 'UNSIGNED_BYTE', dataFor(RGBA, [4, 4])),
      ...set(T2D, { ...unusualSettings(context), COMPARE_MODE: 'NONE' }),
      ...queryAll(context, T2D),
      gl.sample(T2D, { spread: true }),
    ],
  });
});

/** A change to one texture, seen from every other: on its unit, on another, and bound nowhere. */
export const bystanders = sweep('history/bystanders', function* (profile) {
  const changes: Record<string, Action> = {
    upload: level(RGB, 2, 0),
    settings: setting({ WRAP_S: 'CLAMP_TO_EDGE', MIN_FILTER: 'NEAREST_MIPMAP_NEAREST' }),
    delete: (target) => [gl.deleteTexture(`active ${target}`)],
  };
  for (const { target, unit, change } of cross({
    target: [T2D, CUBE],
    unit: ['0', '1', '7', 'last'],
    change: Object.keys(changes),
  })) {
    yield* throughForms(change === 'settings' ? callForms(profile) : ['bound'], {
      parameters: { target, unit, change },
      requirements: [
        change === 'upload'
          ? 'teximage.binding.active-unit'
          : change === 'delete'
            ? 'teximage.binding.delete'
            : 'texparam.state.per-texture',
      ],
      build: (context) => {
        const active = unit === 'last' ? context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS') - 1 : Number(unit);
        const places = [
          { role: 'unbound', at: active },
          { role: 'neighbour', at: active === 0 ? 1 : 0 },
          { role: 'active', at: active },
        ];
        const both = [T2D, CUBE];
        const inspect = (at: number): Step[] => [
          gl.activeTexture(GL.TEXTURE0 + at),
          ...both.flatMap((kind) => [
            gl.sample(kind, { spread: true }),
            gl.getParameter(kind.replace('_', '_BINDING_')),
            gl.getTexParameter(kind, 'TEXTURE_WRAP_S'),
          ]),
        ];
        return [
          ...places.flatMap(({ role, at }, i) => [
            gl.activeTexture(GL.TEXTURE0 + at),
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
          gl.activeTexture(GL.TEXTURE0 + active),
          ...changes[change]!(target, 30),
          gl.getParameter('ACTIVE_TEXTURE'),
          gl.sample(target, { unit: 4, spread: true }),
          ...inspect(places[1]!.at),
          ...inspect(active),
          ...both.map((kind) => gl.bindTexture(kind, `unbound ${kind}`)),
          ...inspect(active),
        ];
      },
    });
  }
});

/** A sampler object rules its own unit only, and only the state that is its own. */
export const samplers = sweep('history/samplers', function* (profile) {
  if (isEs2(profile)) return;
  const textures = {
    complete: { MIN_FILTER: 'NEAREST', MAG_FILTER: 'NEAREST', WRAP_S: 'MIRRORED_REPEAT' },
    clamped: { ...MIPMAPPED, MIN_LOD: 2, MAX_LOD: 2, WRAP_T: 'CLAMP_TO_EDGE' },
    comparing: { ...MIPMAPPED, COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE' },
  };
  for (const { state, unit, release } of cross({
    state: Object.entries(textures),
    unit: [0, 3],
    release: ['unbind', 'delete'],
  })) {
    yield* throughForms(callForms(profile), {
      parameters: { texture: state[0], unit, release },
      requirements: ['texparam.sampler.override'],
      build: (context) => {
        const looks = [unit, 1].flatMap((at) =>
          [{}, { lod: 0.75 }].map((request) => gl.sample(T2D, { ...request, unit: at, spread: true })),
        );
        const as = state[0] === 'comparing' ? DEPTH16 : RGBA;
        return [
          gl.activeTexture('TEXTURE1'),
          ...texture(T2D),
          gl.activeTexture(GL.TEXTURE0 + unit),
          ...texture(T2D),
          ...chain(T2D, as, [8, 8]),
          ...setSampler(MIPMAPPED),
          gl.bindSampler(unit, 'sampler'),
          ...set(T2D, state[1]),
          ...looks,
          ...queryAll(context, T2D),
          release === 'unbind' ? gl.bindSampler(unit, null) : gl.deleteSampler('sampler'),
          ...looks,
        ];
      },
    });
  }
});

/** Natively, each target has a texture 0 of its own, shared by all units. In WebGL there is none. */
export const unbound = sweep('history/unbound', function* () {
  for (const target of [T2D, CUBE]) {
    const other = target === T2D ? CUBE : T2D;
    yield {
      parameters: { target },
      requirements: ['teximage.unbound', 'texparam.unbound'],
      build: (context) => [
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
      ],
    };
  }
});
