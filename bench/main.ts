// npm run bench -- [--webgl-cts CHECKOUT] [--piglit FOLDER] [--no-peers]
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Results } from '../dist/index.js';
import { measure, median } from './measure.js';
import type { Cost } from './measure.js';
import { SWIFTSHADER, piglit, webglCts } from './peers.js';
import { scaling } from './scale.js';

const { values: options } = parseArgs({
  options: {
    'webgl-cts': { type: 'string' },
    piglit: { type: 'string' },
    'no-peers': { type: 'boolean' },
  },
});
const root = join(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'texproof-bench-'));
const out = join(scratch, 'out');
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const cached = (cache: string, ...args: string[]): Cost =>
  measure('node "$@"', args, { MESA_SHADER_CACHE_DIR: join(scratch, cache) });
const CLI = join(root, 'dist/cli/main.js');
const texproof = (...args: string[]): Cost => cached('shared', CLI, ...args);
const run = (...args: string[]): Cost => texproof('run', ...args, '--out', out);
const thrice = (once: () => Cost): Cost => median([once(), once(), once()]);

function show(name: string, figure: string, met?: boolean): void {
  console.log(`${name.padEnd(44)} ${figure}${met === undefined ? '' : met ? '  [met]' : '  [MISSED]'}`);
}

function showRatio(name: string, ours: number, theirs: number | undefined, unit: string, target: number): void {
  const ratio = theirs && theirs / ours;
  show(
    name,
    `${ours.toFixed(1)} ${unit}${ratio ? `, ${ratio.toFixed(1)}x (target ${target}x)` : ''}`,
    ratio ? ratio >= target : undefined,
  );
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
const [cold, warm] = options['no-peers'] ? [] : [1, 2].map(() => piglit(options.piglit, join(scratch, 'piglit')).cpu);
if (cold && warm) show('piglit', `${cold.toFixed(1)} CPU-s cold, ${warm.toFixed(1)} warm`);
// piglit runs one test at a time, and a second worker repeats the first one's warming up, so both ways are shown.
for (const jobs of [['--jobs', '1'], []]) {
  for (const profile of ['gles2', 'gles3', 'gl45']) {
    const egl = (): Cost =>
      cached(
        jobs.length > 0 ? 'shared' : profile,
        CLI,
        'run',
        '--runner',
        'egl',
        '--profile',
        profile,
        ...jobs,
        '--out',
        out,
      );
    if (jobs.length > 0) rmSync(join(scratch, 'shared'), { recursive: true, force: true });
    showRatio(`egl ${[profile, ...jobs].join(' ')}, cold`, egl().cpu, cold, 'CPU-s', 7);
    showRatio(`egl ${[profile, ...jobs].join(' ')}, warm`, egl().cpu, warm, 'CPU-s', 10);
  }
}

const cts = options['webgl-cts'] ? await webglCts(options['webgl-cts']) : undefined;
show('WebGL CTS', cts ? `${cts.toFixed(1)} s` : 'not run: give --webgl-cts CHECKOUT');
const CHROME = ['--runner', 'chrome', `--browser-arg=${SWIFTSHADER}`];
showRatio('chrome, both profiles', run(...CHROME).wall, cts, 's', 10);
run('--runner', 'headless-gl');
const [headless, chrome] = [run('--runner', 'headless-gl').wall, run(...CHROME, '--profile', 'webgl1').wall];
show(
  'headless-gl against chrome, webgl1',
  `${headless.toFixed(1)} s against ${chrome.toFixed(1)} s`,
  headless <= chrome,
);

const SMALL = {
  'one case on egl gl45': () => run('spec/teximage.target.2d', '--runner', 'egl', '--profile', 'gl45'),
  'one case on egl, three profiles': () => run('spec/teximage.target.2d', '--runner', 'egl'),
  '--help': () => texproof('--help'),
  'list by id prefix': () => texproof('list', 'data/formats'),
  'list by requirement': () => texproof('list', 'teximage.level.npot'),
};
for (const [name, once] of Object.entries(SMALL)) {
  const { wall } = thrice(once);
  show(name, `${wall.toFixed(2)} s`, wall <= 0.5);
}

const SIX = ['--runner', 'headless-gl', ...CHROME, '--runner', 'egl'];
const peakFile = join(scratch, 'peak');
const recordPeak = `data:text/javascript,import{writeFileSync as w}from'fs';process.on('exit',()=>w(${JSON.stringify(peakFile)},String(process.resourceUsage().maxRSS)))`;
run('--runner', 'egl');
const quick = run(...SIX, '--quick').wall;
const full = cached('shared', '--import', recordPeak, CLI, 'run', ...SIX, '--out', out).wall;
const peak = Number(readFileSync(peakFile, 'utf8')) / 1024;
show('six pairs, --quick against full', `${quick.toFixed(1)} s against ${full.toFixed(1)} s`, quick <= full / 4);
show('peak memory of the main process', `${peak.toFixed(0)} MB`, peak <= 500);
for (const [name, [usual, large]] of Object.entries(scaling(join(out, 'results.json'), scratch, texproof))) {
  show(
    `${name}, usual and ten times the size`,
    `${usual!.toFixed(1)} s and ${large!.toFixed(1)} s`,
    large! <= usual! * 10,
  );
}

const spec = join(scratch, 'mocha.mjs');
writeFileSync(
  spec,
  `import { registerMochaTests } from ${JSON.stringify(join(root, 'dist/index.js'))};\nregisterMochaTests({ runners: ['egl'], profiles: ['gles3'] });`,
);
const mocha = measure(
  'node "$@"',
  [join(root, 'node_modules/mocha/bin/mocha.js'), '--no-config', '--reporter', 'dot', spec],
  { MESA_SHADER_CACHE_DIR: join(scratch, 'shared') },
  255,
);
show(
  'Mocha entry against the CLI, egl gles3',
  `${mocha.wall.toFixed(1)} s against ${run('--runner', 'egl', '--profile', 'gles3', '--jobs', '1').wall.toFixed(1)} s`,
);
texproof('explore', '--runner', 'egl', '--profile', 'gl45', '--seed', '1', '--seconds', '10', '--out', out);
const { runs } = JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')) as Results;
show('explore on egl gl45', `${((runs[0]?.selection.explore?.sequences ?? 0) / 10).toFixed(0)} sequences a second`);
