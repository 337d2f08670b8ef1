// Calls that make renderbuffers, which a case has only to copy to and from.
import { NO_MEMORY, height, internalformat, width } from '../call-row.js';
import type { CallRows } from '../call-row.js';
import { IMAGE_COPIES } from './copies.js';

/** Not named `target`, which always leads to a texture. */
const binding = ['renderbufferTarget', 'enum'] as const;

const STORAGE = {
  availability: IMAGE_COPIES,
  requirement: 'copy.between.renderbuffers',
  effect: 'define',
  footprint: { client: 'none', storage: 'image' },
} as const;

export const RENDERBUFFER_CALLS = {
  bindRenderbuffer: {
    args: [binding, ['renderbuffer', 'renderbuffer']],
    availability: IMAGE_COPIES,
    effect: 'bind',
    footprint: NO_MEMORY,
  },
  renderbufferStorage: { ...STORAGE, args: [binding, internalformat, width, height] },
  renderbufferStorageMultisample: { ...STORAGE, args: [binding, ['samples', 'int'], internalformat, width, height] },
} as const satisfies CallRows;
