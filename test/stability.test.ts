import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { CASE_PROFILES } from '../gl/profiles.js';
import { nominalContext } from '../model/context.js';
import { PINS, coverKinds, inBatches } from '../suites/framework/covering.js';
import { cross } from '../suites/framework/rows.js';
import { SWEEPS, findCase } from '../suites/index.js';

const RELEASED = new URL('../suites/released/', import.meta.url);
const script = (path, ...args) => ['--import=@oxc-node/core/register', `${import.meta.dirname}/${path}`, ...args];

/** Whatever the body pins is forgotten afterwards. */
function withScratchPins(body) {
  const before = [...PINS];
  try {
    body();
  } finally {
    PINS.clear();
    for (const [name, members] of before) PINS.set(name, members);
  }
}

describe('a case, as the suite grows', () => {
  for (const file of readdirSync(RELEASED).filter((name) => name.endsWith('.ids.gz'))) {
    it(`keeps each id in ${file}`, () => {
      const lines = gunzipSync(readFileSync(new URL(file, RELEASED)))
        .toString()
        .trim()
        .split('\n');
      expect(lines.length).to.be.above(30_000);
      expect(lines.filter((line) => !findCase(...line.split(' ').toReversed())).slice(0, 10)).to.deep.equal([]);
    });
  }

  it('is pinned, if a covering set chose it', () => {
    const { status, stdout } = spawnSync(process.execPath, script('../scripts/pin.ts', '--check'), {
      encoding: 'utf8',
    });
    expect(status, stdout).to.equal(0);
  });

  // A sweep's steps know only its real values, so each axis starts one value short and then grows back.
  for (const family of SWEEPS) {
    it(`in ${family.name} is left alone when an axis gains a value at either end`, () => {
      const profile = ['gles3', 'webgl2', 'gl45'].find((one) => [...family.cases(one)].length > 0);
      const context = nominalContext(profile);
      const axes = new Set<string>();
      const whole = new Map(
        [...family.cases(profile, (axis, values) => (axes.add(axis), values))].map((one) => [one.id, one]),
      );
      const stepsOf = (outline) => JSON.stringify(outline.build(context));
      expect(axes.size).to.be.above(0);
      for (const { axis, end } of cross({ axis: [...axes], end: ['front', 'back'] }).list()) {
        withScratchPins(() => {
          const pinned = [...PINS.values()].flat().length;
          const shorten = (values) => (end === 'front' ? values.slice(1) : values.slice(0, -1));
          const before = [...family.cases(profile, (name, values) => (name === axis ? shorten(values) : values))];
          const repinned = [...PINS.values()].flat().length > pinned;
          const after = repinned ? new Map([...family.cases(profile)].map((one) => [one.id, one])) : whole;
          expect(
            before.map(({ id }) => id).filter((id) => !after.has(id)),
            `${axis} at the ${end}`,
          ).to.deep.equal([]);
          // A shift would touch most of the cases that follow it, so a spread of them shows it.
          const spread = before.filter((_, i) => i % Math.ceil(before.length / 12) === 0).concat(before.slice(-1));
          for (const outline of spread) expect(stepsOf(after.get(outline.id)), outline.id).to.equal(stepsOf(outline));
        });
      }
    });
  }

  for (const profile of ['gles3', 'gl45']) {
    it(`on ${profile} is left alone by a new action, format and target`, () => {
      const digests = (...args) =>
        execFileSync(process.execPath, script('grown-suite.ts', profile, ...args), {
          encoding: 'utf8',
          maxBuffer: 2 ** 26,
        }).split('\n');
      const [before, after] = [digests(), new Set(digests('--grow'))];
      expect(before.filter((line) => !after.has(line)).slice(0, 10)).to.deep.equal([]);
      for (const parameter of ['first=added', 'internalformat=ALPHA16', 'batch=2', 'target=TEXTURE_EXTERNAL_OES'])
        expect(
          [...after].some((line) => line.includes(parameter)),
          parameter,
        ).to.equal(true);
    });
  }

  it('seldom has the data of the case before it', () => {
    for (const profile of CASE_PROFILES) {
      const context = nominalContext(profile);
      const data = [...SWEEPS.find(({ name }) => name === 'history/sequences').cases(profile)].map(({ build }) =>
        build(context)
          .find(({ call }) => call === 'texImage2D')
          .args[8].values.join(),
      );
      expect(data.filter((one, i) => one === data[i - 1]).length).to.be.below(data.length / 10);
      expect(new Set(data).size).to.be.within(20, 64);
    }
  });
});

const pairsOf = (rows) =>
  new Set(rows.flatMap((row) => Object.entries(row).flatMap((x) => Object.entries(row).map((y) => [x, y].join()))));

describe('a covering set', () => {
  const rowsWith = (a) => cross({ a, b: [1, 2, 3, 4], c: [undefined, 2], d: [1, 2, 3] });

  it('covers every pair with far fewer rows than the product, and keeps its rows as an axis grows', () => {
    withScratchPins(() => {
      const [first, grown] = [
        [1, 2, 3],
        [0, 1, 2, 3, 4],
      ].map((values) => {
        const [all, chosen] = [[...rowsWith(values).list()], [...rowsWith(values).pairwise('test').list()]];
        expect(pairsOf(chosen)).to.deep.equal(pairsOf(all));
        expect(chosen.length).to.be.below(all.length / 3);
        return chosen;
      });
      expect(grown.slice(0, first.length)).to.deep.equal(first);
    });
  });

  it('keeps the item that it chose for a kind', () => {
    withScratchPins(() => {
      const choose = (words) => coverKinds('test', words, String, (word) => word[0]);
      expect(choose(['ab', 'ac', 'b'])).to.deep.equal(['ab', 'b']);
      expect(choose(['c', 'aa', 'ab', 'ac', 'b'])).to.deep.equal(['ab', 'b', 'c']);
    });
  });

  it('puts later values in a batch of their own', () => {
    withScratchPins(() => {
      inBatches('test', ['b', 7]);
      const batches = inBatches('test', ['a', 7, 'b', 'c']);
      expect(batches.numbers).to.deep.equal([undefined, 2]);
      expect(batches.numbers.map((batch) => batches.of(batch))).to.deep.equal([
        ['b', 7],
        ['a', 'c'],
      ]);
    });
  });
});
