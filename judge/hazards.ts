// The steps that must not be played, because they could harm the process or the lookups.
import { CALLS, argumentOf, extentOf } from '../gl/calls.js';
import type { Step } from '../gl/calls.js';
import { countedLabels, listOf } from '../gl/labels.js';
import { PIXEL_STORE } from '../gl/parameters.js';
import { isArray } from '../gl/pixels.js';
import { pnameOf } from '../gl/print.js';
import { renders } from '../gl/rows/attachments.js';
import { selectsPastBuffer } from '../model/calls/block-source.js';
import { predict } from '../model/calls/predict.js';
import type { State } from '../model/state/state.js';

/** A native call has one argument for both an address and an offset. */
function confusedPointer({ context, unpackBuffer }: State, step: Step): string | undefined {
  const pixels = context.webgl ? null : argumentOf(step, 'pixels');
  if (!pixels || isArray(pixels) === !unpackBuffer) return undefined;
  return unpackBuffer
    ? 'client memory with an unpack buffer bound would be taken for an offset'
    : 'an offset with no unpack buffer bound would be taken for an address';
}

/** Null stands for no data only where an image is made. A native call that changes one would read address 0. */
function nullPointer({ context, unpackBuffer }: State, step: Step): string | undefined {
  const { effect, footprint } = CALLS[step.call];
  if (context.webgl || unpackBuffer || effect !== 'write' || footprint.client !== 'unpacked') return undefined;
  const reads = argumentOf(step, 'pixels') === null && extentOf(step).every((extent) => extent > 0);
  return reads ? 'null pixels for a sub-image would be taken for an address' : undefined;
}

/** A native call reads or writes as many names as its count says. Only a binding takes null for a list of zeros. */
function badList(step: Step): string | undefined {
  const labels = listOf(step);
  const { effect } = CALLS[step.call];
  if (labels === undefined || (labels === null && effect === 'bind')) return undefined;
  if (argumentOf(step, 'count')! > (labels?.length ?? 0)) return 'the count is greater than the list of names';
  const counted = countedLabels(step);
  const repeats = effect === 'create' && (new Set(counted).size < counted.length || counted.includes(null));
  return repeats ? 'each new name needs a label of its own' : undefined;
}

/** The calls that write pixels, and what steers them, must keep the driver inside its memory. */
function packingHazard(state: State, step: Step, readsFollow: boolean): string | undefined {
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

/** Why a step must not be played, if it must not. `readsFollow` says that a later step looks. */
export function hazardOf(state: State, step: Step, readsFollow: boolean): string | undefined {
  const { effect } = CALLS[step.call];
  // Parameters and queries, which are most steps, pass no memory of their own.
  if (effect === 'set' || effect === 'query') return undefined;
  const hazard = confusedPointer(state, step) ?? nullPointer(state, step) ?? badList(step);
  if (hazard) return hazard;
  if (selectsPastBuffer(state, step)) return 'the block state could select bytes past the end of the unpack buffer';
  if (!state.drawFramebuffer && renders(step.call))
    return `${step.call} with no framebuffer bound would draw over the lookups`;
  return packingHazard(state, step, readsFollow);
}
