import fc from 'fast-check';
import { hasCompressedFormat } from '../../model/formats/compressed-formats.js';
import { FAMILY_FORMATS } from '../../suites/compressed/formats.js';
import { blockImage, blockPart } from '../../suites/compressed/steps.js';
import { SIZE, face, imageTarget, pick, seed, target } from './action.js';
import type { Actions } from './action.js';

/** In one format only, since each costs a software driver a shader. */
export const compressedActions: Actions = (context) => {
  const format = FAMILY_FORMATS.find((one) => hasCompressedFormat(context, one));
  if (!format) return [];
  const blocks = fc
    .tuple(target, face, pick([0, 0, 1, 2]), seed, pick([false, true]))
    .map(([binding, index, level, own, patched]) => {
      const [to, size] = [imageTarget(binding, index), [SIZE >> level, SIZE >> level]];
      const part = blockPart(to, format, [], size, { level, seed: own + 1 });
      return patched ? [part] : [blockImage(to, format, size, { level, seed: own })];
    });
  return [[1, blocks]];
};
