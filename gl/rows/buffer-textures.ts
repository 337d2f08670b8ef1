import type { CallRows } from '../call-row.js';

export const BUFFER_TEXTURE_CALLS = {} as const satisfies CallRows;
