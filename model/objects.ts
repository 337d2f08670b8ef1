// Calls that create, bind and delete objects, and set the unpack state.
import type { Arguments, Label } from '../steps/calls.js';
import { GL, enumName, enumValue } from '../steps/enums.js';
import type { Enum } from '../steps/enums.js';
import { byteLength } from '../steps/pixels.js';
import type { Context } from './context.js';
import { ENUM, OPERATION, Ruling, VALUE } from './ruling.js';
import type { Prediction, State } from './state.js';
import { BINDING_TARGETS, canBind } from './targets.js';
import { Texture } from './texture.js';
import { mayBeExtension } from './unmodelled.js';
import { INITIAL_UNPACK } from './unpack.js';
import type { UnpackState } from './unpack.js';
import { memoryOf } from './upload-source.js';

const BINDING = 'teximage.binding.active-unit';
const UNPACK = 'teximage.unpack.state';

export function change(state: State, apply: () => void, ruling: Ruling = new Ruling()): Prediction {
  return { ruling, apply: ruling.errors ? () => (state.lost = true) : apply };
}

export function activeTexture(state: State, [unit]: Arguments<'activeTexture'>): Prediction {
  const ruling = new Ruling();
  const index = enumValue(unit) - GL.TEXTURE0;
  if (index < 0 || index >= state.context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS')) ruling.reject(BINDING, ENUM);
  return change(state, () => (state.unit = index), ruling);
}

/** Gives a label its target, as binding and glCreateTextures both do. */
export function withTarget(state: State, targetName: Enum, label: Label, binds: boolean): Prediction {
  const ruling = new Ruling();
  const target = enumName(targetName);
  const existing = label === null || !binds ? undefined : state.textures.get(label);
  if (!canBind(state.context, target)) {
    if (mayBeExtension(state.context, target, BINDING_TARGETS.has(target))) ruling.mayReject(ENUM);
    else ruling.reject(BINDING, ENUM);
  }
  if (existing && existing.target !== target) ruling.reject(BINDING, OPERATION);
  const apply = (): void => {
    const texture = label === null ? undefined : (existing ?? new Texture(target, label));
    if (texture) state.textures.set(label!, texture);
    if (binds) state.bind(target, texture);
  };
  return change(state, apply, ruling);
}

export function bindSampler(state: State, [unit, label]: Arguments<'bindSampler'>): Prediction {
  const ruling = new Ruling();
  if (unit < 0 || unit >= state.context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS'))
    ruling.reject('texparam.sampler.override', VALUE);
  return change(
    state,
    () => (label === null ? state.boundSamplers.delete(unit) : state.boundSamplers.set(unit, state.sampler(label))),
    ruling,
  );
}

export function deleteSampler(state: State, [label]: Arguments<'deleteSampler'>): Prediction {
  return change(state, () => {
    if (label === null) return;
    for (const [unit, bound] of state.boundSamplers)
      if (bound === state.samplers.get(label)) state.boundSamplers.delete(unit);
    state.samplers.delete(label);
  });
}

export function bindBuffer(state: State, [, label]: Arguments<'bindBuffer'>): Prediction {
  return change(state, () => {
    if (label !== null && !state.buffers.has(label))
      state.buffers.set(label, { size: 0, memory: memoryOf({ array: 'Uint8Array', values: [] }) });
    state.unpackBuffer = label === null ? undefined : state.buffers.get(label);
  });
}

export function bufferData(state: State, [, data]: Arguments<'bufferData'>): Prediction {
  const buffer = state.unpackBuffer;
  if (!buffer) return change(state, () => {}, new Ruling().reject('teximage.pbo.source', OPERATION));
  return change(state, () => Object.assign(buffer, { size: byteLength(data), memory: memoryOf(data) }));
}

/** Only one capability has a say in textures. */
export function switchTo(state: State, capability: Enum, on: boolean): Prediction {
  return change(state, () => enumName(capability) === 'TEXTURE_CUBE_MAP_SEAMLESS' && (state.seamlessEnabled = on));
}

export function pixelStoreHas(context: Context, pname: string): pname is keyof UnpackState {
  if (!Object.hasOwn(INITIAL_UNPACK, pname)) return false;
  if (pname.endsWith('_WEBGL')) return context.webgl;
  if (/SWAP|LSB/.test(pname)) return context.desktop;
  if (pname.includes('IMAGE')) return !context.es2;
  return pname === 'UNPACK_ALIGNMENT' || !context.es2 || context.has('EXT_unpack_subimage');
}

export function pixelStorei(state: State, [pnameEnum, given]: Arguments<'pixelStorei'>): Prediction {
  const ruling = new Ruling();
  const pname = enumName(pnameEnum);
  const value = enumValue(given);
  const flag = /SWAP|LSB|FLIP|PREMULTIPLY/.test(pname);
  if (!pixelStoreHas(state.context, pname)) ruling.reject(UNPACK, ENUM | (value < 0 ? VALUE : 0));
  else if (pname === 'UNPACK_COLORSPACE_CONVERSION_WEBGL') {
    if (value !== GL.NONE && value !== GL.BROWSER_DEFAULT_WEBGL) ruling.mayReject(ENUM | VALUE);
  } else if (pname === 'UNPACK_ALIGNMENT' ? ![1, 2, 4, 8].includes(value) : value < 0 && !flag)
    ruling.reject(UNPACK, VALUE);
  return change(state, () => (state.unpack = { ...state.unpack, [pname]: flag ? Number(value !== 0) : value }), ruling);
}
