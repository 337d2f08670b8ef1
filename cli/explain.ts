import { explain } from '../explain/explain.js';
import { printExplanation } from '../explain/print.js';
import { engineOptions } from './options.js';
import type { Flags } from './options.js';

export async function explainCommand(query: string, flags: Flags): Promise<number> {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  const explanations = await explain({ ...engineOptions(flags), query, signal: controller.signal });
  console.log(explanations.map(printExplanation).join('\n\n'));
  if (explanations.some(({ faults }) => faults.length > 0)) return 1;
  return explanations.some(({ invalid, steps }) => invalid !== undefined || steps.length === 0) ? 2 : 0;
}
