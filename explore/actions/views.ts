import fc from 'fast-check';
import type { EnumName } from '../../gl/enums.js';
import { VIEWS } from '../../gl/rows/views.js';
import { patch } from '../../suites/framework/patches.js';
import { MIPMAPPED, T2D, atLevel, gl, storage, texture } from '../../suites/framework/steps.js';
import { uploadOf, viewCall } from '../../suites/views/scenes.js';
import { SIZE, mostly, pick, roomyUnpack, seed } from './action.js';
import type { Actions } from './action.js';

const STORAGE = 'viewed';
const VIEW_LABELS = ['first view', 'second view'];
const LEVELS = 4;
const SIDE = 2 * SIZE;

/** Whichever texture is made or chosen stays bound, so that the other actions meet it. */
export const viewActions: Actions = (context, theme) => {
  if (!context.supports(VIEWS)) return [];
  const [as, unpack] = [uploadOf('RGBA8'), roomyUnpack(theme)];
  const made = fc
    .tuple(pick([0, 1, 1]), pick([1, 2, 3]), mostly<EnumName>('RGBA8', 'SRGB8_ALPHA8'), fc.boolean(), seed)
    .map(([minLevel, levels, format, nested, salt]) => [
      ...[STORAGE, ...VIEW_LABELS].map((label) => gl.deleteTexture(label)),
      ...texture(T2D, MIPMAPPED, STORAGE),
      storage(T2D, 'RGBA8', [SIDE, SIDE]),
      ...Array.from({ length: LEVELS }, (_, level) =>
        patch(T2D, as, [], [SIDE >> level, SIDE >> level], { level, seed: salt + level, unpack }),
      ),
      ...VIEW_LABELS.flatMap((label, i) => [
        gl.genTexture(label),
        i === 0
          ? viewCall(context, label, T2D, STORAGE, 'RGBA8', { minLevel: 1, levels: LEVELS })
          : viewCall(context, label, T2D, nested ? VIEW_LABELS[0]! : STORAGE, format, { minLevel, levels }),
        ...texture(T2D, MIPMAPPED, label),
      ]),
    ]);
  const anyOne = pick([STORAGE, ...VIEW_LABELS]);
  const used = fc
    .tuple(anyOne, anyOne, pick([0, 0, 1]), seed)
    .map(([written, seen, level, salt]) => [
      gl.bindTexture(T2D, written),
      patch(T2D, as, [], [1, 1], { level, seed: salt, unpack }),
      gl.bindTexture(T2D, seen),
      gl.sample(T2D, atLevel(level)),
    ]);
  return [
    [1, fc.tuple(made, used).map((parts) => parts.flat())],
    [1, used],
  ];
};
