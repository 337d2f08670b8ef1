// What the cases on buffer textures share.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import type { PixelArray } from '../../gl/pixels.js';
import type { Context } from '../../model/context.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import { asName } from '../framework/names.js';
import { dataFor, encoding, gl } from '../framework/steps.js';
import type { DataOptions } from '../framework/steps.js';

export const BUFFER = 'TEXTURE_BUFFER';
export const BIND = gl.bindTexture(BUFFER, 'texture');
/** The greatest alignment that an implementation may ask of an offset. */
export const ALIGNED = 256;

export function alignment(context: Context): number {
  return context.limit('TEXTURE_BUFFER_OFFSET_ALIGNMENT') || ALIGNED;
}

export function texelBytes(format: EnumName): number {
  return FORMATS.get(format)!.bytes;
}

export function texels(format: EnumName, count: number, options: DataOptions = {}): PixelArray {
  const { format: client, type } = FORMATS.get(format)!.layout!;
  const as = encoding(format, asName(client.name), asName(type.name));
  return dataFor(as, [count], { ...options, tight: true });
}

export function fill(data: PixelArray, label = 'buffer'): Step[] {
  return [gl.bindBuffer(BUFFER, label), gl.bufferData(BUFFER, data)];
}

export function fetch(request: ProbeRequest = {}): Step {
  return gl.sample(BUFFER, { function: 'texelFetch', ...request });
}

export function size(request: ProbeRequest = {}): Step {
  return gl.sample(BUFFER, { function: 'textureSize', ...request });
}

export function ask(pname: EnumName): Step {
  return gl.getTexLevelParameter(BUFFER, 0, pname);
}

export const RANGE_QUERIES: readonly Step[] = (
  [
    'TEXTURE_BUFFER_DATA_STORE_BINDING',
    'TEXTURE_BUFFER_OFFSET',
    'TEXTURE_BUFFER_SIZE',
    'TEXTURE_INTERNAL_FORMAT',
    'TEXTURE_WIDTH',
  ] as const
).map(ask);
