// Where a sub-image goes: its texture, its level and its region.
import type { Label } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { Limit } from '../../gl/profiles.js';
import type { Context } from '../context.js';
import { baseDefect, mipmapDefect } from '../state/completeness.js';
import { boxOf, contains } from '../state/contents.js';
import type { Box } from '../state/contents.js';
import { Image } from '../state/image.js';
import type { State } from '../state/state.js';
import { imageTarget } from '../state/targets.js';
import type { Texture } from '../state/texture.js';
import { mayBeExtension } from './unmodelled.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE, Validation } from './validation.js';

/** The texture that a call reaches, and the errors that its way of doing so may raise. */
export interface Destination {
  validation: Validation;
  texture?: Texture;
  /** Undefined where the call takes a cube map's faces along z. */
  face?: number;
}

export function boundDestination(state: State, targetEnum: Enum, dimensions: number): Destination {
  const { context } = state;
  const validation = new Validation();
  const name = enumName(targetEnum);
  const target = imageTarget(context, name);
  if (target?.dimensions !== dimensions || target.proxy) {
    if (mayBeExtension(context, name, true)) validation.mayReject(ANY_ERROR);
    else validation.reject('subimage.target', ENUM | (state.nothingBound ? OPERATION : 0));
    return { validation };
  }
  const texture = state.bound(target.binding);
  if (!texture) validation.reject('teximage.unbound', OPERATION);
  return { validation, texture, face: target.face };
}

export function namedDestination(state: State, label: Label, dimensions: number): Destination {
  const validation = new Validation();
  const texture = label === null ? undefined : state.textures.get(label);
  if (!texture) return { validation: validation.reject('dsa.texture.invalid', OPERATION) };
  const { faces, multisample, buffer } = texture.kind;
  if (multisample || buffer || (faces ? 3 : texture.kind.dimensions) !== dimensions)
    return { validation: validation.reject('subimage.named.target', OPERATION) };
  return { validation, texture, face: faces ? undefined : 0 };
}

/** Desktop GL wants a whole cube wherever one call can reach several faces. */
function validateCubes(context: Context, { validation, face }: Destination, texture: Texture): void {
  if (!context.desktop || !texture.kind.cube || (texture.kind.faces && face !== undefined)) return;
  const defect = baseDefect(texture);
  if (texture.kind.faces && defect && defect !== 'open') validation.reject('subimage.named.cube', OPERATION);
  // The spec asks an array to be complete as a texture, which would forbid filling its levels as they are made.
  else if (defect || (!texture.kind.faces && mipmapDefect(texture, texture.baseImage!)))
    validation.mayReject(OPERATION);
}

/** For a level whose faces are not all there and alike: those that the region reaches, standing for the whole level. */
function validateFaces({ validation }: Destination, texture: Texture, level: number, box: Box): Image | undefined {
  const faces = texture.faces.map((face) => texture.image(face, level));
  const reached = faces.slice(Math.max(0, box.z), Math.max(0, box.z + box.depth));
  const fits = (face: Image): boolean => contains(boxOf([...face.size, faces.length]), box);
  if (reached.includes(undefined)) validation.reject('subimage.no-image', OPERATION | VALUE);
  else if (box.z + box.depth > faces.length || !reached.every((face) => fits(face!)))
    validation.reject('subimage.region', VALUE | OPERATION);
  // The specs do not say which face gives such a level its size and format.
  const [first, ...others] = faces.filter((face) => face !== undefined);
  if (![first!, ...others].every(fits)) validation.mayReject(VALUE);
  if (
    others.every(({ identity, size }) => identity === first!.identity && size[0] === first!.size[0]) &&
    !first!.size.includes(0)
  )
    return new Image(first!, [...first!.size, faces.length], first!);
  validation.mayReject(OPERATION);
  return undefined;
}

/** Validates the level and the region. Gives the image that the call addresses, if there is one. */
export function validatePlace(context: Context, to: Destination, level: number, box: Box): Image | undefined {
  const { validation, texture, face } = to;
  const lastLevel = texture?.kind.mipmapped ? Math.log2(context.limit(texture.kind.sizeLimit as Limit)) : 0;
  const noLevel = level < 0 || (texture !== undefined && level > lastLevel);
  if (noLevel) validation.reject('subimage.level', VALUE);
  if (Math.min(box.x, box.y, box.z, box.width, box.height, box.depth) < 0) validation.reject('subimage.region', VALUE);
  if (!texture) return undefined;
  if (texture.imagesUnknown) {
    validation.mayReject(ANY_ERROR);
    return undefined;
  }
  validateCubes(context, to, texture);
  // The conformance tests of ES take no other error for a level that cannot exist. A rectangle has no such tests.
  if (noLevel && !context.webgl && texture.kind.mipmapped) return undefined;
  const image = face === undefined ? texture.level(level) : texture.image(face, level);
  if (image) {
    if (!contains(image.box, box)) validation.reject('subimage.region', VALUE);
    // An empty image may be kept as no image at all.
    if (image.size.includes(0)) validation.mayReject(OPERATION);
    return image;
  }
  if (face === undefined && texture.faces.some((one) => texture.image(one, level)))
    return validateFaces(to, texture, level, box);
  // The specs give a missing image a size of 0, and the reference pages call the attempt an invalid operation. A
  // region that fits that size is open.
  if (box.x + box.width === 0) validation.mayReject(OPERATION | VALUE);
  else validation.reject('subimage.no-image', OPERATION | VALUE);
  return undefined;
}
