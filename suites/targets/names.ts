// Each enum that might be a target, through every call that makes an image or copies to one.
import type { Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { Context } from '../../model/context.js';
import { hasCompressedFormat } from '../../model/formats/compressed-formats.js';
import { FAMILY_FORMATS } from '../compressed/formats.js';
import { blockImage, blockPart } from '../compressed/steps.js';
import { SOURCE, oneImage, readFrom } from '../copies/scenes.js';
import { empty } from '../framework/answers.js';
import { NATIVES } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { RGBA, gl } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { ANY_TARGETS, bindEverything } from '../framework/targets.js';

const COPIES: readonly ((target: Enum) => Step)[] = [
  (target) => gl.copyTexSubImage1D(target, 0, 0, 0, 0, 1),
  (target) => gl.copyTexSubImage2D(target, 0, 0, 0, 0, 0, 1, 1),
  (target) => gl.copyTexSubImage3D(target, 0, 0, 0, 0, 0, 0, 1, 1),
];

function trials(context: Context, target: Enum, dimensions: number): Step[] {
  const size = [8, 8, 6].slice(0, dimensions);
  const formats = FAMILY_FORMATS.filter((format) => format.family === 'S3TC' && hasCompressedFormat(context, format));
  // A driver that takes a proxy for a part would write to an image that has no memory.
  const parts = !enumName(target).startsWith('PROXY');
  return [
    empty(RGBA, size, 0, target),
    ...(parts ? [COPIES[dimensions - 1]!(target)] : []),
    ...formats.flatMap((format) => [
      blockImage(target, format, size),
      ...(parts ? [blockPart(target, format, [], size)] : []),
    ]),
  ];
}

/** The sweeps that try every target in one case stop telling anything once a driver is wrong about one of them. */
export const eachName = sweep({
  name: 'targets/each-name',
  description: 'Each target is taken by the calls of its own dimensions, on the APIs that have it, and by no others.',
  profiles: NATIVES,
  quick: [],
  rows: () => cross({ target: ANY_TARGETS }),
  requirements: ['teximage.target.invalid'],
  steps: ({ target: { value } }, context) => [
    ...oneImage(SOURCE, RGBA, [2, 2]),
    ...readFrom(),
    ...bindEverything(context, value),
    ...(context.desktop ? [1, 2, 3] : context.es3 ? [2, 3] : [2]).flatMap((count) => trials(context, value, count)),
  ],
});
