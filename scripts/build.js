// Compiles the source into dist/, then adds what the compiler does not make.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';

process.chdir(join(import.meta.dirname, '..'));
rmSync('dist', { recursive: true, force: true });
const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'));
execFileSync(process.execPath, [join(typescript, 'bin/tsc')], { stdio: 'inherit' });

buildSync({
  entryPoints: ['dist/runners/browser/page.js'],
  outfile: 'dist/runners/browser/page.bundle.js',
  bundle: true,
  format: 'iife',
  target: 'es2022',
});

buildSync({
  entryPoints: ['dist/page/main.js'],
  outfile: 'dist/page/main.bundle.js',
  bundle: true,
  format: 'iife',
  target: 'es2022',
  // Names stay, for the stack of a fault in texproof itself.
  minifyWhitespace: true,
});

// Node takes longer to load several hundred modules than to run a case, so each program becomes a few files.
const PROGRAMS = [
  ['cli/main', 'index'],
  // A runner that is loaded by its path must get the same class as the worker has.
  ['engine/worker', 'executor/harness-error'],
];
for (const entries of PROGRAMS) {
  buildSync({
    entryPoints: entries.map((entry) => `dist/${entry}.js`),
    outdir: 'dist',
    outbase: 'dist',
    allowOverwrite: true,
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
}

cpSync('suites/released', 'dist/suites/released', { recursive: true });
chmodSync('dist/cli/main.js', 0o755);

// Results of different cases, or of a different model, must not be merged.
const digest = createHash('sha1');
for (const folder of ['dist/gl', 'dist/model', 'dist/suites']) {
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).toSorted()) {
    if (file.endsWith('.js')) digest.update(readFileSync(join(folder, file), 'utf8').replaceAll('\r', ''));
  }
}
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
writeFileSync('dist/suite-version.txt', `${version}+${digest.digest('hex').slice(0, 8)}\n`);

const [{ listing }, { writeListing }] = [
  await import('#built/suites/listing.js'),
  await import('#built/files/listing.js'),
];
writeListing(listing());
