import { completeProbe, samplerType, takesCoordinate, usesGradients } from './lookups.js';
import type { Probe, ProbeRequest, ProgramSampler } from './lookups.js';
import { printNumber, printVector } from './print-number.js';
import { TARGETS } from './targets.js';

function printLevel(probe: Probe): string[] {
  const { gradient, gradientY = [], bias, lod } = probe;
  if (!usesGradients(probe)) return lod === undefined ? [] : [`lod ${printNumber(lod)}`];
  const gradients = [
    ...(gradient.some(Boolean) ? [`gradient ${printVector(gradient)}`] : []),
    ...(gradientY.some(Boolean) ? [`gradient ${printVector(gradientY)} in y`] : []),
  ];
  return gradients.length === 0 ? ['magnified'] : [...gradients, ...(bias ? [`bias ${bias}`] : [])];
}

function printSampler({ target, sampler = 'float', unit, stage, function: name = 'texture' }: ProgramSampler): string {
  return `${stage ? `${stage} ` : ''}${samplerType(TARGETS[target], sampler)} on unit ${unit}${name === 'texture' ? '' : ` by ${name}`}`;
}

export function printProbe(request: ProbeRequest): string {
  const probe = completeProbe(request);
  const { function: name = 'texture', stage = 'fragment', sampler, columns, rows, origin } = probe;
  const { across, up, offset, offsets, component, divisor, wide, unit } = probe;
  const what = [
    `${columns}×${rows} ${sampler} lookups`,
    name !== 'texture' && `by ${name}`,
    stage !== 'fragment' && `in the ${stage} stage`,
    takesCoordinate(probe) && `from ${printVector(origin)}`,
  ];
  const details = [
    columns > 1 && across.some(Boolean) && `across ${printVector(across)}`,
    rows > 1 && up.some(Boolean) && `up ${printVector(up)}`,
    ...printLevel(probe),
    offset && `offset ${printVector(offset)}`,
    offsets && `offsets ${offsets.map(printVector).join(' ')}`,
    component !== undefined && `component ${component}`,
    divisor !== undefined && `divisor ${printNumber(divisor)}${wide ? ' in a vec4' : ''}`,
    unit !== undefined && `unit ${unit}`,
    probe.interpolated && 'interpolated',
    probe.samplers && `among ${probe.samplers.map(printSampler).join(' and ')}`,
    probe.indexing && `in arrays with a ${probe.indexing} index`,
  ];
  return [what.filter(Boolean).join(' '), ...details.filter(Boolean)].join(', ');
}
