// Which formats a multisample texture may have, and how many samples each is sure to get.
import type { Spelling } from '../../gl/enums.js';
import type { Context } from '../context.js';
import { FORMATS, isColor, isInteger } from './internal-formats.js';
import type { Format } from './internal-formats.js';
import { desktopHas } from './triples.js';

/** Extensions that let ES render to a format, without saying that it can be multisampled. */
const ES_EXTENSIONS: { [Name in Spelling]?: readonly string[] } = {
  R16F: ['EXT_color_buffer_half_float'],
  RG16F: ['EXT_color_buffer_half_float'],
  RGB16F: ['EXT_color_buffer_half_float'],
  RGBA16F: ['EXT_color_buffer_half_float'],
  RGB9_E5: ['QCOM_render_shared_exponent', 'APPLE_color_buffer_packed_float'],
  R11F_G11F_B10F: ['NV_packed_float', 'APPLE_color_buffer_packed_float'],
  SRGB8: ['NV_sRGB_formats'],
  SR8_EXT: ['QCOM_render_sRGB_R8_RG8'],
  SRG8_EXT: ['QCOM_render_sRGB_R8_RG8'],
  BGRA8_EXT: ['EXT_texture_format_BGRA8888', 'APPLE_texture_format_BGRA8888'],
  RGB10: ['OES_required_internalformat'],
  DEPTH_COMPONENT32: ['OES_depth32'],
  STENCIL_INDEX1: ['OES_stencil1'],
  STENCIL_INDEX4: ['OES_stencil4'],
};

function rendersOnDesktop(context: Context, format: Format): boolean | undefined {
  if (format.esOnly) return context.has('ARB_compatibility') ? undefined : false;
  if (!desktopHas(context, format) || format.compressed) return false;
  // Table 8.12 leaves out the generic sRGB formats, which are stored as ones that it has.
  if (format.srgb && (format.unsized || format.everywhere)) return undefined;
  // The core spec does not render to a shared exponent, and its extension lets an implementation do so.
  if (format.storage === 'sharedExponent') return context.has('EXT_texture_shared_exponent') ? undefined : false;
  return true;
}

/** Whether a format is colour-, depth- or stencil-renderable. Undefined where an extension may make it so. */
export function isRenderable(context: Context, name: Spelling): boolean | undefined {
  const format = FORMATS.get(name);
  if (!format) return name === 'BGRA' && !context.desktop ? undefined : false;
  if (context.desktop) return rendersOnDesktop(context, format);
  // ES 3.1 renders to stencil alone, but only through an extension has textures of it.
  if (name === 'STENCIL_INDEX8') return context.supports(format.availability) || undefined;
  const sized = context.supports(format.availability) && !format.unsized;
  if (sized && (!isColor(format) || context.supports(format.colorRenderable))) return true;
  return context.has(...(ES_EXTENSIONS[name] ?? [])) ? undefined : false;
}

/** ES may be unable to multisample these. */
const WIDE_FLOATS: readonly string[] = ['RGBA16F', 'R32F', 'RG32F', 'RGBA32F'];

function isRequired(context: Context, format: Format): boolean {
  if (!isColor(format)) return format.storage !== 'lossy' && !format.unsized;
  if (!context.desktop && WIDE_FLOATS.includes(format.name)) return false;
  const { es, gl } = format.colorRenderable;
  return context.version >= ((context.desktop ? gl : es) ?? Infinity);
}

/** So many samples must be on offer. A format that need not be rendered to may have none. */
export function promisedSamples(context: Context, name: Spelling): number {
  const format = FORMATS.get(name);
  if (!format || !isRenderable(context, name) || !isRequired(context, format)) return 0;
  const limits = [
    context.limit('MAX_SAMPLES'),
    context.limit(isColor(format) ? 'MAX_COLOR_TEXTURE_SAMPLES' : 'MAX_DEPTH_TEXTURE_SAMPLES'),
    isInteger(format) ? context.limit('MAX_INTEGER_SAMPLES') : Infinity,
  ];
  return Math.max(1, Math.min(...limits));
}
