// Sub-images of the bound textures. Some miss their image or its format, as earlier actions may have changed either.
import fc from 'fast-check';
import { namedPatch, patch } from '../../suites/framework/patches.js';
import { CUBE, UNPACK_BUFFER, dataFor, gl } from '../../suites/framework/steps.js';
import { LABELS, SIZE, face, imageTarget, labelFor, mostly, pick, roomyUnpack, seed, target } from './action.js';
import type { Actions, Weighted } from './action.js';

/** A level, and a region that fits it at the size that textures start with. */
const region = pick([0, 0, 1, 2]).chain((level) => {
  const length = SIZE >> level;
  const span = fc
    .nat(length - 1)
    .chain((start) => fc.tuple(fc.constant(start), fc.integer({ min: 1, max: length - start })));
  return fc.tuple(span, span).map(([[x, width], [y, height]]) => ({ level, offset: [x, y], size: [width, height] }));
});

export const subImageActions: Actions = (context, theme) => {
  const unpack = roomyUnpack(theme);
  const content = fc.record({ to: target, index: face, as: mostly(...theme.formats), region, seed });
  const actions: Weighted[] = [
    [
      3,
      content.map(({ to, index, as, region: { level, offset, size }, seed: s }) => [
        patch(imageTarget(to, index), as, offset, size, { level, seed: s, unpack }),
      ]),
    ],
  ];
  if (!context.es2)
    actions.push([
      1,
      content.map(({ to, index, as, region: { level, offset, size }, seed: s }) => [
        gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
        gl.bufferData(UNPACK_BUFFER, dataFor(as, size, { seed: s, unpack })),
        patch(imageTarget(to, index), as, offset, size, { level, pixels: { offset: 0 } }),
        gl.bindBuffer(UNPACK_BUFFER, null),
      ]),
    ]);
  if (context.desktop)
    actions.push([
      1,
      fc.tuple(content, pick(LABELS)).map(
        ([
          {
            to,
            index,
            as,
            region: { level, offset, size },
            seed: s,
          },
          label,
        ]) => {
          const extents = to === CUBE ? [...size, Math.min(2, 6 - index)] : size;
          return [namedPatch(labelFor(to, label), as, [...offset, index], extents, { level, seed: s, unpack })];
        },
      ),
    ]);
  return actions;
};
