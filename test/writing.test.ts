import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { writeTogether, writeWhole } from '../files/io.js';
import { CLI, FAULTY, execute, resultsOf, scratch, scratchFile, texproof } from './support.js';

const CASE = 'spec/teximage.level.negative';
const EGL = ['--runner', 'egl', '--profile', 'gles2'];
const contents = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

describe('writing files', () => {
  it('keeps links and modes, and leaves nothing else', () => {
    const [target, folder] = [scratchFile('known.json', 'old'), scratch()];
    chmodSync(target, 0o660);
    symlinkSync(target, join(folder, 'link'));
    symlinkSync('later', join(folder, 'dangling'));
    for (const name of ['link', 'dangling']) writeWhole(join(folder, name), 'new');
    expect(contents(folder)).to.deep.equal(['dangling', 'later', 'link'].map((name) => [name, 'new']));
    expect(contents(join(target, '..'))).to.deep.equal([['known.json', 'new']]);
    expect(lstatSync(join(folder, 'link')).isSymbolicLink()).to.equal(true);
    expect(statSync(target).mode & 0o777).to.equal(0o660);
  });

  it('puts back the first files of a set when a later one fails', () => {
    const file = scratchFile('first', 'old');
    const files = [file, join(file, '../second'), '/dev/full'].map((name) => [name, 'new']);
    expect(() => writeTogether(files)).to.throw(/cannot write \/dev\/full: ENOSPC/);
    expect(contents(join(file, '..'))).to.deep.equal([['first', 'old']]);
  });

  it('keeps the old reports after a short write, and prints the verdict', async () => {
    const { out } = await resultsOf(['run', CASE, ...EGL]);
    const before = contents(out);
    // A limit on the size of files cuts a write short, as a nearly full disk does.
    const limited = ['-c', 'ulimit -f 16; exec "$0" "$@"', process.execPath, CLI];
    const { code, output } = await execute('sh', [...limited, 'run', 'teximage.level', ...EGL, '--out', out], {
      env: { MESA_SHADER_CACHE_DISABLE: 'true' },
    });
    expect(output)
      .to.include('passed')
      .and.match(/cannot write .*EFBIG/);
    expect(code).to.equal(2);
    expect(contents(out)).to.deep.equal(before);
  });

  for (const [blocked, ...args] of [
    ['junit.xml', 'run', CASE],
    ['report.html', 'explore'],
    ['bug-report.md', 'repro', CASE],
  ]) {
    it(`refuses ${args[0]} at once if ${blocked} cannot be replaced`, async () => {
      const out = scratch();
      mkdirSync(join(out, blocked));
      writeFileSync(join(out, 'results.json'), 'old');
      const { code, output } = await texproof([...args, ...FAULTY, '--out', out]);
      expect(output).to.include('nothing was run').and.include(blocked);
      expect(code).to.equal(2);
      expect(readdirSync(out)).to.have.members([blocked, 'results.json']);
    });
  }
});
