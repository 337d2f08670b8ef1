// Filling an image with one value.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Context } from '../../model/context.js';
import {
  BLUE,
  CLEAR,
  CYAN,
  FOUR,
  OPERATION,
  RED,
  bytes,
  colors,
  fails,
  image,
  plain,
  samples,
} from '../framework/answers.js';
import { ENUM, VALUE } from '../framework/answers.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import { LABEL } from '../framework/read-back.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { clearBox, clearLevel } from './steps.js';
import { RGBA_BYTES } from '../framework/steps.js';

const CLEARS = { profiles: MODERN_NATIVE, topics: ['clearing', 'subImages'] } as const;

/** ES may also refuse the pair as it would in an upload. */
function mismatch({ desktop }: Context): EnumName[] {
  return desktop ? [OPERATION] : [ENUM, VALUE, OPERATION];
}

function fourColors(): Step[] {
  return [...plain(), image([2, 2], FOUR)];
}

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    ...CLEARS,
    id: 'clear.image',
    behaviour: 'Clearing a level',
    answer:
      'glClearTexImage, which ES has through EXT_clear_texture, sets every texel of one level to one group from ' +
      'client memory, converted as an upload would be. Null data gives zeros.',
    steps: (c) => [
      ...fourColors(),
      clearLevel(c, LABEL, 0, ...RGBA_BYTES, colors(CYAN)),
      samples([CYAN]),
      clearLevel(c, LABEL, 0, ...RGBA_BYTES, null),
      samples([CLEAR]),
    ],
  },
  {
    ...CLEARS,
    id: 'clear.region',
    behaviour: 'Clearing part of a level',
    answer:
      'glClearTexSubImage sets the texels of a box and no others. Layers and cube faces count along the last axis. A ' +
      'box that does not lie within the image is INVALID_OPERATION.',
    steps: (c) => [
      ...fourColors(),
      clearBox(c, LABEL, 0, 1, 0, 0, 1, 2, 1, ...RGBA_BYTES, colors(CYAN)),
      fails(clearBox(c, LABEL, 0, 1, 0, 0, 2, 2, 1, ...RGBA_BYTES, null), OPERATION),
      samples([RED, CYAN, BLUE, CYAN]),
    ],
  },
  {
    ...CLEARS,
    id: 'clear.invalid',
    behaviour: 'A clear of no image',
    answer:
      'A clear is INVALID_OPERATION for a name that is no texture, a buffer texture, a level without an image, and a ' +
      'compressed image.',
    steps: (c) => [
      ...fourColors(),
      fails(clearLevel(c, null, 0, ...RGBA_BYTES, null), OPERATION),
      fails(clearLevel(c, LABEL, 1, ...RGBA_BYTES, null), OPERATION),
      samples(FOUR),
    ],
  },
  {
    ...CLEARS,
    id: 'clear.format-mismatch',
    behaviour: 'A clear in a format that does not suit the image',
    answer:
      'A clear is INVALID_OPERATION unless its format has just the colour, depth or stencil of the image, and is ' +
      'integer just if the image is.',
    steps: (c) => [
      ...fourColors(),
      fails(clearLevel(c, LABEL, 0, 'RGBA_INTEGER', 'UNSIGNED_BYTE', bytes(1, 2, 3, 4)), ...mismatch(c)),
      fails(clearLevel(c, LABEL, 0, 'DEPTH_COMPONENT', 'FLOAT', null), ...mismatch(c)),
      samples(FOUR),
    ],
  },
];
