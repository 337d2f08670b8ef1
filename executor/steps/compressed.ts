import { argumentOf } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import { isArray, lengthOverride } from '../../gl/pixels.js';
import type { CaseEncoding, StepEncoders } from '../case-encoding.js';

/** WebGL takes an imageSize only with an offset into a buffer. An array gives its own, or has one after its srcOffset. */
function withBlocks(own: CaseEncoding, step: Step): void {
  const pixels = argumentOf(step, 'pixels')!;
  if (own.commands.native || (pixels && !isArray(pixels))) return own.call(step);
  const args = own.argumentsOf(step).toSpliced(step.args.length - 2, 1);
  if (pixels?.srcOffset !== undefined) args.push(lengthOverride(pixels, argumentOf(step, 'imageSize')!));
  own.commands.add(step.call, ...args);
}

export const COMPRESSED_STEPS: StepEncoders = {
  compressedTexImage2D: withBlocks,
  compressedTexImage3D: withBlocks,
  compressedTexSubImage2D: withBlocks,
  compressedTexSubImage3D: withBlocks,
};
