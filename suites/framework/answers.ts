// Answers written out from the specs, with no help from the model.
import type { Expectation, Step, Value } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import { BORDER_EXTENSIONS } from '../../gl/parameters.js';
import type { ArrayName, PixelArray } from '../../gl/pixels.js';
import { Context } from '../../model/context.js';
import { PLAIN, RGBA, T2D, encoding, flatColor, gl, pnameFor, texture, upload } from './steps.js';
import type { Encoding, SettingName, Settings } from './steps.js';

export const ENUM = 'INVALID_ENUM';
export const VALUE = 'INVALID_VALUE';
export const OPERATION = 'INVALID_OPERATION';
export const JUNK = 0x1234;

export type Color = readonly [number, number, number, number];
export const RED: Color = [1, 0, 0, 1];
export const GREEN: Color = [0, 1, 0, 1];
export const BLUE: Color = [0, 0, 1, 1];
export const YELLOW: Color = [1, 1, 0, 1];
export const CYAN: Color = [0, 1, 1, 1];
export const WHITE: Color = [1, 1, 1, 1];
export const BLACK: Color = [0, 0, 0, 1];
export const CLEAR: Color = [0, 0, 0, 0];
export const FOUR = [RED, GREEN, BLUE, YELLOW];

/** Room for a weight that is a sixteenth out, and for rounding. */
export const FILTERED = 0.08;

/** Room for rounding alone, which the model allows wherever either filter is LINEAR. */
export const BLENDED = 4 / 255;

export function expecting(step: Step, expect: Expectation): Step {
  return Object.assign({}, step, { expect });
}

export function fails(step: Step, ...error: Enum[]): Step {
  return expecting(step, { error });
}

export function succeeds(step: Step): Step {
  return fails(step, 'NO_ERROR');
}

export function equals(step: Step, value: Value): Step {
  return expecting(step, { value });
}

export function holds(pname: EnumName, value: Value, target: EnumName = T2D): Step {
  return equals(gl.getTexParameter(target, pname), value);
}

type Texels = NonNullable<Expectation['texels']>;

export function samples(texels: Texels, request: ProbeRequest = {}, within?: number, target: EnumName = T2D): Step {
  return expecting(gl.sample(target, request), { texels, within });
}

export function reads(texels: Texels, target: EnumName = T2D): Step {
  return expecting(gl.readTexels(target, 0, {}), { texels });
}

export function array(name: ArrayName, ...values: number[]): PixelArray {
  return { array: name, values };
}

export function bytes(...values: number[]): PixelArray {
  return array('Uint8Array', ...values);
}

export function colors(...texels: readonly Color[]): PixelArray {
  return bytes(...texels.flat().map((channel) => channel * 255));
}

export function image(size: readonly number[], texels: readonly Color[], level = 0, target: EnumName = T2D): Step {
  return upload(target, RGBA, size, {
    level,
    pixels: texels.length === 1 ? flatColor(size, colors(...texels).values as number[]) : colors(...texels),
  });
}

export function plain(settings: Settings = {}): Step[] {
  return texture(T2D, { ...PLAIN, ...settings });
}

/** Uploads one texel and says what it samples as. */
export function oneTexel(as: Encoding, pixels: PixelArray, texel: Texels[number], within?: number): Step[] {
  return [succeeds(upload(T2D, as, [1, 1], { pixels })), samples([texel], {}, within)];
}

export function empty(as: Encoding, size: readonly number[] = [1, 1], level = 0, target: Enum = T2D): Step {
  return upload(target, as, size, { level, pixels: null });
}

/** Red, green and blue levels of 4×4, 2×2 and 1×1. */
export function threeLevels(): Step[] {
  return [image([4, 4], [RED]), image([2, 2], [GREEN], 1), image([1, 1], [BLUE], 2)];
}

/** The centres of a four-texel row, from one tile before it to one after. */
export const THREE_TILES: ProbeRequest = { columns: 12, origin: [-0.875, 0.5], across: [0.25, 0] };

/** `0123` picks from the four colours, and `b` is the initial border. */
export function figure(digits: string): Color[] {
  return digits
    .replaceAll(' ', '')
    .split('')
    .map((digit) => FOUR[Number(digit)] ?? CLEAR);
}

/** The errors for an internal format that this context does not know. */
export function unknownInternalformat(context: Context): Enum[] {
  if (context.es2) return [VALUE, OPERATION];
  return context.version >= 32 ? [VALUE, ...unlisted(context)] : [ENUM, VALUE, OPERATION];
}

/** The error that some specs give to any triple that is not in their tables. */
export function unlisted(context: Context): Enum[] {
  return (context.es3 && context.version < 32) || (!context.desktop && context.has('OES_required_internalformat'))
    ? [OPERATION]
    : [];
}

export const MINIFIED = { lod: 1.75 };

/** The steps if a setting exists, and its rejection if not. */
export function whereLegal(legal: boolean, name: SettingName, value: Enum, steps: Step[]): Step[] {
  return legal ? steps : [...texture(T2D), fails(gl.texParameteri(T2D, pnameFor(name), value), ENUM)];
}

export function takesBorders(context: Context): boolean {
  return context.nativeSince(32) || context.has(...BORDER_EXTENSIONS);
}

export function depthTexel(value: number): Step {
  return upload(T2D, encoding('DEPTH_COMPONENT32F', 'DEPTH_COMPONENT', 'FLOAT'), [1, 1], {
    pixels: array('Float32Array', value),
  });
}

export const ANISOTROPY = 'TEXTURE_MAX_ANISOTROPY';

export const ANISOTROPIC = 'EXT_texture_filter_anisotropic';

/** The steps with an extension on, or its name if it is not offered. */
export function withExtension(context: Context, name: string, steps: Step[]): Step[] | string {
  return context.offers(name) ? [...(context.webgl ? [gl.getExtension(name)] : []), ...steps] : name;
}
