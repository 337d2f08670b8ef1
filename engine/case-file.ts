import type { Selected } from './select.js';
export function loadCases(_paths: readonly string[]): Promise<Selected[]> { return Promise.resolve([]); }
