// Where names that the model holds as plain strings become typed ones.
import { CUBE_FACES, bindingOf, enumValue } from '../../gl/enums.js';
import type { EnumName } from '../../gl/enums.js';

export function asName(name: string): EnumName {
  enumValue(name as EnumName);
  return name as EnumName;
}

export function asNames(names: Iterable<string>): EnumName[] {
  return Array.from(names, asName);
}

export const FACES = asNames(CUBE_FACES);

/** The target that an image's texture is bound to. */
export function bindingFor(imageTarget: EnumName): EnumName {
  return asName(bindingOf(imageTarget));
}

/** Which face an image target is, or 0. */
export function faceOf(imageTarget: EnumName): number {
  return Math.max(0, FACES.indexOf(imageTarget));
}
