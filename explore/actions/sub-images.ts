import fc from 'fast-check';
import { T2D, dataFor, gl } from '../../suites/framework/steps.js';
import { pick, roomyUnpack, seed } from './action.js';
import type { Actions } from './action.js';

export const subImageActions: Actions = (_context, theme) => {
  const [home] = theme.formats;
  const unpack = roomyUnpack(theme);
  return [
    [
      1,
      fc
        .tuple(pick([0, 1]), seed)
        .map(([level, s]) => [
          gl.texSubImage2D(T2D, level, 0, 0, 1, 1, home.format, home.type, dataFor(home, [1, 1], { seed: s, unpack })),
        ]),
    ],
  ];
};
