import { PROFILES, caseProfile } from '../../gl/profiles.js';
import type { Step } from '../../gl/calls.js';
import type { Profile } from '../../gl/profiles.js';
import { Context } from '../../model/context.js';
import { AS_WRITTEN } from './call-forms.js';
import type { CallForms } from './call-forms.js';
import { citations } from './citations.js';
import type { Citation } from './citations.js';
import { outlineIn } from './family.js';
import type { Family } from './family.js';
import type { Section, Topic } from './topics.js';

export interface Requirement {
  id: string;
  profiles: readonly Profile[];
  /** A short title. */
  behaviour: string;
  /** The rule in whole sentences, with GL's calls and enums named in full. */
  answer: string;
  citations: readonly Citation[];
}

/** A requirement as a feature declares it, together with the case whose answers are written out from the specs. */
export interface RequirementEntry extends Omit<Requirement, 'citations'> {
  /** Each stands for its section in every edition. The one that decides the rule comes first. */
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
  const binding = citations(topics, sections).filter((one) => one.profiles.some((name) => profiles.includes(name)));
  const bound = PROFILES.filter((profile) => profiles.includes(caseProfile(profile)));
  return { id, profiles: bound, behaviour, answer, citations: binding };
}

export function writtenOutCases(entries: readonly RequirementEntry[]): Family {
  return {
    name: 'spec/',
    description: 'A case for each requirement, whose answers are written out from the specs.',
    quick: [],
    cases: (profile) =>
      entries
        .filter(({ profiles }) => profiles.includes(caseProfile(profile)))
        .flatMap(({ id, forms, large = false, steps }) =>
          (forms?.(caseProfile(profile)) ?? AS_WRITTEN).map((form) =>
            outlineIn(form, { id: `spec/${id}`, requirements: [id], large, build: steps }),
          ),
        ),
  };
}
