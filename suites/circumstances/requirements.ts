import { PROFILES } from '../../gl/profiles.js';
import { BLUE, GREEN, RED, YELLOW, colors, image, samples } from '../framework/answers.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { patch } from '../framework/patches.js';
import { MIPMAPPED, RGBA, T2D, atLevel, texture } from '../framework/steps.js';

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'teximage.circumstances',
    profiles: PROFILES,
    behaviour: 'An upload among other calls',
    answer:
      'What an upload stores depends only on its arguments, its data and the unpack state. It does not depend on ' +
      'the order in which the levels and faces were given, nor on how the texture is used before and after it.',
    topics: ['images', 'subImages'],
    steps: () => [
      ...texture(T2D, MIPMAPPED),
      image([1, 1], [BLUE], 1),
      image([2, 1], [RED, GREEN]),
      samples([RED, GREEN]),
      patch(T2D, RGBA, [1, 0], [1, 1], { pixels: colors(YELLOW) }),
      samples([RED, YELLOW]),
      samples([BLUE], atLevel(1)),
    ],
  },
];
