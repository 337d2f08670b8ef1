import { callForms, throughForms } from './call-forms.js';
import { REQUIREMENTS } from '../catalogue.js';
import { caseId } from './family.js';
import type { Family } from './family.js';
import { PARAMETER_RULES } from '../parameters/requirements.js';
import { SAMPLING } from '../sampling/requirements.js';
import { UPLOAD_DATA } from '../formats/requirements.js';
import { UPLOAD_RULES } from '../uploads/requirements.js';
import { WEBGL } from '../webgl/requirements.js';

const CASES = { ...UPLOAD_RULES, ...UPLOAD_DATA, ...PARAMETER_RULES, ...SAMPLING, ...WEBGL };

/** These address no texture by name. */
const BOUND_ONLY = new Set(['texparam.target.invalid', 'texparam.unbound']);

/** An image at the last level implies a base level of the largest size. */
const LARGE = new Set(['teximage.level.too-large']);

/** A case for each requirement whose answers are written out from the specs. */
export const literal: Family = {
  name: 'spec/',
  *cases(profile) {
    for (const { id, profiles } of REQUIREMENTS) {
      if (!profiles.includes(profile)) continue;
      const setsParameters =
        /^(texparam|scenario\.[tw]|complete|extension\.parameters)/.test(id) && !BOUND_ONLY.has(id);
      const forms = setsParameters ? callForms(profile) : (['bound'] as const);
      for (const { parameters, ...outline } of throughForms(forms, {
        parameters: {},
        requirements: [id],
        large: LARGE.has(id),
        build: CASES[id]!,
      })) {
        yield { id: caseId(`spec/${id}`, parameters), ...outline };
      }
    }
  },
};
