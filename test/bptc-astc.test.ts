// The decoders of BPTC and ASTC against those of Debian's astcenc and Pillow, on the suite's own blocks.
import { getFloat16 } from '@petamoriken/float16';
import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { HIGH, admits, clamp } from '../model/bounds.js';
import { decode } from '../model/formats/bits.js';
import { layoutOfBlock, weightGrid } from '../model/formats/codecs/astc/layout.js';
import { COMPRESSED_FORMATS } from '../model/formats/compressed-formats.js';
import { GENERATORS } from '../suites/compressed/blocks/index.js';
import { scratchFile } from './support.js';

const formatsOf = (codec) => [...COMPRESSED_FORMATS.values()].filter((format) => format.codec === codec);

function blocksOf(format, count) {
  const { modes, block } = GENERATORS[format.codec];
  return modes(format).flatMap((mode, index) =>
    Array.from({ length: count }, (_, i) => ({
      mode,
      bytes: block(format, mode, (index * 100 + format.block[0]) * 1000 + i),
    })),
  );
}

/** The blocks lie in one column. `agrees` gets the model's bounds, a channel, and the index of the texel. */
function compare(format, blocks, agrees) {
  const [width, height] = format.block;
  blocks.forEach(({ mode, bytes }, index) => {
    for (let texel = 0; texel < width * height; texel++) {
      const bounds = decode(format, bytes, texel % width, Math.floor(texel / width));
      if (![0, 1, 2, 3].every((channel) => agrees(bounds, channel, index * width * height + texel)))
        expect.fail(`${format.name} ${mode} ${Buffer.from(bytes).toString('hex')}, texel ${texel}: ${bounds.join()}`);
    }
  });
}

const narrow = (bounds, channel, steps) => bounds[HIGH + channel] - bounds[channel] < (steps + 0.01) / 255;

function astcenc(format, blocks) {
  const header = Buffer.from([0x13, 0xab, 0xa1, 0x5c, ...format.block, 1, format.block[0], 0, 0, 0, 0, 0, 1, 0, 0]);
  header.writeUIntLE(format.block[1] * blocks.length, 10, 3);
  const file = scratchFile('blocks.astc', Buffer.concat([header, ...blocks.map(({ bytes }) => bytes)]));
  execFileSync('astcenc', [format.srgb ? '-ds' : '-dh', file, `${file}.ktx`, '-silent', '-j', '1']);
  const ktx = readFileSync(`${file}.ktx`);
  const data = new DataView(ktx.buffer, ktx.byteOffset + 68 + ktx.readUInt32LE(60));
  // It leaves out the channels that an image does not need, but these images need all four.
  return (at) => (format.srgb ? data.getUint8(at) / 255 : getFloat16(data, 2 * at, true));
}

function pillow(mode, decoder, blocks) {
  const program = `import sys; from PIL import Image
sys.stdout.buffer.write(Image.frombytes('${mode}', (4, ${4 * blocks.length}), sys.stdin.buffer.read(), 'bcn', ${decoder}).convert('RGBA').tobytes())`;
  return execFileSync('/usr/bin/python3', ['-c', program], { input: Buffer.concat(blocks.map(({ bytes }) => bytes)) });
}

describe('the decoder of ASTC', () => {
  for (const format of formatsOf('astc')) {
    it(`narrowly admits what astcenc makes of ${format.name}`, () => {
      const blocks = blocksOf(format, 16);
      const theirs = astcenc(format, blocks);
      compare(format, blocks, (bounds, c, at) => admits(bounds, c, theirs(4 * at + c)) && narrow(bounds, c, 3));
    });
  }

  it('is given every grid, range, endpoint mode and illegality', () => {
    const [small, large] = ['4x4', '12x12'].map((size) =>
      COMPRESSED_FORMATS.get(`COMPRESSED_SRGB8_ALPHA8_ASTC_${size}`),
    );
    const layouts = blocksOf(large, 800).map(({ bytes }) => layoutOfBlock(bytes, large.block));
    const legal = layouts.filter((layout) => typeof layout !== 'string');
    const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;
    const grids = Array.from({ length: 2048 }, (_, mode) => weightGrid(mode, large.block)).filter((grid) => grid.range);
    const shape = ({ columns, rows }) => [columns, rows];
    expect(distinct(legal.map(({ grid }) => shape(grid)))).to.equal(distinct(grids.map(shape)));
    expect(distinct(legal.map(({ grid }) => grid.range))).to.equal(12);
    expect(distinct(legal.map(({ colors }) => colors.range))).to.equal(17);
    expect(distinct(legal.flatMap(({ endpointModes }) => endpointModes))).to.equal(16);
    const illegal = blocksOf(small, 60).filter(({ mode }) => mode === 'illegal');
    expect(distinct(illegal.map(({ bytes }) => layoutOfBlock(bytes, small.block)))).to.equal(8);
  });
});

describe('the decoders of BPTC', () => {
  it('admit only the bytes that Pillow makes of fixed-point blocks', () => {
    const [format] = formatsOf('bptc');
    const blocks = blocksOf(format, 300);
    const theirs = pillow('RGBA', '7', blocks);
    compare(format, blocks, (bounds, c, at) => admits(bounds, c, theirs[4 * at + c] / 255) && narrow(bounds, c, 1));
  });

  // Pillow clamps floats to bytes, and truncates where the format rounds.
  for (const [codec, decoder] of [
    ['bptc-float', "(6, 'BC6H')"],
    ['bptc-float-signed', "(6, 'BC6HS')"],
  ]) {
    it(`agree with Pillow on ${codec} blocks, as far as its bytes show`, () => {
      const [format] = formatsOf(codec);
      // Pillow 9.4 loses the sign of an endpoint that is stored as a difference, unless it has sixteen bits.
      const blocks = blocksOf(format, 150).filter(
        ({ mode }) => codec === 'bptc-float' || /^(mode-(3|15|30)|extremes|reserved)$/.test(mode),
      );
      const theirs = pillow('RGB', decoder, blocks);
      compare(
        format,
        blocks,
        (bounds, c, at) => Math.abs(255 * clamp(bounds[HIGH + c], 0, 1) - theirs[4 * at + c]) < 1.5,
      );
    });
  }
});
