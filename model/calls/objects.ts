// Calls that create, bind and delete objects, and set the unpack state.
import type { Arguments, Label } from '../../gl/calls.js';
import { GL, enumName, enumValue } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { byteLength } from '../../gl/pixels.js';
import type { Context } from '../context.js';
import { ENUM, OPERATION, Validation, VALUE } from './validation.js';
import type { Prediction, State } from '../state/state.js';
import { BINDING_TARGETS, canBind } from '../state/targets.js';
import { Texture } from '../state/texture.js';
import { mayBeExtension } from './unmodelled.js';
import { INITIAL_UNPACK } from '../formats/unpack.js';
import type { UnpackState } from '../formats/unpack.js';
import { memoryOf } from './upload-source.js';

const BINDING = 'teximage.binding.active-unit';
const UNPACK = 'teximage.unpack.state';

export function change(state: State, apply: () => void, validation: Validation = new Validation()): Prediction {
  return { validation, apply: validation.errors ? () => (state.lost = true) : apply };
}

export function activeTexture(state: State, [unit]: Arguments<'activeTexture'>): Prediction {
  const validation = new Validation();
  const index = enumValue(unit) - GL.TEXTURE0;
  if (index < 0 || index >= state.context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS')) validation.reject(BINDING, ENUM);
  return change(state, () => (state.unit = index), validation);
}

/** Gives a label its target, as binding and glCreateTextures both do. */
export function withTarget(state: State, targetName: Enum, label: Label, binds: boolean): Prediction {
  const validation = new Validation();
  const target = enumName(targetName);
  const existing = label === null || !binds ? undefined : state.textures.get(label);
  if (!canBind(state.context, target)) {
    if (mayBeExtension(state.context, target, BINDING_TARGETS.has(target))) validation.mayReject(ENUM);
    else validation.reject(BINDING, ENUM);
  }
  if (existing && existing.target !== target) validation.reject(BINDING, OPERATION);
  const apply = (): void => {
    const texture = label === null ? undefined : (existing ?? new Texture(target, label));
    if (texture) state.textures.set(label!, texture);
    if (binds) state.bind(target, texture);
  };
  return change(state, apply, validation);
}

export function bindSampler(state: State, [unit, label]: Arguments<'bindSampler'>): Prediction {
  const validation = new Validation();
  if (unit < 0 || unit >= state.context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS'))
    validation.reject('texparam.sampler.override', VALUE);
  return change(
    state,
    () => (label === null ? state.boundSamplers.delete(unit) : state.boundSamplers.set(unit, state.sampler(label))),
    validation,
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
  if (!buffer) return change(state, () => {}, new Validation().reject('teximage.pbo.source', OPERATION));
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
  const validation = new Validation();
  const pname = enumName(pnameEnum);
  const value = enumValue(given);
  const flag = /SWAP|LSB|FLIP|PREMULTIPLY/.test(pname);
  if (!pixelStoreHas(state.context, pname)) validation.reject(UNPACK, ENUM | (value < 0 ? VALUE : 0));
  else if (pname === 'UNPACK_COLORSPACE_CONVERSION_WEBGL') {
    if (value !== GL.NONE && value !== GL.BROWSER_DEFAULT_WEBGL) validation.mayReject(ENUM | VALUE);
  } else if (pname === 'UNPACK_ALIGNMENT' ? ![1, 2, 4, 8].includes(value) : value < 0 && !flag)
    validation.reject(UNPACK, VALUE);
  return change(
    state,
    () => (state.unpack = { ...state.unpack, [pname]: flag ? Number(value !== 0) : value }),
    validation,
  );
}
