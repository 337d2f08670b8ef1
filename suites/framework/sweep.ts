import type { Step } from '../../gl/calls.js';
import { PROFILES, caseProfile } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { Context } from '../../model/context.js';
import { AS_WRITTEN } from './call-forms.js';
import type { CallForms } from './call-forms.js';
import { outlineIn } from './family.js';
import type { CaseOutline, Family } from './family.js';
import { Rows } from './rows.js';
import { spellRow } from './spelling.js';
import type { Row } from './spelling.js';

/** The same for every case, or worked out from its row. */
type PerRow<R, T> = T | ((row: R, profile: Profile) => T);

/** A family declared as rows. A row is all that tells a case from the others, and its id spells the whole row. */
export interface Sweep<R> extends Omit<Family, 'cases'> {
  /** All of them, unless given. */
  profiles?: readonly Profile[];
  rows: (profile: Profile) => Rows<R>;
  /** The ways in which the steps reach their texture, each a case of its own. */
  forms?: (profile: Profile, row: R) => CallForms;
  requirements: PerRow<R, readonly string[]>;
  extensions?: PerRow<R, readonly string[]>;
  hazardous?: PerRow<R, boolean>;
  large?: PerRow<R, boolean>;
  /** The steps, or the feature that the context lacks. */
  steps: (row: R, context: Context) => readonly Step[] | string;
}

function forRow<R, T extends boolean | readonly string[] | undefined>(fact: PerRow<R, T>, row: R, profile: Profile): T {
  return typeof fact === 'function' ? fact(row, profile) : fact;
}

export function sweep<R extends Row>(declared: Sweep<R>): Family {
  const { name, description, quick, profiles = PROFILES, rows, forms, steps } = declared;
  return {
    name,
    description,
    quick,
    *cases(asked, vary) {
      const profile = caseProfile(asked);
      if (!profiles.includes(profile)) return;
      for (const row of rows(profile).list(vary)) {
        const outline: CaseOutline = {
          id: `${name}:${spellRow(row)}`,
          requirements: forRow(declared.requirements, row, profile),
          extensions: forRow(declared.extensions, row, profile),
          hazardous: forRow(declared.hazardous, row, profile),
          large: forRow(declared.large, row, profile),
          build: (context) => steps(row, context),
        };
        for (const form of forms?.(profile, row) ?? AS_WRITTEN) yield outlineIn(form, outline);
      }
    },
  };
}
