// glBlitFramebuffer, as a way to write to a texture.
import type { Step } from '../../gl/calls.js';
import { DESTINATION, SOURCE, oneImage, readFrom } from '../copies/scenes.js';
import { BLUE, ENUM, FOUR, GREEN, JUNK, OPERATION, RED, VALUE, WHITE, YELLOW } from '../framework/answers.js';
import { colors, fails, samples, succeeds } from '../framework/answers.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { PLAIN, RGBA8, T2D, texture, upload } from '../framework/steps.js';
import { COLOR, DEPTH, INTEGERS, blit, readApart } from './scenes.js';
import type { Corners } from './scenes.js';

function fourOverWhite(): Step[] {
  return [
    ...texture(T2D, PLAIN, SOURCE),
    upload(T2D, RGBA8, [2, 2], { pixels: colors(...FOUR) }),
    ...texture(T2D, PLAIN, DESTINATION),
    upload(T2D, RGBA8, [2, 2], { pixels: colors(WHITE, WHITE, WHITE, WHITE) }),
    ...readFrom(DESTINATION),
    ...readApart(),
  ];
}

const WHOLE: Corners = [0, 0, 2, 2];

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'copy.blit',
    profiles: MODERN_NATIVE,
    behaviour: 'A blit to an attached image',
    answer:
      'glBlitFramebuffer maps one rectangle onto another, reversed along an axis where their corners are in opposite ' +
      'orders. What falls outside the image or the scissor box is dropped, and does not move or rescale the rest.',
    topics: ['blits'],
    steps: () => [
      ...fourOverWhite(),
      succeeds(blit(WHOLE, [1, -1, 3, 1])),
      samples([WHITE, BLUE, WHITE, WHITE]),
      succeeds(blit(WHOLE, [2, 0, 0, 2])),
      samples([GREEN, RED, YELLOW, BLUE]),
    ],
  },
  {
    id: 'copy.blit.invalid',
    profiles: MODERN_NATIVE,
    behaviour: 'A blit that is refused',
    answer:
      'glBlitFramebuffer gives INVALID_VALUE for a bit that names no buffer, and INVALID_ENUM for an unknown filter. ' +
      'It gives INVALID_OPERATION for LINEAR with depth, stencil or integers, and between integers and other colours.',
    topics: ['blits', 'errors'],
    steps: () => [
      ...fourOverWhite(),
      fails(blit(WHOLE, WHOLE, COLOR | 1), VALUE),
      fails(blit(WHOLE, WHOLE, COLOR, JUNK), ENUM),
      fails(blit(WHOLE, WHOLE, COLOR | DEPTH, 'LINEAR'), OPERATION),
      ...oneImage(SOURCE, INTEGERS, [2, 2]),
      fails(blit(WHOLE, WHOLE), OPERATION),
      ...texture(T2D, {}, DESTINATION),
      samples([WHITE, WHITE, WHITE, WHITE]),
    ],
  },
];
