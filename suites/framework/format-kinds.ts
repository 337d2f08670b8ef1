// A format of each kind, as an axis.
import { byInternalformat } from './encodings.js';
import type { LabelledEncoding } from './encodings.js';
import type { ReadTarget } from './read-back.js';
import { DEPTH16, encoding } from './steps.js';

export const RGBA8 = byInternalformat(encoding('RGBA8', 'RGBA'));
export const RGB8 = byInternalformat(encoding('RGB8', 'RGB'));

const COLORS = [
  RGBA8,
  RGB8,
  ...[
    encoding('RG16_SNORM', 'RG', 'SHORT'),
    encoding('RGBA32F', 'RGBA', 'FLOAT'),
    encoding('R16UI', 'RED_INTEGER', 'UNSIGNED_SHORT'),
    encoding('RGBA32I', 'RGBA_INTEGER', 'INT'),
  ].map(byInternalformat),
];

export const KINDS: readonly LabelledEncoding[] = [
  ...COLORS,
  ...[
    DEPTH16,
    encoding('DEPTH24_STENCIL8', 'DEPTH_STENCIL', 'UNSIGNED_INT_24_8'),
    encoding('STENCIL_INDEX8', 'STENCIL_INDEX'),
  ].map(byInternalformat),
];

export function kindsFor(target: ReadTarget): readonly LabelledEncoding[] {
  return target === 'TEXTURE_3D' ? COLORS : KINDS;
}
