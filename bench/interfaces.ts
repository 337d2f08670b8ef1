// The commands that should answer at once, and the same work through each way in.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from './measure.js';
import type { Cost } from './measure.js';
import { show, showShare } from './show.js';
import { OUT, ROOT, SCRATCH, lastResults, node, run, texproof } from './texproof.js';

const CASE = 'spec/teximage.target.2d';
const GLES3 = ['--runner', 'egl', '--profile', 'gles3'];
const EXPLORING_SECONDS = 10;

const SMALL: Record<string, () => Cost> = {
  '--help': () => texproof('--help'),
  'one case on egl gles3': () => run(CASE, ...GLES3),
  'one case on every profile of egl': () => run(CASE, '--runner', 'egl'),
  'explain one case': () => texproof('explain', CASE, ...GLES3),
  'list everything': () => texproof('list'),
  'list by id prefix': () => texproof('list', 'data/formats'),
  'list by requirement': () => texproof('list', 'teximage.level.npot'),
  'list by parameter': () => texproof('list', 'type=FLOAT'),
};

/** A module that calls one function of the API on egl's gles3. */
function moduleCalling(name: string, query: string | undefined): string {
  const file = join(SCRATCH, `${name}.mjs`);
  const options = { runners: ['egl'], profiles: ['gles3'], queries: query && [query] };
  const api = JSON.stringify(join(ROOT, 'dist/index.js'));
  writeFileSync(file, `import { ${name} } from ${api};\nawait ${name}(${JSON.stringify(options)});`);
  return file;
}

export function interfaces(): void {
  for (const [name, once] of Object.entries(SMALL)) {
    const { wall } = median([once(), once(), once()]);
    show(name, `${wall.toFixed(2)} s (target 0.5)`, wall <= 0.5);
  }
  // Fills the shader cache.
  run(...GLES3);
  for (const query of ['data/formats', undefined]) {
    const what = query ?? 'all of gles3';
    const cli = run(...(query ? [query] : []), ...GLES3).wall;
    showShare(`${what}, the API against the CLI`, node([moduleCalling('run', query)]).wall, cli);
    const mocha = [join(ROOT, 'node_modules/mocha/bin/mocha.js'), '--no-config', '--reporter', 'dot'];
    // Mocha exits with the number of failures.
    const { wall } = node([...mocha, moduleCalling('registerMochaTests', query)], 255);
    showShare(`${what}, Mocha against the CLI`, wall, cli);
  }
  texproof('explore', ...GLES3, '--seed', '1', '--seconds', String(EXPLORING_SECONDS), '--out', OUT);
  const sequences = lastResults().runs[0]?.selection.explore?.sequences ?? 0;
  show('explore on egl gles3', `${(sequences / EXPLORING_SECONDS).toFixed(0)} sequences a second`);
}
