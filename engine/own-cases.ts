import type { Selected } from './select.js';

/** Undefined if there are no paths. The parsers are loaded only if there are. */
export async function loadOwnCases(paths: readonly string[] = []): Promise<Selected[] | undefined> {
  return paths.length === 0 ? undefined : (await import('../cases/load.js')).loadCases(paths);
}
