import fc from 'fast-check';
import { CALLS } from '../../gl/calls.js';
import { clearBox, clearLevel } from '../../suites/clearing/steps.js';
import { room } from '../../suites/framework/read-back.js';
import { dataFor, gl } from '../../suites/framework/steps.js';
import { LABELS, face, imageTarget, labelFor, pick, seed, target } from './action.js';
import type { Actions, Weighted } from './action.js';

/** More than any level of a sequence takes. */
const PLENTY = 8192;

export const readingActions: Actions = (context, { formats: [home] }) => {
  const { format, type } = home;
  const level = pick([0, 0, 1, 2]);
  const label = fc.tuple(target, pick(LABELS)).map(([binding, name]) => labelFor(binding, name));
  const texel = seed.map((own) => dataFor(home, [1, 1], { seed: own }));
  const image = fc.tuple(target, face).map(([binding, index]) => imageTarget(binding, index));
  const pname = pick(['TEXTURE_WIDTH', 'TEXTURE_INTERNAL_FORMAT', 'TEXTURE_ALPHA_SIZE'] as const);
  const clears: Weighted[] = [
    [1, fc.tuple(label, level, texel).map(([name, at, data]) => [clearLevel(context, name, at, format, type, data)])],
    [
      1,
      fc
        .tuple(label, level, texel)
        .map(([name, at, data]) => [clearBox(context, name, at, 0, 0, 0, 1, 1, 1, format, type, data)]),
    ],
  ];
  const query: Weighted = [1, fc.tuple(image, level, pname).map((args) => [gl.getTexLevelParameter(...args)])];
  const read: Weighted = [
    2,
    fc.tuple(image, level).map((args) => [gl.getTexImage(...args, format, type, room(PLENTY))]),
  ];
  return [
    ...(context.desktop || context.supports(CALLS.clearTexImageEXT.availability) ? clears : []),
    ...(context.supports(CALLS.getTexLevelParameter.availability) ? [query] : []),
    ...(context.desktop ? [read] : []),
  ];
};
