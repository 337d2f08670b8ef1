import { completeProbe } from './lookups.js';
import type { ProbeRequest } from './lookups.js';
import { printVector } from './print-number.js';

export function printProbe(request: ProbeRequest): string {
  const { sampler, columns, rows, origin, gradient, bias, unit } = completeProbe(request);
  const derivative = gradient.some(Boolean)
    ? `gradient ${printVector(gradient)}${bias ? `, bias ${bias}` : ''}`
    : 'magnified';
  const where = unit === undefined ? '' : `, unit ${unit}`;
  return `${columns}×${rows} ${sampler} lookups from ${printVector(origin)}, ${derivative}${where}`;
}
