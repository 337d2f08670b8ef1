import type { Spelling } from '../../gl/enums.js';
import { perContext } from '../context.js';
import type { Context } from '../context.js';
import { COMPRESSED_FORMATS, forbidsCompressing, hasCompressedFormat } from './compressed-formats.js';
import { ES_TRIPLES, NATIVE_TRIPLES } from './es-triples.js';
import type { EsTriple } from './es-triples.js';
import { FORMATS, hasDepth, isFloat, isInteger, isLegacy, withBits } from './internal-formats.js';
import type { Format } from './internal-formats.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE } from '../calls/validation.js';
import type { Validation } from '../calls/validation.js';
import {
  DESKTOP_FORMATS,
  PIXEL_FORMATS,
  PIXEL_TYPES,
  isDepthStencilType,
  isFloatType,
  packingMatches,
} from './pixel-types.js';
import type { PixelFormat, PixelType } from './pixel-types.js';
import { validateYcbcr } from './ycbcr.js';
import { mayBeExtension, mayKnowType } from '../calls/unmodelled.js';

/** How a legal triple is stored. */
export interface Storable {
  effective: Format;
  /** Only an extension defines it. */
  extended: boolean;
}

interface Vocabulary {
  internalformats: Set<string>;
  formats: Set<string>;
  types: Set<string>;
}

function vocabulary(rows: readonly EsTriple[]): Vocabulary {
  return {
    internalformats: new Set(rows.map((row) => row.internalformat)),
    formats: new Set(rows.map((row) => row.format)),
    types: new Set(rows.map((row) => row.type)),
  };
}

const esTables = perContext((context) => {
  const version = context.webgl ? Math.min(context.version, 30) : context.version;
  const rows = (context.webgl ? ES_TRIPLES : NATIVE_TRIPLES).filter(
    (row) => row.since <= version && row.extensions.every((name) => context.has(name)),
  );
  // By format, then type, then internal format.
  const legal = new Map<string, Map<string, Map<string, EsTriple>>>();
  for (const row of rows.toReversed()) {
    const byType = legal.get(row.format) ?? new Map<string, Map<string, EsTriple>>();
    legal.set(
      row.format,
      byType.set(row.type, (byType.get(row.type) ?? new Map<string, EsTriple>()).set(row.internalformat, row)),
    );
  }
  return {
    legal,
    core: vocabulary(rows.filter((row) => row.extensions.length === 0)),
    certain: vocabulary(rows.filter((row) => !row.optional)),
    possible: vocabulary(rows),
  };
});

/** Whether ES must, may, or must not take this internal format in some upload. */
export function esSupport(context: Context, internalformat: Spelling): 'must' | 'may' | 'not' {
  const { certain, possible } = esTables(context);
  return certain.internalformats.has(internalformat)
    ? 'must'
    : possible.internalformats.has(internalformat)
      ? 'may'
      : 'not';
}

/** The requirement that a triple of known enums breaks, when it is not a listed one. */
function mismatch(internal: Format | undefined, format: PixelFormat, type: PixelType, name: Spelling): string {
  if (!packingMatches(type, format.name)) return 'teximage.combo.packed-mismatch';
  if (internal && hasDepth(internal) !== (format.aspect === 'depth')) return 'teximage.combo.depth-mismatch';
  if (internal && (isInteger(internal) !== format.integer || (format.integer && isFloatType(type))))
    return 'teximage.format.integer';
  const sameChannels = (internal?.base ?? name) === format.plain || name === format.name;
  return sameChannels ? 'teximage.combo.type-mismatch' : 'teximage.combo.format-mismatch';
}

function validateEs(
  context: Context,
  validation: Validation,
  internalformat: Spelling,
  format: Spelling,
  type: Spelling,
): Storable | undefined {
  const { legal, core, certain, possible } = esTables(context);
  const rows = legal.get(format)?.get(type);
  const row = rows?.get(internalformat);
  if (row) {
    if (row.optional) validation.mayReject(ANY_ERROR);
    return { effective: row.effective, extended: row.extensions.length > 0 };
  }
  // ES 3.0, ES 3.1 and this extension call every unlisted triple an invalid operation, whatever is wrong with it.
  const unlisted = context.version === 30 || context.version === 31 ? OPERATION : 0;
  const packed = certain.types.has(type) && !packingMatches(PIXEL_TYPES.get(type)!, format);
  if (context.has('OES_required_internalformat') || packed) validation.mayReject(OPERATION);
  // An internal format that the implementation may know is then at odds with the format or the type.
  if (possible.internalformats.has(internalformat) && !certain.internalformats.has(internalformat))
    validation.mayReject(OPERATION);
  // These two call it an invalid operation to pair their enums with any other, known or not.
  const depth = format === 'DEPTH_COMPONENT' || type === 'UNSIGNED_SHORT' || type === 'UNSIGNED_INT';
  if (
    (depth && context.has('OES_depth_texture')) ||
    (format === 'STENCIL_INDEX' && context.has('OES_texture_stencil8'))
  )
    validation.mayReject(OPERATION);
  const differs = context.es2 && internalformat !== format ? OPERATION : 0;
  const badInternal = unlisted ? ANY_ERROR : VALUE | differs;
  const badFormat = context.version < 32 ? ENUM | OPERATION : ENUM;
  const badType =
    ENUM | unlisted | differs | (context.es2 && PIXEL_FORMATS.get(format)?.aspect === 'depth' ? OPERATION : 0);
  if (!certain.formats.has(format)) validation.reject('teximage.format.invalid', badFormat);
  if (!certain.types.has(type))
    validation.reject('teximage.type.invalid', badType | (mayKnowType(context, type) ? OPERATION : 0));
  if (!certain.internalformats.has(internalformat)) validation.reject('teximage.internalformat.invalid', badInternal);
  if (certain.formats.has(format) && certain.types.has(type)) {
    const requirement = mismatch(
      FORMATS.get(internalformat),
      PIXEL_FORMATS.get(format)!,
      PIXEL_TYPES.get(type)!,
      internalformat,
    );
    // Format and type can be at odds with each other whatever the internal format is.
    if (certain.internalformats.has(internalformat) || !rows) validation.reject(requirement, OPERATION);
  }
  // An extension adds triples without rewriting the core's errors, so outside those triples its enums may count as
  // known or not.
  if (!context.webgl) {
    if (!core.formats.has(format)) validation.mayReject(badFormat);
    if (!core.types.has(type)) validation.mayReject(badType);
    if (!core.internalformats.has(internalformat)) validation.mayReject(badInternal);
  }
  return undefined;
}

const CORE_FORMATS = new Set<Spelling>(DESKTOP_FORMATS.map((format) => format.name));

function desktopFormat(context: Context, name: Spelling): PixelFormat | undefined {
  const format = PIXEL_FORMATS.get(name);
  return CORE_FORMATS.has(name) || (format?.extension && context.has(format.extension)) ? format : undefined;
}

export function desktopHas(context: Context, format: Format): boolean {
  const blocks = COMPRESSED_FORMATS.get(format.name);
  if (blocks?.family === 'S3TC')
    return context.has('EXT_texture_compression_s3tc') && hasCompressedFormat(context, blocks);
  return !format.esOnly && context.supports(format.availability);
}

/** An unsized format may follow the resolution of a packed type. */
function narrowed(internal: Format, format: PixelFormat, type: PixelType): Format {
  if (!internal.unsized || format.aspect !== 'color' || !type.fields || isFloatType(type)) return internal;
  const bits = [...internal.bits];
  format.channels.forEach((channel, i) => (bits[channel] = Math.min(bits[channel]!, type.fields![i]!.bits)));
  return withBits(internal, bits);
}

/** Whether the extension that first brought this format or type calls the pair an invalid enum, unlike the core text. */
function extensionSaysEnum(context: Context, format: Spelling, type: Spelling): boolean {
  if (type === 'UNSIGNED_INT_5_9_9_9_REV') return format !== 'RGB' && context.has('EXT_texture_shared_exponent');
  if (type === 'UNSIGNED_INT_10F_11F_11F_REV') return format !== 'RGB' && context.has('EXT_packed_float');
  return (
    (type === 'FLOAT' || type === 'HALF_FLOAT') &&
    PIXEL_FORMATS.get(format)?.integer === true &&
    context.has('EXT_texture_integer')
  );
}

/** Desktop GL's rules for a format and a type, whatever image they are for. Gives those that it knows. */
export function validateFormatAndType(
  context: Context,
  validation: Validation,
  formatName: Spelling,
  typeName: Spelling,
): { format?: PixelFormat; type?: PixelType } {
  // Any triple shows the faults of its format and type, and this internal format adds none of its own.
  const [format, type] = [PIXEL_FORMATS.get(formatName), PIXEL_TYPES.get(typeName)];
  const color = format?.integer ? 'RGBA8UI' : 'RGBA8';
  const internal = { color, depth: 'DEPTH24_STENCIL8', stencil: 'STENCIL_INDEX8' } as const;
  validateTriple(context, validation, internal[format?.aspect ?? 'color'], formatName, typeName);
  return {
    format: desktopFormat(context, formatName),
    type: typeName === 'HALF_FLOAT_OES' ? undefined : type,
  };
}

function validateDesktop(
  context: Context,
  validation: Validation,
  internalName: Spelling,
  formatName: Spelling,
  typeName: Spelling,
): Storable | undefined {
  const listed = FORMATS.get(internalName);
  const internal = listed && desktopHas(context, listed) ? listed : undefined;
  const format = desktopFormat(context, formatName);
  const type = typeName === 'HALF_FLOAT_OES' ? undefined : PIXEL_TYPES.get(typeName);
  if (!format) validation.reject('teximage.format.invalid', ENUM);
  if (!type) validation.reject('teximage.type.invalid', ENUM);
  if (!internal) validation.reject('teximage.internalformat.invalid', VALUE);
  if (type && !packingMatches(type, formatName)) validation.reject('teximage.combo.packed-mismatch', OPERATION);
  // Only EXT_packed_pixels, which the core took in without this format, gives it packed types.
  if (format?.extension && type?.fields) validation.mayReject(OPERATION | ENUM);
  // The spec names no code for this pair in an upload; it says INVALID_ENUM where pixels are read.
  if (formatName === 'DEPTH_STENCIL' && !(type && isDepthStencilType(type)))
    validation.reject('teximage.combo.packed-mismatch', ENUM | OPERATION);
  if (format?.integer && type && isFloatType(type)) validation.reject('teximage.format.integer', OPERATION);
  if (extensionSaysEnum(context, formatName, typeName)) validation.mayReject(ENUM);
  if ((internal ? hasDepth(internal) : false) !== (format?.aspect === 'depth'))
    validation.reject('teximage.combo.depth-mismatch', OPERATION);
  if ((internal ? isInteger(internal) : false) !== (format?.integer ?? false))
    validation.reject('teximage.format.integer', OPERATION);
  if (format?.aspect === 'stencil' && internal?.base !== 'STENCIL_INDEX')
    validation.reject('teximage.combo.depth-mismatch', OPERATION);
  if (internal?.base === 'STENCIL_INDEX' && format?.aspect !== 'stencil') {
    // Stencil storage from colour data is neither defined nor listed as an error.
    validation.mayReject(OPERATION);
    return undefined;
  }
  return validation.broken || !internal || !format || !type
    ? undefined
    : { effective: narrowed(internal, format, type), extended: false };
}

/** Whether the model knows every extension that brings a format. It does not for floats of alpha or luminance. */
function isFollowed(format: Format | undefined): boolean {
  return format !== undefined && !(isLegacy(format) && isFloat(format));
}

/** Validates internalformat, format and type. Gives the storage, unless they are illegal or the model cannot tell. */
export function validateTriple(
  context: Context,
  validation: Validation,
  internalformat: Spelling,
  format: Spelling,
  type: Spelling,
): Storable | undefined {
  if (validateYcbcr(context, validation, internalformat, format, type)) return undefined;
  if (forbidsCompressing(context, internalformat)) validation.mayReject(OPERATION);
  const blocks = COMPRESSED_FORMATS.get(internalformat);
  // The texts that bring a format as blocks alone name no error for pixels, or name this one.
  if (blocks && !context.webgl && !FORMATS.has(internalformat) && hasCompressedFormat(context, blocks))
    validation.mayReject(OPERATION);
  const brokenBefore = validation.broken;
  validation.broken = undefined;
  const storable = (context.desktop ? validateDesktop : validateEs)(context, validation, internalformat, format, type);
  const unknown =
    validation.broken &&
    (mayBeExtension(context, internalformat, isFollowed(blocks ?? FORMATS.get(internalformat))) ||
      mayBeExtension(context, format, PIXEL_FORMATS.has(format)) ||
      mayBeExtension(context, type, PIXEL_TYPES.has(type)));
  if (unknown) validation.mayReject(ANY_ERROR);
  validation.broken = brokenBefore ?? (unknown ? undefined : validation.broken);
  return storable;
}
