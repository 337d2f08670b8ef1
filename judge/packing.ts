// What the executor must know of pack state, and the steps that it must not play because of it.
import type { Packing } from '../executor/session.js';
import { CALLS, argumentOf } from '../gl/calls.js';
import type { Step } from '../gl/calls.js';
import { PIXEL_STORE } from '../gl/parameters.js';
import { isArray } from '../gl/pixels.js';
import { pnameOf } from '../gl/print.js';
import { predict } from '../model/calls/predict.js';
import { INITIAL_PIXEL_STORE } from '../model/formats/unpack.js';
import type { State } from '../model/state/state.js';

export function packingOf({ pack, packBuffer, buffers }: State): Packing | undefined {
  if (pack === INITIAL_PIXEL_STORE && !packBuffer) return undefined;
  const settings = [...PIXEL_STORE]
    .filter(([, { direction, field, initial }]) => direction === 'pack' && pack[field] !== initial)
    .map(([pname, { field }]) => [pname, pack[field]] as const);
  const [label] = [...buffers].find(([, buffer]) => buffer === packBuffer) ?? [];
  return { settings, buffer: label === undefined ? undefined : { label, size: packBuffer!.size } };
}

/** Why a step could take the driver outside its memory, if it could. `readsFollow` says that a later step looks. */
export function packingHazard(state: State, step: Step, readsFollow: boolean): string | undefined {
  const packs = CALLS[step.call].effect === 'store' && PIXEL_STORE.get(pnameOf(step))?.direction === 'pack';
  if (packs && readsFollow && predict(state, step).validation.broken)
    return 'a driver that took an illegal pack setting could then write anywhere';
  const texel = argumentOf(step, 'texel');
  if (texel && !isArray(texel)) return 'an offset in place of the texel to clear with would be taken for an address';
  const destination = argumentOf(step, 'destination');
  if (destination === undefined) return undefined;
  if (!state.packBuffer)
    return isArray(destination)
      ? undefined
      : 'with no pack buffer bound, an offset or null would be taken for an address';
  if (isArray(destination)) return 'client memory with a pack buffer bound would be taken for an offset';
  return destination && destination.offset < 0 ? 'a negative offset lies outside the pack buffer' : undefined;
}
