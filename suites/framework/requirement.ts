import type { Step } from '../../gl/calls.js';
import type { Profile } from '../../gl/profiles.js';
import { Context } from '../../model/context.js';
import { AS_WRITTEN } from './call-forms.js';
import type { CallForms } from './call-forms.js';
import { citations } from './citations.js';
import type { Citation, Section, Topic } from './citations.js';
import { outlineIn } from './family.js';
import type { Family } from './family.js';

export interface Requirement {
  id: string;
  profiles: readonly Profile[];
  behaviour: string;
  /** ES2 is gles2 and webgl1, ES3 is gles3 and webgl2, and black is (0,0,0,1). */
  answer: string;
  citations: readonly Citation[];
}

/** A requirement as a feature declares it, together with the case whose answers are written out from the specs. */
export interface RequirementEntry extends Omit<Requirement, 'citations'> {
  /** Each stands for its section in every edition. */
  topics?: readonly Topic[];
  /** Further sections, of one edition each. */
  sections?: readonly Section[];
  /** The ways in which the steps reach their texture, each a case of its own. */
  forms?: (profile: Profile) => CallForms;
  large?: boolean;
  /** The steps, or the feature that the context lacks. */
  steps: (context: Context) => readonly Step[] | string;
}

export function requirementOfEntry({
  id,
  profiles,
  behaviour,
  answer,
  topics = [],
  sections = [],
}: RequirementEntry): Requirement {
  return { id, profiles, behaviour, answer, citations: citations(topics, sections) };
}

export function writtenOutCases(entries: readonly RequirementEntry[]): Family {
  return {
    name: 'spec/',
    description: 'A case for each requirement, whose answers are written out from the specs.',
    quick: [],
    cases: (profile) =>
      entries
        .filter(({ profiles }) => profiles.includes(profile))
        .flatMap(({ id, forms, large = false, steps }) =>
          (forms?.(profile) ?? AS_WRITTEN).map((form) =>
            outlineIn(form, { id: `spec/${id}`, requirements: [id], large, build: steps }),
          ),
        ),
  };
}
