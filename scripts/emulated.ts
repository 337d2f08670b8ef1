// Runs the suite through the agent on arm64 Mesa under qemu, and on WGL under wine. It needs Debian on x86-64.
//   npm run emulated [-- [arm64|wgl] [QUERY...]]     With no query, it runs --quick.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import which from 'which';

const CLI = join(import.meta.dirname, '../dist/cli/main.js');
/** It holds about 1 GB: the arm64 packages, and wine's prefix. */
const FOLDER = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'texproof-emulated');
const MESA = ['libegl1', 'libegl-mesa0', 'libgles2', 'libgl1-mesa-dri'];

interface Target {
  compiler: string;
  emulators: string[];
  packages: string;
  program: string;
  libraries: string[];
  profiles: string[];
  timeoutSeconds: number;
  /** Gets the platform ready, and gives the words that start a program on it. */
  prepare(): string[];
  /** What texproof itself runs under. */
  wrapper: string[];
}

function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { stdio: 'inherit' });
}

/** With apt's state in a folder of its own, so that the system's architectures stay as they are. */
function unpackArmMesa(root: string): void {
  const apt = join(FOLDER, 'apt');
  const archives = join(apt, 'archives');
  for (const folder of ['lists', 'archives']) mkdirSync(join(apt, folder, 'partial'), { recursive: true });
  writeFileSync(join(apt, 'status'), '');
  const options = Object.entries({
    'APT::Architecture': 'arm64',
    'APT::Architectures': 'arm64',
    'Dir::State': apt,
    'Dir::State::status': join(apt, 'status'),
    'Dir::Cache': apt,
  }).flatMap(([name, value]) => ['-o', `${name}=${value}`]);
  run('apt-get', '-qq', ...options, 'update');
  run('apt-get', '-qq', ...options, 'install', '--download-only', '--no-install-recommends', ...MESA);
  for (const file of readdirSync(archives))
    if (file.endsWith('.deb')) run('dpkg-deb', '-x', join(archives, file), root);
  rmSync(apt, { recursive: true });
}

const TARGETS: Record<string, Target> = {
  arm64: {
    compiler: 'aarch64-linux-gnu-gcc',
    emulators: ['qemu-aarch64'],
    packages: 'gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user',
    program: 'agent-arm64',
    libraries: ['-ldl'],
    profiles: ['gles3'],
    // An emulated shader compiler is slow.
    timeoutSeconds: 120,
    wrapper: [],
    prepare() {
      const root = join(FOLDER, 'arm64-root');
      const stamp = join(root, 'unpacked');
      if (!existsSync(stamp)) unpackArmMesa(root);
      writeFileSync(stamp, '');
      return ['qemu-aarch64', '-L', root, '-E', 'LD_LIBRARY_PATH=/usr/lib/aarch64-linux-gnu'];
    },
  },
  wgl: {
    compiler: 'x86_64-w64-mingw32-gcc',
    emulators: ['wine', 'xvfb-run'],
    packages: 'gcc-mingw-w64-x86-64-win32 wine wine64 xvfb xauth',
    program: 'agent.exe',
    libraries: [],
    profiles: ['gl45'],
    timeoutSeconds: 10,
    wrapper: ['xvfb-run', '-a'],
    prepare() {
      const settings = [`WINEPREFIX=${join(FOLDER, 'wine')}`, 'WINEDLLOVERRIDES=mscoree=;mshtml=', 'WINEDEBUG=-all'];
      if (!existsSync(join(FOLDER, 'wine/system.reg')))
        run('env', ...settings, 'xvfb-run', '-a', 'sh', '-c', 'wineboot --init && wineserver --wait');
      return ['env', ...settings, 'wine'];
    },
  },
};

/** Whether the run reached its end. Cases that fail are the driver's affair. */
function completes(name: string, queries: readonly string[]): boolean {
  const target = TARGETS[name]!;
  const missing = [target.compiler, ...target.emulators].find((program) => !which.sync(program, { nothrow: true }));
  if (missing) {
    console.error(`${name} needs ${missing}: sudo apt-get install --no-install-recommends ${target.packages}`);
    return false;
  }
  const [agent, out] = [join(FOLDER, target.program), join('texproof-results', name)];
  run(target.compiler, '-O1', '-Wall', '-Werror', join(FOLDER, 'agent.c'), '-o', agent, ...target.libraries);
  const [program, ...args] = [
    ...target.wrapper,
    process.execPath,
    CLI,
    'run',
    ...(queries.length > 0 ? queries : ['--quick']),
    ...target.profiles.map((profile) => `--profile=${profile}`),
    `--agent-command=${quote([...target.prepare(), agent])}`,
    `--timeout=${target.timeoutSeconds}`,
    `--out=${out}`,
  ];
  const { status } = spawnSync(program!, args, { stdio: 'inherit' });
  if (status !== 0 && status !== 1) return false;
  return (JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')) as { complete: boolean }).complete;
}

const words = process.argv.slice(2);
const named = words.filter((word) => Object.hasOwn(TARGETS, word));
const queries = words.filter((word) => !named.includes(word));
run(process.execPath, CLI, 'agent', '--out', FOLDER);
const outcomes = (named.length > 0 ? named : Object.keys(TARGETS)).map((name) => [name, completes(name, queries)]);
for (const [name, complete] of outcomes) console.log(`${name}: ${complete ? 'completed' : 'did not complete'}`);
process.exitCode = outcomes.every(([, complete]) => complete) ? 0 : 1;
