// What came before must not change what a call does.
import { PROFILES } from '../../gl/profiles.js';
import { BLACK, GREEN, RED, image, samples } from '../framework/answers.js';
import { callForms } from '../framework/call-forms.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { T2D, set, texture } from '../framework/steps.js';

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'texparam.history',
    profiles: PROFILES,
    behaviour: 'Changes to a texture that has been drawn with',
    answer: 'The next draw sees them, and earlier draws do not',
    topics: ['parameters', 'images'],
    forms: callForms,
    steps: () => [
      ...texture(T2D),
      image([2, 2], [RED]),
      samples([BLACK]),
      ...set(T2D, { MIN_FILTER: 'NEAREST', MAG_FILTER: 'NEAREST' }),
      samples([RED]),
      image([2, 2], [GREEN]),
      samples([GREEN]),
    ],
  },
];
