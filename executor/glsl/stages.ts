import { takesDerivatives } from '../../gl/lookups.js';
import type { Probe } from '../../gl/lookups.js';
import { spansStages } from '../../gl/program-samplers.js';
import type { Carrier } from './carrier.js';
import { INTERPOLATED, SHORT_QUAD, TALL_QUAD } from './fragment-carriers.js';
import { COMPUTE, PLAIN_POINTS, TESSELLATED_POINTS } from './point-carriers.js';

/** The carrier that has every stage in which a probe's program looks. */
export function carrierFor(probe: Probe): Carrier {
  const { stage = 'fragment', samplers = [] } = probe;
  if (stage === 'compute') return COMPUTE;
  if (stage !== 'fragment' || spansStages(probe))
    return [probe, ...samplers].some((one) => one.stage?.startsWith('tess')) ? TESSELLATED_POINTS : PLAIN_POINTS;
  if (probe.interpolated) return INTERPOLATED;
  return takesDerivatives(probe) && probe.gradientY?.some(Boolean) ? TALL_QUAD : SHORT_QUAD;
}
