// texproof as users get it: installed into a project of theirs.
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { FAULTY, ROOT, execute, readJson, scratch } from './support.js';

const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];

async function succeed(command, args, cwd) {
  const { code, output } = await execute(command, args, { cwd });
  expect(code, output).to.equal(0);
  return output;
}

async function projectWith(...specifiers) {
  const project = scratch();
  writeFileSync(
    join(project, 'package.json'),
    JSON.stringify({ private: true, type: 'module', allowScripts: { texproof: true } }),
  );
  await succeed('npm', [...INSTALL, ...specifiers], project);
  return project;
}

/** The tracked files as they are now, so that packing, which builds, leaves this checkout alone. */
async function copyOfCheckout() {
  const copy = scratch();
  for (const file of (await succeed('git', ['ls-files', '-co', '--exclude-standard'], ROOT)).trim().split('\n'))
    cpSync(join(ROOT, file), join(copy, file));
  return copy;
}

describe('the installed package', () => {
  let project;

  before(async () => {
    const copy = await copyOfCheckout();
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
    const tarball = (await succeed('npm', ['pack', '--silent'], copy)).trim().split('\n').at(-1);
    project = await projectWith(join(copy, tarball));
  });

  it("runs without gl, and uses the project's own once there is one", async () => {
    const runners = async () => {
      await succeed(
        'npx',
        ['texproof', 'run', 'spec/teximage.target.2d', '--profile', 'webgl1', '--profile', 'gl45'],
        project,
      );
      return readJson(project, 'texproof-results/results.json').runs.map(({ runner }) => runner);
    };
    expect(await runners())
      .to.include.members(['chrome', 'egl'])
      .and.not.include('headless-gl');
    symlinkSync(join(ROOT, 'node_modules/gl'), join(project, 'node_modules/gl'));
    expect(await runners()).to.include('headless-gl');
  });

  it('exports a small typed API and nothing else', async () => {
    writeFileSync(
      join(project, 'use.mts'),
      `import * as texproof from 'texproof';
       const results: texproof.Results = await texproof.run({ queries: ['spec/dsa.unbound'], runners: ['egl'] });
       console.log(texproof.exitCode(results), Object.keys(texproof).join());`,
    );
    await succeed(
      join(ROOT, 'node_modules/.bin/tsc'),
      ['--strict', '--module', 'nodenext', '--target', 'es2023', 'use.mts'],
      project,
    );
    expect(await succeed(process.execPath, ['use.mjs'], project)).to.equal(
      '0 UsageError,exitCode,listCases,readResults,registerMochaTests,run,writeReports\n',
    );
    expect(
      (await execute(process.execPath, ['-e', "import('texproof/dist/engine/run.js')"], { cwd: project })).output,
    ).to.include('ERR_PACKAGE_PATH_NOT_EXPORTED');
  });

  it('registers Mocha tests that fail through Chai and obey --grep', async () => {
    const options = { runners: ['headless-gl'], profiles: ['webgl1'], glModule: FAULTY.at(-1) };
    writeFileSync(
      join(project, 'textures.js'),
      `import { registerMochaTests } from 'texproof';\nregisterMochaTests(${JSON.stringify(options)});`,
    );
    const { code, output } = await execute(
      join(ROOT, 'node_modules/.bin/mocha'),
      ['textures.js', '--grep', 'spec/teximage.(level.negative|target.2d)$'],
      { cwd: project, env: { FAULT: 'level' } },
    );
    expect(output).to.match(/spec\/teximage\.level\.negative:\n +AssertionError: [^]*rerun +npx texproof run/);
    expect(output).to.match(/ 1 passing/);
    expect(code).to.equal(1);
  });

  it('installs from a git URL', async () => {
    const copy = await copyOfCheckout();
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
      ['-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '-qm', 'Snapshot'],
    ])
      await succeed('git', args, copy);
    const fromGit = await projectWith(`git+file://${copy}`);
    expect(await succeed('npx', ['texproof', 'run', 'spec/dsa.unbound'], fromGit)).to.include('1 passed');
  });
});
