import fc from 'fast-check';
import type { Step } from '../../gl/calls.js';
import { IMAGE_COPIES } from '../../gl/rows/copies.js';
import { UNBIND, copyBetween, copyImage, copySubImage, plainEncoding, readFrom } from '../../suites/copies/scenes.js';
import { PLAIN, T2D, dataFor, gl, texture, upload } from '../../suites/framework/steps.js';
import { LABELS, SIZE, pick, roomyUnpack, seed } from './action.js';
import type { Actions, Weighted } from './action.js';

const SOURCE = 'copied';

export const copyActions: Actions = (context, theme) => {
  const [home] = theme.formats;
  // Whatever it copies to must be able to take bytes from a framebuffer.
  if (home.type !== 'UNSIGNED_BYTE' || !/^RGBA?8?$/.test(home.internalformat)) return [];
  const as = plainEncoding(context.profile);
  const fresh = (from: typeof as, salt: number): Step[] => [
    ...texture(T2D, PLAIN, SOURCE),
    upload(T2D, from, [SIZE, SIZE], {
      pixels: dataFor(from, [SIZE, SIZE], { seed: salt, unpack: roomyUnpack(theme) }),
    }),
  ];
  const choices = fc.tuple(pick(LABELS), pick([0, 0, 1, 2]), seed, fc.boolean());
  const fromFramebuffer = choices.map(([label, level, salt, whole]) => [
    ...fresh(as, salt),
    ...readFrom(SOURCE),
    gl.bindTexture(T2D, label),
    whole
      ? copyImage(T2D, level, home.internalformat, [0, 0, SIZE >> level, SIZE >> level])
      : copySubImage(T2D, level, [], [1, 2, 1, 1]),
    UNBIND,
  ]);
  const between = choices.map(([label, level, salt]) => [
    ...fresh(home, salt),
    gl.bindTexture(T2D, label),
    copyBetween({ label: SOURCE, target: T2D, at: [1, 2] }, { label, target: T2D, level }, [1]),
  ]);
  return [[1, fromFramebuffer], ...(context.supports(IMAGE_COPIES) ? [[1, between] satisfies Weighted] : [])];
};
