// Builders for the steps that replace part of an image.
import { CALLS, asCall } from '../../gl/calls.js';
import type { Label, Step } from '../../gl/calls.js';
import type { Enum } from '../../gl/enums.js';
import { dataFor, gl } from './steps.js';
import type { Encoding, UploadOptions } from './steps.js';

type Extents = readonly number[];

/** A sub-image, of a pattern unless `pixels` says otherwise. The size has as many extents as the call takes. */
export function patch(target: Enum, as: Encoding, offset: Extents, size: Extents, options: UploadOptions = {}): Step {
  const { level = 0, pixels = dataFor(as, size, { seed: 70, ...options }) } = options;
  const [x = 0, y = 0, z = 0] = offset;
  const [width = 0, height, depth] = size;
  if (height === undefined) return gl.texSubImage1D(target, level, x, width, as.format, as.type, pixels);
  if (depth === undefined) return gl.texSubImage2D(target, level, x, y, width, height, as.format, as.type, pixels);
  return gl.texSubImage3D(target, level, x, y, z, width, height, depth, as.format, as.type, pixels);
}

/** The same through the call that names its texture. */
export function namedPatch(label: Label, as: Encoding, offset: Extents, size: Extents, options?: UploadOptions): Step {
  const step = patch(0, as, offset, size, options);
  return asCall(CALLS[step.call].named!, step, { texture: label })!;
}
