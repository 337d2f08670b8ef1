// Which formats a copy from a framebuffer can give, and what it makes of each texel.
import type { EnumName, Spelling } from '../../gl/enums.js';
import { HIGH, setChannel, unspecified } from '../bounds.js';
import type { Bounds } from '../bounds.js';
import { mayBeExtension } from '../calls/unmodelled.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE } from '../calls/validation.js';
import type { Validation } from '../calls/validation.js';
import type { Context } from '../context.js';
import { COMPRESSED_FORMATS, hasCompressedFormat } from './compressed-formats.js';
import { ES_TRIPLES } from './es-triples.js';
import { FORMATS, isColor, isFloat, isInteger, withBits } from './internal-formats.js';
import type { Format } from './internal-formats.js';
import { expand, store } from './storage.js';
import { desktopHas, esSupport } from './triples.js';

/** What each unsized format of ES can become, narrowest first. */
const EFFECTIVE: Partial<Record<Spelling, readonly EnumName[]>> = {
  RGBA: ['RGBA4', 'RGB5_A1', 'RGBA8'],
  RGB: ['RGB565', 'RGB8'],
  LUMINANCE_ALPHA: ['LUMINANCE8_ALPHA8'],
  LUMINANCE: ['LUMINANCE8'],
  ALPHA: ['ALPHA8'],
};

export function isUnsizedInEs(internalformat: Spelling): boolean {
  return Object.hasOwn(EFFECTIVE, internalformat);
}

/** OES_required_internalformat lets a copy make each colour format that it lets an upload make. */
function isRequiredCopy(context: Context, format: Format): boolean {
  return (
    isColor(format) &&
    ES_TRIPLES.some(
      ({ internalformat, extensions, optional }) =>
        internalformat === format.name &&
        !optional &&
        extensions.includes('OES_required_internalformat') &&
        extensions.every((name) => context.has(name)),
    )
  );
}

/** The format that copyTexImage is asked for, at its widest. Undefined if it is illegal or the model cannot tell. */
export function requestedFormat(context: Context, validation: Validation, name: Spelling): Format | undefined {
  if (!context.desktop && isUnsizedInEs(name)) return FORMATS.get(EFFECTIVE[name]!.at(-1)!);
  const format = FORMATS.get(name);
  if (format && (context.desktop ? desktopHas(context, format) : context.es3 && format.esTypes.length > 0)) {
    if (context.desktop || !format.extension) return format;
    if (context.supports(format.availability)) {
      validation.mayReject(ANY_ERROR);
      return format;
    }
  }
  if (format && context.es2 && isRequiredCopy(context, format)) return format;
  // The other extensions that bring formats to ES seldom say whether a copy can make them.
  const blocks = COMPRESSED_FORMATS.get(name);
  const brought = context.webgl
    ? format?.srgb && context.has('EXT_sRGB')
    : !context.desktop && (esSupport(context, name) !== 'not' || (blocks && hasCompressedFormat(context, blocks)));
  if (brought || mayBeExtension(context, name, format !== undefined)) validation.mayReject(ANY_ERROR);
  // An upload's error is INVALID_VALUE, which the older editions take over. No ES framebuffer suits such a format.
  else validation.reject('copy.internalformat', ENUM | VALUE | (context.desktop ? 0 : OPERATION));
  return undefined;
}

function sameSizes(source: Format, destination: Format): boolean {
  return destination.channels.every((c) => source.bits[c] === destination.bits[c]);
}

/** The format whose precision an image has when it is copied from `source` under this name. */
export function effectiveFormat(context: Context, name: Spelling, requested: Format, source: Format): Format {
  if (context.es3 && isUnsizedInEs(name)) {
    const candidates = EFFECTIVE[name]!.map((each) => FORMATS.get(each)!);
    return candidates.find((one) => one.channels.every((c) => one.bits[c]! >= source.bits[c]!)) ?? requested;
  }
  if (!(context.desktop ? requested.unsized : isUnsizedInEs(name)) || !isColor(requested)) return requested;
  // Elsewhere the implementation chooses, and may follow a narrow source.
  const bits = requested.bits.map((count, c) =>
    Math.min(count, (source.channels.includes(c) && source.bits[c]) || count),
  );
  return bits.every((count, c) => count === requested.bits[c]) ? requested : withBits(requested, bits);
}

function kindOf(format: Format): string {
  return isFloat(format) ? 'float' : format.storage;
}

/** Adds the errors of a destination format that no framebuffer of ES can fill. */
export function validateCopyable(context: Context, validation: Validation, format: Format, defining: boolean): void {
  if (context.desktop) return;
  const errors = OPERATION | (defining ? ENUM : 0);
  if (!isColor(format) || format.compressed) validation.reject('copy.depth', errors);
  else if (format.storage === 'sharedExponent') validation.reject('copy.kinds', defining ? ANY_ERROR : OPERATION);
  // WebGL's tests take an invalid enum for a format that cannot be rendered to.
  else if (format.storage === 'snorm' || (context.webgl && isFloat(format) && !context.has('EXT_color_buffer_float')))
    validation.mayReject(errors);
}

/** Adds the errors of a pair of colour formats. `name` is the internal format, if the copy defines an image. */
export function validatePair(
  context: Context,
  validation: Validation,
  source: Format,
  destination: Format,
  name: Spelling | undefined,
): void {
  const refuse = (requirement: string, surely: boolean): Validation =>
    surely ? validation.reject(requirement, OPERATION) : validation.mayReject(OPERATION);
  const defining = name !== undefined;
  // The specs list most of these errors for copyTexImage alone, and only imply them for sub-images.
  // GL has this one too, but EXT_texture_sRGB allows the copy.
  if (source.srgb !== destination.srgb) refuse('copy.srgb', defining && context.es3);
  if (isInteger(source) !== isInteger(destination)) refuse('copy.kinds', true);
  if (context.desktop) {
    if (isInteger(source) && source.storage !== destination.storage) refuse('copy.kinds', false);
    return;
  }
  if (destination.channels.some((c) => !source.channels.includes(c))) refuse('copy.channels', defining);
  // ES 3.2 lets any change of format be converted or refused.
  const lenient = context.nativeSince(32);
  if (kindOf(source) !== kindOf(destination)) refuse('copy.kinds', defining && context.es3 && !lenient);
  if (context.es2) {
    if (isFloat(source)) refuse('copy.kinds', false);
    // The conformance tests copy to a sized format only from a framebuffer of that format.
    if (defining && !isUnsizedInEs(name) && !sameSizes(source, destination)) refuse('copy.sizes', false);
    return;
  }
  if (lenient && defining && source.name !== destination.name) refuse('copy.sizes', false);
  if (sameSizes(source, destination)) return;
  if (!defining || !isUnsizedInEs(name)) refuse('copy.sizes', defining && !lenient);
  // The rules find a wider or narrower format for most, but table 3.17 of ES 3.0 has a row for only some.
  else refuse('copy.sizes', name === 'RGBA' && source.name === 'RGB10_A2' && !lenient);
}

/** What a texel of the framebuffer becomes. */
export function convertTexel(texel: Bounds, source: Format, destination: Format): Bounds {
  // No spec says what becomes of a negative value that is read, nor of an integer with the other sign.
  if (source.storage === 'snorm' || (isInteger(source) && source.storage !== destination.storage))
    return expand(unspecified(), destination);
  const stored = store(texel.slice(), destination);
  if (isInteger(destination) || destination.storage === 'lossy') return stored;
  for (const c of destination.channels) {
    const kept = source.storage === destination.storage && source.bits[c] === destination.bits[c];
    // A copy may go through floats, which a step of more than 16 bits does not survive.
    if (kept && source.storage === 'unorm' && source.bits[c]! <= 16) setChannel(stored, c, texel[c]!, texel[HIGH + c]);
    if (source.srgb !== destination.srgb && c < 3) setChannel(stored, c, NaN);
  }
  return expand(stored, destination);
}
