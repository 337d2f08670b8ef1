// The model admits the mipmaps that reasonable filters make, and no others.
import { expect } from 'chai';
import fc from 'fast-check';
import { admits, exactly } from '../model/bounds.js';
import { FORMATS } from '../model/formats/internal-formats.js';
import { fromTexels } from '../model/state/contents.js';
import { Image } from '../model/state/image.js';
import { reductions } from '../model/state/reduction.js';

function levelsOf(target, size, byteAt, count) {
  const format = FORMATS.get('R8');
  const contents = fromTexels(format, (...at) => exactly([byteAt(...at) / 255, 0, 0, 1]));
  return reductions(target, new Image({ format }, size, contents), count);
}

/** The weight of a texel whose centre is this far from that of the new one, in texels of the new level. */
const FILTERS = {
  box: (distance) => Number(Math.abs(distance) <= 0.5),
  tent: (distance) => Math.max(0, 1 - Math.abs(distance)),
  corner: (distance) => Number(distance >= -0.5 && distance <= 0),
};

function reduce(row, weightOf) {
  const width = row.length >> 1;
  return Array.from({ length: width }, (_, x) => {
    const weights = row.map((_byte, from) => weightOf(((from + 0.5) * width) / row.length - x - 0.5));
    const sum = (values) => values.reduce((total, value, i) => total + value * weights[i], 0);
    return Math.floor(sum(row) / sum(row.map(() => 1)));
  });
}

describe('generated mipmaps', () => {
  it('may come from a box, a tent or one corner, at any width', () => {
    const rows = fc.array(fc.nat(255), { minLength: 2, maxLength: 70, size: 'max' });
    const property = fc.property(rows, fc.constantFrom(...Object.values(FILTERS)), (bytes, filter) => {
      // Sorted bytes make the narrowest bounds.
      let row = bytes.toSorted((a, b) => a - b);
      const top = row;
      return levelsOf('TEXTURE_1D', [top.length], (x) => top[x], Math.floor(Math.log2(top.length))).every(
        ({ texels }) => {
          row = reduce(row, filter);
          return row.every((byte, x) => admits(texels(x, 0, 0), 0, byte / 255));
        },
      );
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('take nothing from afar, nor from another layer at any size', () => {
    const [volume] = levelsOf('TEXTURE_3D', [2, 2, 16], (x, y, z) => (z < 8 ? 0 : 200), 1);
    expect([2, 3, 4, 5].map((z) => admits(volume.texels(0, 0, z), 0, 100 / 255))).to.deep.equal([
      false,
      true,
      true,
      false,
    ]);
    for (const side of [4, 256]) {
      const { texels } = levelsOf('TEXTURE_2D_ARRAY', [side, side, 2], (x, y, z) => 200 * z, 2).at(-1);
      expect([0, 100, 200].map((byte) => admits(texels(0, 0, 1), 0, byte / 255))).to.deep.equal([false, false, true]);
    }
  });
});
