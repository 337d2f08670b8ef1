// Calls that give a buffer texture its texels.
import { ES32, NAMED_CALLS, BUFFER_RANGES } from '../availability.js';
import { NO_MEMORY, internalformat, target, texture } from '../call-row.js';
import type { CallRows } from '../call-row.js';

const whole = [internalformat, ['buffer', 'buffer']] as const;
const range = [...whole, ['offset', 'int'], ['size', 'int']] as const;
const ATTACHES = { effect: 'define', footprint: NO_MEMORY } as const;

export const BUFFER_TEXTURE_CALLS = {
  texBuffer: {
    ...ATTACHES,
    args: [target, ...whole],
    requirement: 'buffer-texture.attach',
    availability: ES32,
    named: 'textureBuffer',
  },
  textureBuffer: { ...ATTACHES, args: [texture, ...whole], availability: NAMED_CALLS },
  texBufferRange: {
    ...ATTACHES,
    args: [target, ...range],
    requirement: 'buffer-texture.range',
    availability: BUFFER_RANGES,
    named: 'textureBufferRange',
  },
  textureBufferRange: { ...ATTACHES, args: [texture, ...range], availability: NAMED_CALLS },
} as const satisfies CallRows;
