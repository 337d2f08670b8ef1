import fc from 'fast-check';
import { gl } from '../../suites/framework/steps.js';
import { MS, bind, clearValue, create, drawValue, fetchSamples, masked } from '../../suites/multisample/scenes.js';
import { scene, withAttached } from '../../suites/multisample/scenes.js';
import { mostly, pick, seed } from './action.js';
import type { Actions } from './action.js';

const [FIRST, SECOND] = ['multisample a', 'multisample b'];

/** Two multisample textures are made, drawn to, copied and fetched among whatever else happens. */
export const multisampleActions: Actions = (context) => {
  if (!context.nativeSince(32)) return [];
  const own = pick([FIRST, SECOND]).map((label) =>
    scene(context, { label, maker: context.desktop ? 'image' : 'storage' }),
  );
  const actions = [
    fc
      .tuple(own, mostly(true, false), seed)
      .map(([one, fixed, s]) => [...create({ ...one, fixed }), ...withAttached(one, [clearValue(one, s)])]),
    fc
      .tuple(own, fc.nat(15), fc.nat(2), seed)
      .map(([one, mask, x, s]) => [
        bind(one),
        ...withAttached(one, masked(gl.sampleMaski(0, mask), drawValue(one, [x, 0, 3, 2], s))),
        ...fetchSamples(one),
      ]),
    fc
      .tuple(own, fc.nat(2))
      .map(([one, x]) => [
        bind(one),
        gl.copyImageSubData(one.label === FIRST ? SECOND : FIRST, MS, 0, x, 0, 0, one.label, MS, 0, 0, 1, 0, 3, 2, 1),
        ...fetchSamples(one),
      ]),
  ];
  return [[2, fc.oneof(...actions)]];
};
