import type { CallRows } from '../call-row.js';

export const MULTISAMPLE_CALLS = {} as const satisfies CallRows;
