// texelFetch and textureSamples on multisample textures. A fetch's coordinate is (x, y, layer, sample).
import type { Rule } from './rule.js';

export const MULTISAMPLE_FETCH: Rule = { complete: () => undefined, incomplete: () => undefined };

/** The probe gives the count in its first channel, in the sampler's own type, and 0 in the others. */
export const SAMPLES: Rule = { complete: () => undefined, incomplete: () => undefined };
