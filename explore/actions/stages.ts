// Lookups in the other stages, from a varying, and through several samplers at once.
import fc from 'fast-check';
import { STAGE_NAMES } from '../../gl/stages.js';
import { unitsIn } from '../../model/sampling/stages.js';
import { T2D, atLevel, gl, set } from '../../suites/framework/steps.js';
import { levelled } from '../../suites/stages/scenes.js';
import { UNITS, pick } from './action.js';
import type { Actions } from './action.js';

export const stageActions: Actions = (context) => {
  const stage = pick(STAGE_NAMES.filter((name) => unitsIn(context, name) > 0));
  const level = pick([0, 1]).map(atLevel);
  const filter = pick(['NEAREST', 'NEAREST_MIPMAP_NEAREST'] as const);
  const samplers = UNITS.map((unit) => ({ target: T2D, unit }) as const);
  return [
    [
      2,
      fc.tuple(stage, level, filter).map(([name, at, MIN_FILTER]) => {
        const look = gl.sample(T2D, { ...levelled(name), ...at });
        // Without a draw of another program first, llvmpipe's other stages would race with an earlier clear.
        return [gl.sample(T2D, at), look, ...set(T2D, { MIN_FILTER }), look];
      }),
    ],
    [1, level.map((at) => [gl.sample(T2D, { ...at, interpolated: true })])],
    [1, level.map((at) => UNITS.map((unit) => gl.sample(T2D, { ...at, unit, samplers })))],
  ];
};
