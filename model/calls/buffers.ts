// The buffers that pixels are unpacked from and packed into, and that hold the texels of buffer textures.
import type { Arguments, CallName } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { byteLength, bytesOf, materialise } from '../../gl/pixels.js';
import { isStale } from '../../gl/labels.js';
import type { PixelBuffer, Prediction, Rules, State } from '../state/state.js';
import { canBind } from '../state/targets.js';
import { change } from './change.js';
import { memoryOf } from './pixel-source.js';
import { ENUM, OPERATION, VALUE, Validation } from './validation.js';

const SOURCE = 'teximage.pbo.source';
const SLOTS = ['packBuffer', 'unpackBuffer', 'textureBuffer'] as const;

function slotOf(target: Enum): (typeof SLOTS)[number] {
  const name = enumName(target);
  return name === 'TEXTURE_BUFFER' ? 'textureBuffer' : name === 'PIXEL_PACK_BUFFER' ? 'packBuffer' : 'unpackBuffer';
}

function validateTarget({ context }: State, target: Enum): Validation {
  const known = slotOf(target) !== 'textureBuffer' || canBind(context, 'TEXTURE_BUFFER');
  return known ? new Validation() : new Validation().reject(SOURCE, ENUM);
}

export function forgetContents(buffer: PixelBuffer | undefined): void {
  if (buffer) buffer.memory = () => new DataView(new ArrayBuffer(0));
}

function bindBuffer(state: State, [target, label]: Arguments<'bindBuffer'>): Prediction {
  const validation = validateTarget(state, target);
  // What a bare name does to a buffer's binding is no matter of textures.
  if (isStale(label)) validation.mayReject(OPERATION);
  const apply = (): void => {
    if (label !== null && !state.buffers.has(label))
      state.buffers.set(label, { size: 0, memory: memoryOf({ array: 'Uint8Array', values: [] }) });
    state[slotOf(target)] = label === null ? undefined : state.buffers.get(label);
  };
  return change(state, apply, validation);
}

function bufferData(state: State, [target, data]: Arguments<'bufferData'>): Prediction {
  const validation = validateTarget(state, target);
  const buffer = state[slotOf(target)];
  if (!buffer) validation.reject(SOURCE, OPERATION);
  return change(state, () => Object.assign(buffer!, { size: byteLength(data), memory: memoryOf(data) }), validation);
}

function bufferSubData(state: State, [target, offset, data]: Arguments<'bufferSubData'>): Prediction {
  const validation = validateTarget(state, target);
  const buffer = state[slotOf(target)];
  if (!buffer) validation.reject(SOURCE, OPERATION);
  if (offset < 0 || offset + byteLength(data) > (buffer?.size ?? 0)) validation.reject(SOURCE, VALUE);
  const apply = (): void => {
    // Earlier uploads from the buffer keep what it held then.
    const { buffer: earlier, byteOffset, byteLength: length } = buffer!.memory();
    const bytes = new Uint8Array(earlier, byteOffset, length).slice();
    // Contents that the model has lost stay lost.
    if (offset + byteLength(data) <= length) bytes.set(bytesOf(materialise(data)), offset);
    buffer!.memory = () => new DataView(bytes.buffer);
  };
  return change(state, apply, validation);
}

/** A texture keeps the buffer that is attached to it. */
function deleteBuffer(state: State, [label]: Arguments<'deleteBuffer'>): Prediction {
  return change(state, () => {
    if (label === null) return;
    for (const slot of SLOTS) if (state[slot] === state.buffers.get(label)) state[slot] = undefined;
    state.buffers.delete(label);
  });
}

export const BUFFER_RULES = { bindBuffer, bufferData, bufferSubData, deleteBuffer } satisfies Partial<Rules<CallName>>;
