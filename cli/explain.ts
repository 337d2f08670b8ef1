import { explain } from '../explain/explain.js';
import { printExplanation } from '../explain/print.js';
import { interruption } from './interruption.js';
import { engineOptions } from './options.js';
import type { Flags } from './options.js';

export async function explainCommand(query: string, flags: Flags): Promise<number> {
  const explanations = await explain({ ...engineOptions(flags), query, signal: interruption() });
  console.log(explanations.map(printExplanation).join('\n\n'));
  if (explanations.some(({ faults }) => faults.length > 0)) return 1;
  return explanations.some(({ invalid, steps }) => invalid !== undefined || steps.length === 0) ? 2 : 0;
}
