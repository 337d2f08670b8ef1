// Binding framebuffers, attaching textures to them, and asking about them.
import type { Label, Value } from '../../gl/calls.js';
import { GL, enumName, enumValue } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { ATTACHMENT_CALLS } from '../../gl/rows/attachments.js';
import type { Context } from '../context.js';
import { isColor, isLegacy } from '../formats/internal-formats.js';
import { framebufferStatus } from '../state/framebuffer-status.js';
import { Attachment, Framebuffer } from '../state/framebuffer.js';
import type { AttachmentPoint } from '../state/framebuffer.js';
import type { Image } from '../state/image.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { canBind, imageTarget } from '../state/targets.js';
import type { Texture } from '../state/texture.js';
import { change } from './change.js';
import { describeFormat } from './level-queries.js';
import { ANY_ERROR, ENUM, FRAMEBUFFER_OPERATION, OPERATION, VALUE, Validation } from './validation.js';

const POINT = 'attachment.error.point';
const TEXTURE = 'attachment.error.texture';
const RANGE = 'attachment.error.range';

const COMPONENTS = ['RED', 'GREEN', 'BLUE', 'ALPHA', 'DEPTH', 'STENCIL'] as const;

/** These give ES 2.0 separate bindings for drawing and reading. */
const BLIT_EXTENSIONS = ['ANGLE_framebuffer_blit', 'NV_framebuffer_blit', 'APPLE_framebuffer_multisample'];
const DRAW_BUFFERS_EXTENSIONS = ['WEBGL_draw_buffers', 'EXT_draw_buffers', 'NV_fbo_color_attachments'];

/** Adds the error of a call that draws to or reads from this framebuffer. The executor's own is always complete. */
export function validateComplete(context: Context, framebuffer: Framebuffer | undefined, validation: Validation): void {
  const complete = !framebuffer || framebufferStatus(context, framebuffer).complete;
  if (complete === false) validation.reject('attachment.incomplete.use', FRAMEBUFFER_OPERATION);
  else if (!complete) validation.mayReject(FRAMEBUFFER_OPERATION);
}

interface Addressed {
  validation: Validation;
  framebuffer?: Framebuffer;
}

function atTarget({ context, drawFramebuffer, readFramebuffer }: State, target: Enum): Addressed {
  const validation = new Validation();
  const name = enumName(target);
  const split = name === 'DRAW_FRAMEBUFFER' || name === 'READ_FRAMEBUFFER';
  if (split && context.es2 && context.has(...BLIT_EXTENSIONS)) validation.mayReject(ENUM);
  else if (split ? context.es2 : name !== 'FRAMEBUFFER') validation.reject(POINT, ENUM);
  return { validation, framebuffer: name === 'READ_FRAMEBUFFER' ? readFramebuffer : drawFramebuffer };
}

function named({ framebuffers }: State, label: Label): Addressed {
  return { validation: new Validation(), framebuffer: label === null ? undefined : framebuffers.get(label) };
}

function validatePoint(context: Context, point: Enum, validation: Validation): void {
  const name = enumName(point);
  const color = enumValue(point) - GL.COLOR_ATTACHMENT0;
  if (color >= 0 && color < 32) {
    if (color < (context.es2 ? 1 : context.desktop ? 8 : 4)) return;
    if (context.es2 && !context.has(...DRAW_BUFFERS_EXTENSIONS)) validation.reject(POINT, ENUM | OPERATION);
    else validation.mayReject(ENUM | OPERATION | (context.webgl ? VALUE : 0));
  } else if (name === 'DEPTH_STENCIL_ATTACHMENT') {
    if (context.es2 && !context.webgl) validation.reject(POINT, ENUM);
  } else if (name !== 'DEPTH_ATTACHMENT' && name !== 'STENCIL_ATTACHMENT') validation.reject(POINT, ENUM);
}

function validateLevel(
  context: Context,
  { kind, immutableLevels, view }: Texture,
  level: number,
  validation: Validation,
): void {
  if (kind.sizeLimit === 'MAX_TEXTURE_BUFFER_SIZE') return;
  const mipmapped = kind.mipmapped && (!context.es2 || context.has('OES_fbo_render_mipmap'));
  if (level < 0 || level > (mipmapped ? Math.log2(context.limit(kind.sizeLimit)) : 0)) validation.reject(RANGE, VALUE);
  else if (immutableLevels && level >= immutableLevels) {
    // ES 3.0 has no such error.
    if (context.desktop || context.nativeSince(32)) validation.reject(RANGE, VALUE);
    else validation.mayReject(VALUE);
  } else if (view && level >= view.levels) validation.mayReject(VALUE);
}

function validateLayer(context: Context, { kind }: Texture, layer: number, validation: Validation): void {
  const count = kind.faces?.length ?? context.limit(kind.layerLimit ?? 'MAX_3D_TEXTURE_SIZE');
  // GL 4.5 bounds the cubes of an array by their greatest size as well, and so may be read to allow more layers.
  if (context.desktop && kind.cube && !kind.faces && layer >= count) {
    if (layer / 6 >= context.limit('MAX_CUBE_MAP_TEXTURE_SIZE')) validation.reject(RANGE, VALUE);
    else validation.mayReject(VALUE);
  } else if (layer < 0 || layer >= count) validation.reject(RANGE, VALUE);
}

function hasLayers({ kind }: Texture): boolean {
  return kind.dimensions === 3 || kind.layerAxis !== undefined || kind.cube;
}

/** How a call says which part of a level it means. With neither member, it means all of it. */
interface Selection {
  textarget?: { name: Enum; dimensions: 1 | 2 | 3 };
  layer?: number;
}

/** The binding and the face that a `textarget` stands for, if the call takes it. */
function textargetOf(
  context: Context,
  { name, dimensions }: NonNullable<Selection['textarget']>,
): { binding: string; face: number } | undefined {
  const binding = enumName(name);
  if (binding === 'TEXTURE_2D_MULTISAMPLE' && dimensions === 2 && canBind(context, binding))
    return { binding, face: 0 };
  const target = imageTarget(context, binding);
  return target && !target.proxy && !target.kind.layerAxis && target.dimensions === dimensions ? target : undefined;
}

function attach(
  state: State,
  { validation, framebuffer }: Addressed,
  [point, label, level]: readonly [point: Enum, label: Label, level: number],
  { textarget, layer }: Selection = {},
): Prediction {
  const { context } = state;
  if (!framebuffer) validation.reject(POINT, OPERATION);
  validatePoint(context, point, validation);
  const texture = label === null ? undefined : state.textures.get(label);
  const target = textarget && textargetOf(context, textarget);
  if (label === null) {
    // The specs ignore the other arguments, and the official suites expect errors for some of them.
    if (textarget && !target) validation.mayReject(ENUM | OPERATION);
    if (level !== 0 || layer) validation.mayReject(VALUE);
  } else {
    if (textarget && !target) validation.reject(TEXTURE, ENUM | OPERATION);
    if (!texture) validation.reject(TEXTURE, OPERATION | (textarget ? 0 : VALUE)).mayReject(level ? VALUE : 0);
  }
  if (texture) {
    if (texture.kind.buffer || (target && target.binding !== texture.target)) validation.reject(TEXTURE, OPERATION);
    if (layer !== undefined && !textarget) {
      if (!hasLayers(texture) || (texture.kind.faces && !context.nativeSince(32)))
        validation.reject(TEXTURE, OPERATION);
      // Each edition that lets a layer name a cube's face has a list of errors, or a test, that does not.
      else if (texture.kind.faces) validation.mayReject(context.desktop ? 0 : OPERATION);
    }
    validateLevel(context, texture, level, validation);
    if (layer !== undefined) validateLayer(context, texture, layer, validation);
  }
  const apply = (): void => {
    if (validation.broken) state.lost = true;
    const layered = texture && !textarget && layer === undefined && hasLayers(texture);
    const attachment = texture && new Attachment(texture, level, layer ?? target?.face, layered);
    framebuffer?.attach(enumName(point) as AttachmentPoint, attachment);
  };
  // WebGL takes objects, and a label that has none stands for something else.
  return { validation, apply, throws: context.webgl && label !== null && !texture ? ['TypeError'] : undefined };
}

function checkStatus({ context }: State, { validation, framebuffer }: Addressed): Prediction {
  return {
    validation,
    values: framebuffer ? framebufferStatus(context, framebuffer).allowed : ['FRAMEBUFFER_COMPLETE'],
  };
}

function attachmentParameter(context: Context, attachment: Attachment, pname: string): Value | undefined {
  const { texture, level, layer, layered } = attachment;
  const { faces } = texture.kind;
  switch (pname.replace('FRAMEBUFFER_ATTACHMENT_', '')) {
    case 'OBJECT_TYPE':
      return 'TEXTURE';
    case 'OBJECT_NAME':
      return texture.deleted ? undefined : texture.label;
    case 'TEXTURE_LEVEL':
      return level;
    case 'TEXTURE_CUBE_MAP_FACE':
      return faces && layered ? undefined : (faces?.[layer] ?? 0);
    case 'TEXTURE_LAYER':
      // The specs' list of textures that have a layer to report leaves out cubes, their arrays and multisample arrays.
      return context.es2 || texture.kind.cube || (texture.kind.multisample && layer > 0) ? undefined : layer;
    case 'LAYERED':
      return context.nativeSince(32) ? Number(layered) : undefined;
    default:
      return undefined;
  }
}

/** What is said of the components that an attachment point uses. */
function componentAnswer(
  point: string,
  image: Image,
  name: string,
): Pick<Prediction, 'values' | 'atLeast'> | undefined {
  const { format } = image;
  const color = point.startsWith('COLOR');
  if (color !== isColor(format) || isLegacy(format) || format.compressed) return undefined;
  const size = COMPONENTS.find((component) => name === `${component}_SIZE`);
  // The specs do not say whether the depth point has the stencil of an image that has both.
  if (size)
    return format.base.includes(size) && !color && !point.includes(size)
      ? undefined
      : describeFormat(image, `TEXTURE_${size}_SIZE`);
  if (name === 'COMPONENT_TYPE' && (color || point === 'DEPTH_ATTACHMENT') && format.base !== 'STENCIL_INDEX')
    return describeFormat(image, color ? 'TEXTURE_RED_TYPE' : 'TEXTURE_DEPTH_TYPE');
  if (name !== 'COLOR_ENCODING' || !color) return undefined;
  return !format.srgb || format.renderable ? { values: [format.srgb ? 'SRGB' : 'LINEAR'] } : undefined;
}

/** Only what says which image is attached is judged, and natively its components. */
function getAttachmentParameter({ context }: State, addressed: Addressed, point: Enum, pnameEnum: Enum): Prediction {
  const { validation, framebuffer } = addressed;
  validatePoint(context, point, validation);
  if (!framebuffer || validation.errors) return { validation: validation.mayReject(ANY_ERROR) };
  const pname = enumName(pnameEnum);
  const [attachment, other = attachment] = framebuffer
    .pointsOf(enumName(point) as AttachmentPoint)
    .map((each) => framebuffer.attachments.get(each) ?? null);
  if (attachment?.texture !== other?.texture) return { validation: validation.reject('attachment.query', OPERATION) };
  if (attachment && !attachment.equals(other!)) return { validation: validation.mayReject(ANY_ERROR) };
  const image = context.nativeSince(30) && !attachment?.texture.imagesUnknown ? attachment?.image : undefined;
  const components =
    image?.size.every(Boolean) && componentAnswer(enumName(point), image, pname.replace('FRAMEBUFFER_ATTACHMENT_', ''));
  if (components) return { validation, ...components };
  const none = pname === 'FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE' ? 'NONE' : undefined;
  const value = attachment ? attachmentParameter(context, attachment, pname) : none;
  return value === undefined ? { validation: validation.mayReject(ANY_ERROR) } : { validation, values: [value] };
}

export const ATTACH_RULES: Rules<keyof typeof ATTACHMENT_CALLS> = {
  bindFramebuffer: (state, [target, label]) =>
    change(state, () => {
      const { framebuffers, context } = state;
      if (label !== null && !framebuffers.has(label))
        framebuffers.set(label, new Framebuffer(context.webgl && context.es2));
      const framebuffer = label === null ? undefined : framebuffers.get(label);
      if (enumName(target) !== 'READ_FRAMEBUFFER') state.drawFramebuffer = framebuffer;
      if (enumName(target) !== 'DRAW_FRAMEBUFFER') state.readFramebuffer = framebuffer;
    }),
  deleteFramebuffer: (state, [label]) =>
    change(state, () => {
      const { framebuffer } = named(state, label);
      if (state.drawFramebuffer === framebuffer) state.drawFramebuffer = undefined;
      if (state.readFramebuffer === framebuffer) state.readFramebuffer = undefined;
      if (label !== null) state.framebuffers.delete(label);
    }),
  framebufferTexture1D: (state, [target, point, name, label, level]) =>
    attach(state, atTarget(state, target), [point, label, level], { textarget: { name, dimensions: 1 } }),
  framebufferTexture2D: (state, [target, point, name, label, level]) =>
    attach(state, atTarget(state, target), [point, label, level], { textarget: { name, dimensions: 2 } }),
  framebufferTexture3D: (state, [target, point, name, label, level, layer]) =>
    attach(state, atTarget(state, target), [point, label, level], { textarget: { name, dimensions: 3 }, layer }),
  framebufferTextureLayer: (state, [target, point, label, level, layer]) =>
    attach(state, atTarget(state, target), [point, label, level], { layer }),
  framebufferTexture: (state, [target, ...image]) => attach(state, atTarget(state, target), image),
  namedFramebufferTexture: (state, [label, ...image]) => attach(state, named(state, label), image),
  namedFramebufferTextureLayer: (state, [framebuffer, point, label, level, layer]) =>
    attach(state, named(state, framebuffer), [point, label, level], { layer }),
  checkFramebufferStatus: (state, [target]) => checkStatus(state, atTarget(state, target)),
  getFramebufferAttachmentParameter: (state, [target, point, pname]) =>
    getAttachmentParameter(state, atTarget(state, target), point, pname),
  getNamedFramebufferAttachmentParameter: (state, [label, point, pname]) =>
    getAttachmentParameter(state, named(state, label), point, pname),
};
