import type { CallRows } from '../call-row.js';

export const VIEW_CALLS = {} as const satisfies CallRows;
