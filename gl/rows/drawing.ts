// Steps that are no one GL call: the executor draws with a texture, or attaches it to a framebuffer.
import { EVERYWHERE } from '../availability.js';
import { NO_MEMORY, level, target } from '../call-row.js';
import type { CallRows } from '../call-row.js';

const DRAWING = { availability: EVERYWHERE, footprint: NO_MEMORY };

export const DRAWING_CALLS = {
  sample: { ...DRAWING, args: [target, ['probe', 'probe']], effect: 'look' },
  readTexels: { ...DRAWING, args: [target, level, ['region', 'region']], effect: 'look', attaches: true },
  clearTexels: {
    ...DRAWING,
    args: [target, level, ['color', 'vector']],
    requirement: 'teximage.null.render-target',
    effect: 'write',
    attaches: true,
  },
} as const satisfies CallRows;
