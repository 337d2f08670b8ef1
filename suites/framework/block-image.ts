import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { COMPRESSED_FORMATS, imageBytes } from '../../model/formats/compressed-formats.js';
import { dataFor, encoding, gl } from './steps.js';

/** A compressed image of patterned bytes, which need not decode to anything. */
export function blockImage(target: EnumName, name: EnumName, size: readonly number[], seed = 1): Step {
  const bytes = imageBytes(COMPRESSED_FORMATS.get(name)!, size);
  const data = dataFor(encoding('RED'), [bytes, 1], { seed });
  const [width = 1, height = 1, depth] = size;
  return depth === undefined
    ? gl.compressedTexImage2D(target, 0, name, width, height, 0, bytes, data)
    : gl.compressedTexImage3D(target, 0, name, width, height, depth, 0, bytes, data);
}
