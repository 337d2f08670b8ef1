// The buffers that pixels are unpacked from and packed into.
import type { Arguments } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { byteLength } from '../../gl/pixels.js';
import type { Prediction, State } from '../state/state.js';
import { change } from './change.js';
import { memoryOf } from './pixel-source.js';
import { OPERATION, Validation } from './validation.js';

function slotOf(target: Enum): 'packBuffer' | 'unpackBuffer' {
  return enumName(target) === 'PIXEL_PACK_BUFFER' ? 'packBuffer' : 'unpackBuffer';
}

export function bindBuffer(state: State, [target, label]: Arguments<'bindBuffer'>): Prediction {
  return change(state, () => {
    if (label !== null && !state.buffers.has(label))
      state.buffers.set(label, { size: 0, memory: memoryOf({ array: 'Uint8Array', values: [] }) });
    state[slotOf(target)] = label === null ? undefined : state.buffers.get(label);
  });
}

export function bufferData(state: State, [target, data]: Arguments<'bufferData'>): Prediction {
  const buffer = state[slotOf(target)];
  if (!buffer) return change(state, () => {}, new Validation().reject('teximage.pbo.source', OPERATION));
  return change(state, () => Object.assign(buffer, { size: byteLength(data), memory: memoryOf(data) }));
}
