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
    answer:
      'Commands take effect in the order in which they are called. A change to the images or parameters of a ' +
      'texture shows in the next draw, and does not reach back to draws that were issued before it.',
    topics: ['commandOrder', 'parameters'],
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
