// What the model asks of an image that the implementation compresses.
import { expect } from 'chai';
import { admits, exactly } from '../model/bounds.js';
import { FORMATS } from '../model/formats/internal-formats.js';
import { storedFrom } from '../model/state/compression.js';
import { fromTexels } from '../model/state/contents.js';
import { Image } from '../model/state/image.js';
import { reductions } from '../model/state/reduction.js';

const compressed = (name, size, colorAt) =>
  storedFrom((plain) => fromTexels(plain, (x, y) => exactly(colorAt(x, y))), FORMATS.get(name), size);

/** The columns of the first row whose red is judged. */
const judged = ({ texels }, width) => [...Array(width).keys()].filter((x) => !admits(texels(x, 0, 0), 0, 7));

const stepAt = (edge) => (x) => [x < edge ? 0.25 : 0.75, 0, 0, 1];

describe('compression by the implementation', () => {
  it('keeps a block of one colour near it, and may do anything with another', () => {
    const contents = compressed('COMPRESSED_RED_RGTC1', [10, 4], stepAt(6));
    expect(judged(contents, 10)).to.deep.equal([0, 1, 2, 3, 8, 9]);
    const reds = [0.1, 0.2, 0.3, 0.4];
    expect(reds.filter((red) => admits(contents.texels(0, 0, 0), 0, red))).to.deep.equal([0.2, 0.3]);
  });

  it('may use any size of block for a generic format', () => {
    expect(judged(compressed('COMPRESSED_RED', [28, 4], stepAt(16)), 28)).to.deep.equal([0, 1, 2, 3]);
  });

  it('may lose a colour that is not opaque, unless the format has a full alpha', () => {
    const names = ['COMPRESSED_RGBA', 'COMPRESSED_RGBA_S3TC_DXT1_EXT', 'COMPRESSED_RGBA_BPTC_UNORM'];
    const kept = names.map(
      (name) =>
        judged(
          compressed(name, [1, 1], () => [1, 1, 1, 0.25]),
          1,
        ).length,
    );
    expect(kept).to.deep.equal([0, 0, 1]);
  });

  it('spoils each generated block that another colour may reach', () => {
    const contents = compressed('COMPRESSED_RED_RGTC1', [24, 4], stepAt(16));
    const [level] = reductions('TEXTURE_2D', new Image(contents, [24, 4], contents), 1);
    expect(judged(level, 12)).to.deep.equal([0, 1, 2, 3]);
  });
});
