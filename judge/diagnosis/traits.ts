import type { Failure } from '../evaluate.js';
import { gl } from '../../suites/framework/steps.js';
import { callTraits } from './call-traits.js';
import { conversionTraits } from './conversion-traits.js';
import { imageTraits } from './image-traits.js';
import { programTraits } from './program-traits.js';
import { settingTraits } from './setting-traits.js';
import type { Survey } from './survey.js';
import { RANKS } from './trait.js';
import type { Trait } from './trait.js';
import { withViewTraits } from './view-traits.js';

/** The plainest texture that is incomplete: one image under the initial filter. */
const PLAINLY_INCOMPLETE = [
  gl.bindTexture('TEXTURE_2D', 'texture'),
  gl.texImage2D('TEXTURE_2D', 0, 'RGBA', 2, 2, 0, 'RGBA', 'UNSIGNED_BYTE', {
    array: 'Uint8Array',
    values: [200],
    length: 16,
  }),
  gl.texParameteri('TEXTURE_2D', 'TEXTURE_MAG_FILTER', 'NEAREST'),
  gl.sample('TEXTURE_2D', {}),
];

/** Everything in a failing case that the plainest case lacks, the most telling first. */
export function traitsOf(surveyed: Survey, { situation, effect }: Failure): Trait[] {
  const conversions = conversionTraits(surveyed);
  const traits = withViewTraits(surveyed, [
    ...callTraits(surveyed),
    ...programTraits(surveyed),
    ...conversions,
    // A wrong conversion shows with any parameter of its type.
    ...settingTraits(surveyed).map((trait) => (conversions.length > 0 ? { ...trait, kind: undefined } : trait)),
    ...imageTraits(surveyed),
  ]);
  if (situation) {
    const plainer = effect === 'incomplete' ? [PLAINLY_INCOMPLETE] : [];
    // A setting that is mishandled can make a texture incomplete in many ways.
    const weak = !situation.decisive && traits.some((trait) => trait.kind && !trait.weak && trait.rank > RANKS.filter);
    traits.push({
      kind: situation.requirement,
      weak,
      requirement: situation.requirement,
      rank: RANKS.situation,
      plainer: () => plainer,
    });
  }
  return traits.toSorted((a, b) => b.rank - a.rank);
}
