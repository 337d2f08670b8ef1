// MESA_ycbcr_texture, whose texels become colours by a conversion that the implementation chooses.
import type { Spelling } from '../../gl/enums.js';
import { ANY_ERROR, ENUM, OPERATION } from '../calls/validation.js';
import type { Validation } from '../calls/validation.js';
import type { Context } from '../context.js';

export const YCBCR = 'YCBCR_MESA';
export const YCBCR_TYPES = ['UNSIGNED_SHORT_8_8_MESA', 'UNSIGNED_SHORT_8_8_REV_MESA'] as const;

/** Validates a triple that has one of the extension's enums, and says whether it was one. */
export function validateYcbcr(
  context: Context,
  validation: Validation,
  internalformat: Spelling,
  format: Spelling,
  type: Spelling,
): boolean {
  if (internalformat !== YCBCR && format !== YCBCR && type !== YCBCR_TYPES[0] && type !== YCBCR_TYPES[1]) return false;
  if (!context.has('MESA_ycbcr_texture')) return false;
  const own = [internalformat === YCBCR, format === YCBCR, YCBCR_TYPES.some((one) => one === type)];
  // The extension calls a mismatch an invalid enum, the core an invalid operation, and the other enums may be unknown.
  if (own.includes(false)) validation.reject('extension.formats', own[0] ? ENUM | OPERATION : ANY_ERROR);
  return true;
}
