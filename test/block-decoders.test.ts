import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'chai';
import { decode as decodePng } from 'fast-png';
import koffi from 'koffi';
import { HIGH } from '../model/bounds.js';
import { fromBlocks } from '../model/state/contents.js';
import { formatNamed } from '../suites/compressed/formats.js';
import { blockData, modesOf } from '../suites/compressed/steps.js';

const BLOCKS = 64;
const SIZE = [4 * BLOCKS, 4];

/** Holds the model to another decoder, which gives `channels` bytes for each texel of a row of blocks. */
function compare(name, channels, widest, decodeRow) {
  const format = formatNamed(name);
  for (const mode of modesOf(format)) {
    const blocks = Uint8Array.from(blockData(format, BLOCKS * format.bytes, 1, mode).values);
    const theirs = decodeRow(blocks);
    const { texels } = fromBlocks(format, SIZE, () => new DataView(blocks.buffer));
    const wrong = [];
    for (let i = 0; i < 16 * BLOCKS * channels; i++) {
      const [texel, channel] = [Math.floor(i / channels), i % channels];
      const bounds = texels(texel % SIZE[0], Math.floor(texel / SIZE[0]), 0);
      const [low, high] = [bounds[channel] * 255, bounds[HIGH + channel] * 255];
      if (!(theirs[i] >= low - 1e-9 && theirs[i] <= high + 1e-9 && high - low <= widest))
        wrong.push([i, theirs[i], low, high]);
    }
    expect(wrong.slice(0, 3), mode).to.deep.equal([]);
  }
}

describe('decoders of compressed blocks', () => {
  for (const [kind, flag] of Object.entries({ DXT1: 1, DXT3: 2, DXT5: 4 })) {
    it(`agrees with libsquish on every mode of ${kind}`, () => {
      const decompress = koffi
        .load('libsquish.so')
        .func('_ZN6squish15DecompressImageEPhiiPKvi', 'void', ['void *', 'int', 'int', 'void *', 'int']);
      compare(`COMPRESSED_RGBA_S3TC_${kind}_EXT`, 4, 19, (blocks) => {
        const rgba = new Uint8Array(64 * BLOCKS);
        decompress(rgba, ...SIZE, blocks, flag);
        return rgba;
      });
    });
  }

  it('agrees with etc1tool on every mode of ETC1, to the code', () => {
    const folder = mkdtempSync(join(tmpdir(), 'texproof-etc1-'));
    const [pkm, png] = ['row.pkm', 'row.png'].map((name) => join(folder, name));
    // The format, and then the padded and the true size, as big-endian shorts.
    const header = Buffer.from(Uint16Array.of(0, ...SIZE, ...SIZE).buffer).swap16();
    try {
      compare('ETC1_RGB8_OES', 3, 1.001, (blocks) => {
        writeFileSync(pkm, Buffer.concat([Buffer.from('PKM 10'), header, blocks]));
        execFileSync('etc1tool', [pkm, '--decode', '-o', png]);
        return decodePng(readFileSync(png)).data;
      });
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
});
