// What getParameter says of samplers, buffers and the limits of buffer textures.
import type { Spelling } from '../../gl/enums.js';
import { PIXEL_BUFFERS } from '../../gl/rows/objects.js';
import type { Prediction, State } from '../state/state.js';
import { canBind } from '../state/targets.js';
import { Validation } from './validation.js';

const LEAST_BUFFER_TEXELS = 65_536;
const GREATEST_ALIGNMENT = 256;

export function labelOf<T>(objects: ReadonlyMap<string, T>, object: T | undefined): string | null {
  return [...objects].find(([, one]) => one === object)?.[0] ?? null;
}

/** Undefined for any other pname, and for one that this context lacks. */
export function objectQuery(state: State, pname: Spelling): Prediction | undefined {
  const { context, buffers } = state;
  const validation = new Validation();
  const binding = (label: string | null): Prediction => ({ validation, values: [label] });
  if (pname === 'SAMPLER_BINDING' && !context.es2)
    return binding(labelOf(state.samplers, state.boundSamplers.get(state.unit)));
  if (context.supports(PIXEL_BUFFERS)) {
    if (pname === 'PIXEL_PACK_BUFFER_BINDING') return binding(labelOf(buffers, state.packBuffer));
    if (pname === 'PIXEL_UNPACK_BUFFER_BINDING') return binding(labelOf(buffers, state.unpackBuffer));
  }
  if (!canBind(context, 'TEXTURE_BUFFER')) return undefined;
  // TEXTURE_BUFFER_BINDING has this value.
  if (pname === 'TEXTURE_BUFFER') return binding(labelOf(buffers, state.textureBuffer));
  if (pname === 'MAX_TEXTURE_BUFFER_SIZE') return { validation, atLeast: LEAST_BUFFER_TEXELS };
  if (pname !== 'TEXTURE_BUFFER_OFFSET_ALIGNMENT') return undefined;
  return { validation, values: Array.from({ length: GREATEST_ALIGNMENT }, (_, i) => i + 1) };
}
