// What judges, plays and reports must be able to run in a page.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { build } from 'esbuild';
import { ROOT } from './support.js';

const RESULTS = readdirSync(join(ROOT, 'results')).map((name) => `results/${name}`);

async function problemsOf(entry) {
  const options = { absWorkingDir: ROOT, bundle: true, platform: 'browser', format: 'esm', logLevel: 'silent' };
  const { errors } = await build({ ...options, entryPoints: [entry], write: false }).catch((failure) => failure);
  return errors.map(({ text, location }) => `${location?.file}: ${text}`);
}

describe('a bundle for a browser', () => {
  for (const entry of ['judge/evaluate.ts', 'executor/executor.ts', 'reports/html/page.tsx', ...RESULTS])
    it(`of ${entry} needs nothing of Node`, async () => expect(await problemsOf(entry)).to.deep.equal([]));

  it('cannot be made of what does need Node', async () => {
    expect((await problemsOf('files/released-cases.ts')).join()).to.include('node:fs');
  });
});
