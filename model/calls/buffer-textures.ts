// texBuffer, texBufferRange and their named twins.
import type { Label } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { BUFFER_TEXTURE_CALLS } from '../../gl/rows/buffer-textures.js';
import type { Context } from '../context.js';
import { FORMATS } from '../formats/internal-formats.js';
import type { Prediction, Rules, State } from '../state/state.js';
import type { Addressed } from './address.js';
import { ENUM, OPERATION, VALUE, Validation } from './validation.js';

const INVALID = 'buffer-texture.invalid';

const NORMALIZED_16: readonly string[] = ['R16', 'RG16', 'RGBA16'];
const ELEMENTS = ['8', '16', '16F', '32F', '8I', '16I', '32I', '8UI', '16UI', '32UI'] as const;

export const BUFFER_FORMATS: readonly EnumName[] = [
  ...(['R', 'RG', 'RGBA'] as const).flatMap((channels) => ELEMENTS.map((element) => `${channels}${element}` as const)),
  'RGB32F',
  'RGB32I',
  'RGB32UI',
];

export function isBufferFormat(context: Context, name: string): boolean {
  const listed = (BUFFER_FORMATS as readonly string[]).includes(name);
  return listed && (context.desktop || !NORMALIZED_16.includes(name) || context.has('EXT_texture_norm16'));
}

function bound(state: State, target: Enum): Addressed {
  const validation = new Validation();
  if (enumName(target) === 'TEXTURE_BUFFER')
    return { validation, texture: state.bound('TEXTURE_BUFFER'), named: false };
  return { validation: validation.reject(INVALID, ENUM), named: false };
}

function named(state: State, label: Label): Addressed {
  const validation = new Validation();
  const texture = label === null ? undefined : state.textures.get(label);
  if (!texture) validation.reject(INVALID, OPERATION);
  // The spec has the first error, and its conformance tests the second.
  else if (!texture.kind.buffer) validation.reject(INVALID, ENUM | OPERATION);
  return { validation, texture, named: true };
}

function attach(
  { context, buffers }: State,
  { validation, texture }: Addressed,
  [internalformat, label, offset = 0, size]: readonly [Enum, Label, number?, number?],
): Prediction {
  const name = enumName(internalformat);
  const buffer = label === null ? undefined : buffers.get(label);
  if (!isBufferFormat(context, name)) {
    if (context.has('ARB_compatibility') && /^(ALPHA|LUMINANCE|INTENSITY)/.test(name)) validation.mayReject(ENUM);
    else validation.reject('buffer-texture.formats', ENUM);
  }
  if (label !== null && !buffer) validation.reject(INVALID, OPERATION);
  if (label !== null && size !== undefined) {
    const misaligned = offset % context.limit('TEXTURE_BUFFER_OFFSET_ALIGNMENT') > 0;
    if (offset < 0 || size <= 0 || offset + size > (buffer?.size ?? 0) || misaligned)
      validation.reject('buffer-texture.range.invalid', VALUE);
  }
  // The whole of an empty buffer is a range of size 0, which the range call refuses.
  if (size === undefined && buffer?.size === 0) validation.mayReject(VALUE);
  const apply = (): void => {
    if (!texture) return;
    const format = FORMATS.get(name)!;
    texture.imagesUnknown = validation.broken !== undefined || !isBufferFormat(context, name);
    if (!texture.imagesUnknown) texture.bufferRange = buffer ? { format, buffer, offset, size } : { format, offset: 0 };
  };
  return { validation, apply };
}

export const BUFFER_TEXTURE_RULES: Rules<keyof typeof BUFFER_TEXTURE_CALLS> = {
  texBuffer: (state, [target, ...rest]) => attach(state, bound(state, target), rest),
  textureBuffer: (state, [label, ...rest]) => attach(state, named(state, label), rest),
  texBufferRange: (state, [target, ...rest]) => attach(state, bound(state, target), rest),
  textureBufferRange: (state, [label, ...rest]) => attach(state, named(state, label), rest),
};
