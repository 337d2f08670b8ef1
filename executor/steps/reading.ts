// Steps in which GL writes pixels, and the pack state that the executor's own reads must not obey.
import { argumentOf } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import { GL, enumValue } from '../../gl/enums.js';
import { PIXEL_STORE } from '../../gl/parameters.js';
import { byteLength, isArray } from '../../gl/pixels.js';
import type { CaseEncoding } from '../case-encoding.js';
import type { Readback } from '../commands.js';
import type { Outputs } from '../outputs.js';
import { GUARD_BYTES } from '../padding.js';
import type { Packing } from '../session.js';

/** Encodes a call that packs pixels, so that the memory around them is seen too. */
export function packPixels(own: CaseEncoding, step: Step, outputs: Outputs): void {
  const { commands, script } = own;
  const destination = argumentOf(step, 'destination') ?? null;
  if (isArray(destination)) {
    const length = byteLength(destination) + 2 * GUARD_BYTES;
    const after: Readback = { kind: 'readback', array: 'Uint8Array', length, guarded: destination.byteOffset ?? 0 };
    commands.add(step.call, ...own.argumentsOf(step).slice(0, -1), after);
    outputs.memory = { after };
    return;
  }
  const length = script.packing?.[outputs.block.step!]?.buffer?.size;
  if (!length) return own.call(step);
  const snapshot = (): Readback => {
    const readback: Readback = { kind: 'readback', array: 'Uint8Array', length };
    commands.add('getBufferSubData', GL.PIXEL_PACK_BUFFER, 0, length, readback);
    return readback;
  };
  const before = snapshot();
  own.call(step);
  outputs.memory = { before, after: snapshot() };
}

/** Adds the commands of `use` with the case's pack state set aside. */
export function withoutPacking(
  { commands, objects }: CaseEncoding,
  { settings, buffer }: Packing,
  use: () => void,
): void {
  for (const [pname] of settings) commands.add('pixelStorei', enumValue(pname), PIXEL_STORE.get(pname)!.initial);
  if (buffer) commands.add('bindBuffer', GL.PIXEL_PACK_BUFFER, commands.none);
  use();
  for (const [pname, value] of settings) commands.add('pixelStorei', enumValue(pname), value);
  if (buffer) commands.add('bindBuffer', GL.PIXEL_PACK_BUFFER, objects.buffer.obtain(buffer.label));
}
