// What selecting needs to know of the built-in cases. In Node, `#listing` is files/listing.ts instead, which reads
// the copy that the build made of this.
import type { Profile } from '../gl/profiles.js';
import type { CaseOutline } from './framework/family.js';
import { perProfile } from './framework/profile-sets.js';
import { FAMILIES, casesOf } from './index.js';
import { quickCases } from './quick.js';

export interface Listed extends Omit<CaseOutline, 'build'> {
  /** Its family puts it in the quick subset. */
  quick?: boolean;
}

export interface ListedFamily {
  name: string;
  /** For a profile that has cases of its own. It gives the same objects each time. */
  cases(profile: Profile): readonly Listed[];
}

const LISTING: readonly ListedFamily[] = FAMILIES.map((family) => ({
  name: family.name,
  cases: perProfile((profile) => {
    const outlines = [...casesOf(family, profile).values()];
    const quick = quickCases(family, profile, outlines);
    return outlines.map((outline): Listed => {
      const { id, requirements, extensions, hazardous, large } = outline;
      return { id, requirements, extensions, hazardous, large, quick: quick.has(outline) };
    });
  }),
}));

export function listing(): readonly ListedFamily[] {
  return LISTING;
}
