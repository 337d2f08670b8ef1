// Builds llvmpipe from Debian 12's source of Mesa, with every mutant compiled in.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DRIVER_FILE, MUTANTS_FILE, WORK } from './driver.js';
import type { Mutant } from './driver.js';
import { rewrite } from './rewrite.js';
import { RUNTIME } from './runtime.js';

const VERSION = '22.3.6';
const CORE_FILES = `teximage texparam texobj texstore texstorage texgetimage glformats image pbo pixelstore samplerobj
  genmipmap mipmap textureview copyimage texcompress`;
const STATE_TRACKER_FILES = 'cb_texture texture atom_sampler atom_texture sampler_view gen_mipmap';
const FILES = [
  ...CORE_FILES.split(/\s+/).map((name) => `src/mesa/main/${name}.c`),
  ...STATE_TRACKER_FILES.split(' ').map((name) => `src/mesa/state_tracker/st_${name}.c`),
];
const OPTIONS = `--buildtype=plain -Doptimization=1 -Db_ndebug=true -Dc_args=-w -Dcpp_args=-w -Dgallium-drivers=swrast
  -Dllvm=enabled -Dshared-llvm=enabled -Dvulkan-drivers= -Dplatforms= -Dglx=disabled -Degl=enabled -Dgbm=disabled
  -Dgles1=disabled -Dgles2=enabled -Dshared-glapi=enabled -Dzstd=disabled -Dvalgrind=disabled -Dlibunwind=disabled
  -Dlmsensors=disabled -Dbuild-tests=false`.split(/\s+/);
const TARGET = 'src/gallium/targets/dri/libgallium_dri.so';

function run(program: string, ...args: string[]): void {
  // Meson needs LLVM 15's tools, and Debian's own Python, which has Mako.
  const PATH = `/usr/lib/llvm-15/bin:/usr/bin:${process.env.PATH}`;
  execFileSync(program, args, { cwd: WORK, stdio: 'inherit', env: { ...process.env, PATH } });
}

function fetchSource(): void {
  run('apt-get', 'source', '--download-only', 'mesa');
  const description = readdirSync(WORK).find((name) => name.startsWith(`mesa_${VERSION}-`) && name.endsWith('.dsc'));
  // Only the driver is replaced, and it must suit the system's EGL.
  if (!description) throw new Error(`this system's Mesa is not ${VERSION}: the mutants need Debian 12`);
  run('dpkg-source', '-x', description, 'pristine');
}

export function build(): void {
  mkdirSync(WORK, { recursive: true });
  if (!existsSync(join(WORK, 'pristine'))) fetchSource();
  if (!existsSync(join(WORK, 'mesa'))) run('cp', '-a', 'pristine', 'mesa');
  const mutants: Mutant[] = [];
  for (const file of FILES) {
    const text = rewrite(basename(file), readFileSync(join(WORK, 'pristine', file), 'latin1'), mutants);
    writeFileSync(join(WORK, 'mesa', file), `#include "main/mutant.h"\n#line 1\n${text}\n`, 'latin1');
  }
  writeFileSync(join(WORK, 'mesa/src/mesa/main/mutant.h'), RUNTIME);
  writeFileSync(MUTANTS_FILE, JSON.stringify(mutants));
  if (!existsSync(join(WORK, 'obj/build.ninja'))) run('meson', 'setup', 'obj', 'mesa', ...OPTIONS);
  run('ninja', '-C', 'obj', TARGET);
  cpSync(join(WORK, 'obj', TARGET), DRIVER_FILE);
  console.log(`${mutants.length} mutants in ${DRIVER_FILE}`);
}
