// The textures, copies and looks that the cases of copies share.
import type { Label, Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { targetNamed } from '../../gl/targets.js';
import { COMPRESSED_FORMATS } from '../../model/formats/compressed-formats.js';
import type { CompressedFormat } from '../../model/formats/compressed-formats.js';
import { clientFormatOf } from '../../model/formats/internal-formats.js';
import type { Format } from '../../model/formats/internal-formats.js';
import { levelSize } from '../../model/state/targets.js';
import { FACES } from '../framework/names.js';
import { DESKTOP_GL, isEs2, onlyOn } from '../framework/profile-sets.js';
import { ARRAY_1D, ARRAY_2D, CUBE, CUBE_ARRAY, MIPMAPPED, PLAIN, RECTANGLE, RGBA } from '../framework/steps.js';
import { RGBA8, T1D, T2D, T3D, atLevel, chain, encoding, gl, look, texture, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';

export const SOURCE = 'source';
export const DESTINATION = 'texture';

export function plainEncoding(profile: Profile): Encoding {
  return isEs2(profile) ? RGBA : RGBA8;
}

/** The upload that gives a sized format its bits unchanged, where there is one. */
export function encodingOf(format: Format): Encoding {
  return encoding(format.name, clientFormatOf(format), format.layout?.type.name ?? format.esTypes[0]);
}

export function levelsOf(target: EnumName): number[] {
  return target === RECTANGLE ? [0] : [0, 1];
}

const SIZES: Partial<Record<EnumName, readonly number[]>> = {
  [T1D]: [8],
  [ARRAY_1D]: [8, 6],
  [T3D]: [8, 8, 8],
  [ARRAY_2D]: [8, 8, 4],
  [CUBE_ARRAY]: [8, 8, 6],
};

/** The size of a level of `wholeTexture`. */
export function copiedSize(target: EnumName, level = 0): number[] {
  return levelSize(target, SIZES[target] ?? [8, 8], level);
}

/** A complete texture, with a pattern of its own in every level. */
export function wholeTexture(label: string, target: EnumName, as: Encoding): Step[] {
  const single = target === RECTANGLE;
  return [
    ...texture(target, single ? PLAIN : MIPMAPPED, label),
    ...chain(target, as, copiedSize(target), { seed: label === SOURCE ? 30 : 1, levels: single ? 1 : undefined }),
  ];
}

/** A 2D texture of one image. */
export function oneImage(label: string, as: Encoding, size: readonly number[], boundaries = false): Step[] {
  return [...texture(T2D, PLAIN, label), upload(T2D, as, size, { seed: label === SOURCE ? 30 : 1, boundaries })];
}

/** Every texel of a level of `wholeTexture`, in every layer. */
export function lookAtLevel(target: EnumName, level: number): Step[] {
  if (target !== T3D && target !== ARRAY_2D) return look(target, atLevel(level));
  const [columns = 1, rows = 1, depth = 1] = copiedSize(target, level);
  return Array.from({ length: depth }, (_, z) =>
    gl.sample(target, {
      columns,
      rows,
      origin: [0.5 / columns, 0.5 / rows, target === T3D ? (z + 0.5) / depth : z],
      across: [1 / columns, 0, 0],
      up: [0, 1 / rows, 0],
      gradient: [level && 2 ** -0.25 / columns, 0, 0],
    }),
  );
}

/** A level of a texture, and a corner in it. */
export interface Corner {
  label: Label;
  target: Enum;
  level?: number;
  at?: readonly number[];
}

export const FROM: Corner = { label: SOURCE, target: T2D };
export const TO: Corner = { label: DESTINATION, target: T2D };

export function copyBetween(from: Corner, to: Corner, [width = 1, height = 1, depth = 1]: readonly number[]): Step {
  const end = ({ label, target, level = 0, at: [x = 0, y = 0, z = 0] = [] }: Corner) =>
    [label, target, level, x, y, z] as const;
  return gl.copyImageSubData(...end(from), ...end(to), width, height, depth);
}

/** An axis whose default is the core call. Only desktop GL has the extension that it came from. */
export function commandsOn(profile: Profile): (undefined | 'NV')[] {
  return [undefined, ...onlyOn(DESKTOP_GL, profile, 'NV')];
}

export function inCommand(command: undefined | 'NV', steps: Step[]): Step[] {
  return steps.map((step) =>
    command && step.call === 'copyImageSubData' ? { ...step, call: 'copyImageSubDataNV' } : step,
  );
}

const FRAMEBUFFER = 'FRAMEBUFFER';
export const UNBIND = gl.bindFramebuffer(FRAMEBUFFER, null);
export const BIND = gl.bindFramebuffer(FRAMEBUFFER, 'framebuffer');

/** Makes one slice of a texture the source of the copies that follow. */
export function readFrom(
  label: string = SOURCE,
  target: EnumName = T2D,
  level = 0,
  layer = 0,
  point: EnumName = 'COLOR_ATTACHMENT0',
): Step[] {
  return [
    BIND,
    targetNamed(target)?.layerAxis || target === T3D
      ? gl.framebufferTextureLayer(FRAMEBUFFER, point, label, level, layer)
      : gl.framebufferTexture2D(FRAMEBUFFER, point, target === CUBE ? FACES[layer]! : target, label, level),
  ];
}

/** A rectangle of the framebuffer. */
export type Rectangle = readonly [x: number, y: number, width: number, height: number];

export function copyImage(target: Enum, level: number, internalformat: Enum, [x, y, width, height]: Rectangle): Step {
  return target === T1D
    ? gl.copyTexImage1D(target, level, internalformat, x, y, width, 0)
    : gl.copyTexImage2D(target, level, internalformat, x, y, width, height, 0);
}

/** The call that suits the target. The third offset is the face of a cube map. */
export function copySubImage(
  target: EnumName,
  level: number,
  [left = 0, bottom = 0, slice = 0]: readonly number[],
  [x, y, width, height]: Rectangle,
): Step {
  const dimensions = targetNamed(target)?.dimensions;
  if (dimensions === 1) return gl.copyTexSubImage1D(target, level, left, x, y, width);
  if (dimensions === 3) return gl.copyTexSubImage3D(target, level, left, bottom, slice, x, y, width, height);
  return gl.copyTexSubImage2D(target === CUBE ? FACES[slice]! : target, level, left, bottom, x, y, width, height);
}

/** The same for the texture that is named, while it is not bound. */
export function copyNamed(target: EnumName, level: number, offset: readonly number[], from: Rectangle): Step[] {
  const [left = 0, bottom = 0, slice = 0] = offset;
  const dimensions = target === CUBE ? 3 : targetNamed(target)!.dimensions;
  const call = [
    gl.copyTextureSubImage1D(DESTINATION, level, left, from[0], from[1], from[2]),
    gl.copyTextureSubImage2D(DESTINATION, level, left, bottom, ...from),
    gl.copyTextureSubImage3D(DESTINATION, level, left, bottom, slice, ...from),
  ][dimensions - 1]!;
  return [gl.bindTexture(target, 'other'), call, gl.bindTexture(target, DESTINATION)];
}

export function renderbuffer({ label }: Corner, format: EnumName, [width = 1, height = 1]: readonly number[]): Step[] {
  return [gl.bindRenderbuffer('RENDERBUFFER', label), gl.renderbufferStorage('RENDERBUFFER', format, width, height)];
}

/** Desktop GL's tables of compatible formats have no place for those of ES. */
export function copiedBlocks(profile: Profile): CompressedFormat[] {
  const families = profile === 'gl45' ? ['S3TC', 'RGTC', 'BPTC'] : ['S3TC', 'RGTC', 'BPTC', 'ETC2', 'ASTC'];
  return [...COMPRESSED_FORMATS.values()].filter(({ family }) => families.includes(family));
}
