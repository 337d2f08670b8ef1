import fc from 'fast-check';
import { BIND, FIRST, FRAMEBUFFER, SECOND, STATUS, attach, paint } from '../../suites/attachments/scenes.js';
import { gl } from '../../suites/framework/steps.js';
import { LABELS, face, labelFor, mostly, pick, target } from './action.js';
import type { Actions } from './action.js';

/** An image stays attached through whatever else happens to its texture, until the next is attached. */
export const attachmentActions: Actions = (context) => [
  [
    1,
    fc
      .tuple(target, pick(LABELS), context.es2 ? pick([0]) : mostly(0, 1), face)
      .map(([binding, label, level, layer]) => [
        BIND,
        attach(binding, { label: labelFor(binding, label), level, layer }),
        STATUS,
      ]),
  ],
  [
    2,
    fc
      .tuple(pick(['clear', 'draw'] as const), pick([0, 1]), pick([2, 8]), pick([FIRST, SECOND]))
      .map(([write, corner, side, color]) => [
        BIND,
        ...paint(write, [corner, 0, side, side], color),
        gl.bindFramebuffer(FRAMEBUFFER, null),
      ]),
  ],
];
