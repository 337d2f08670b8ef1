// Whether a framebuffer is complete: certainly, certainly not, or as the implementation chooses.
import type { EnumName } from '../../gl/enums.js';
import type { Context } from '../context.js';
import { hasDepth, isColor, isLegacy } from '../formats/internal-formats.js';
import { baseDefect, mipmapDefect } from './completeness.js';
import type { Attachment, AttachmentPoint, Framebuffer } from './framebuffer.js';
import type { Image } from './image.js';
import { multisamplingOf, sameSampleCount } from './multisampling.js';

/** Undefined where the specs leave it to the implementation, or disagree. */
type Certainty = boolean | undefined;

export interface FramebufferStatus {
  complete: Certainty;
  /** What checkFramebufferStatus may give. */
  allowed: EnumName[];
}

function all(parts: readonly Certainty[]): Certainty {
  return parts.includes(false) ? false : parts.includes(undefined) ? undefined : true;
}

function levelFits(context: Context, { texture, level, layered }: Attachment): Certainty {
  if (texture.immutableLevels) return true;
  const { baseLevel, baseImage } = texture;
  if (level === baseLevel) {
    if (baseLevel > texture.maxLevel) return undefined;
    const defect = baseDefect(texture);
    if (!defect) return true;
    // Only ES 3.2 is plain about an incomplete cube: one of its faces will do, and all of them together will not.
    if (!context.es3 || !context.nativeSince(32) || defect === 'open') return undefined;
    return !layered;
  }
  if (context.es2) return undefined;
  if (!baseImage || level < baseLevel || level > texture.lastLevel) return false;
  const defects = [baseDefect(texture), mipmapDefect(texture, baseImage)];
  return all(defects.map((defect) => (defect === 'open' ? undefined : !defect)));
}

function colorFits(context: Context, { format, extended }: Image): Certainty {
  if (!isColor(format) || format.codec) return false;
  if (context.es2) return context.webgl && !extended && format.name === 'RGBA8' ? true : undefined;
  if (context.supports(format.colorRenderable)) return extended ? undefined : true;
  // Natively, many extensions make further formats renderable.
  if (!context.webgl) return undefined;
  const extensions = ['EXT_color_buffer_half_float', 'WEBGL_render_shared_exponent'];
  return !isLegacy(format) && (extended || context.has(...extensions)) ? undefined : false;
}

function formatFits(context: Context, point: AttachmentPoint, image: Image): Certainty {
  if (point.startsWith('COLOR')) return colorFits(context, image);
  const { format, extended } = image;
  const stencil = format.base === 'DEPTH_STENCIL' || format.base === 'STENCIL_INDEX';
  if ((point !== 'STENCIL_ATTACHMENT' && !hasDepth(format)) || (point !== 'DEPTH_ATTACHMENT' && !stencil)) return false;
  return context.es2 || extended || format.unsized || format.storage === 'lossy' ? undefined : true;
}

function attachmentFits(context: Context, point: AttachmentPoint, attachment: Attachment): Certainty {
  const { texture, image } = attachment;
  if (texture.imagesUnknown || !texture.settings.known) return undefined;
  // The rule that a layer must exist does not name multisample arrays.
  if (!image && texture.kind.multisample && texture.baseImage?.size.every(Boolean)) return undefined;
  if (!image || image.size.includes(0)) return false;
  if (multisamplingOf(texture).least > Math.max(4, context.limit('MAX_FRAMEBUFFER_SAMPLES'))) return undefined;
  return all([levelFits(context, attachment), formatFits(context, point, image)]);
}

function isSupported(context: Context, { attachments }: Framebuffer): Certainty {
  const others = [...attachments].filter(([point]) => !point.startsWith('COLOR')).map(([, one]) => one);
  const colors = [...attachments].filter(([point]) => point.startsWith('COLOR')).map(([, one]) => one);
  if (context.webgl && context.es2 && others.length > 1) return false;
  if (others.length > 1 && !others[0]!.equals(others[1]!)) return context.es3 ? false : undefined;
  if (colors.some((one, i) => colors.slice(i + 1).some((other) => one.equals(other)))) return undefined;
  return context.es2 && colors.length > 1 ? undefined : true;
}

function sizesFit(context: Context, attachments: readonly Attachment[]): Certainty {
  const sizes = new Set(attachments.map(({ image }) => image?.size.join()));
  if (sizes.size <= 1 || context.nativeSince(30)) return true;
  return attachments.some(({ texture, image }) => !image || texture.imagesUnknown) ? undefined : false;
}

function layersFit(attachments: readonly Attachment[]): Certainty {
  if (!attachments.some(({ layered }) => layered)) return true;
  if (!attachments.every(({ layered }) => layered)) return false;
  return new Set(attachments.map(({ texture }) => texture.target)).size === 1 ? true : undefined;
}

function samplesFit(attachments: readonly Attachment[]): Certainty {
  const textures = attachments.map(({ texture }) => texture);
  if (!textures.some(({ kind }) => kind.multisample)) return true;
  if (attachments.some(({ texture, image }) => texture.imagesUnknown || !image || image.size.includes(0)))
    return undefined;
  if (new Set(textures.map((texture) => multisamplingOf(texture).fixed)).size > 1) return false;
  return all(textures.flatMap((one, i) => textures.slice(i + 1).map((other) => sameSampleCount(one, other))));
}

export function framebufferStatus(context: Context, framebuffer: Framebuffer): FramebufferStatus {
  const attachments = [...framebuffer.attachments.values()];
  const fit = all([...framebuffer.attachments].map(([point, one]) => attachmentFits(context, point, one)));
  const supported = isSupported(context, framebuffer);
  const clauses: [EnumName, Certainty][] = [
    [
      'FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT',
      attachments.length > 0 && (attachments.some(({ image }) => image) || undefined),
    ],
    ['FRAMEBUFFER_INCOMPLETE_ATTACHMENT', fit],
    // An image that cannot be rendered to is also among what an implementation does not support.
    ['FRAMEBUFFER_UNSUPPORTED', fit === true || supported === false ? supported : undefined],
    ['FRAMEBUFFER_INCOMPLETE_DIMENSIONS', sizesFit(context, attachments)],
    ['FRAMEBUFFER_INCOMPLETE_LAYER_TARGETS', layersFit(attachments)],
    ['FRAMEBUFFER_INCOMPLETE_MULTISAMPLE', samplesFit(attachments)],
  ];
  const complete = all(clauses.map(([, holds]) => holds));
  const allowed = clauses.filter(([, holds]) => holds !== true).map(([status]) => status);
  return { complete, allowed: complete === false ? allowed : ['FRAMEBUFFER_COMPLETE', ...allowed] };
}
