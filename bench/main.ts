// npm run bench -- [SECTION]... [--webgl-cts CHECKOUT] [--piglit FOLDER] [--no-peers]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { browsers } from './browsers.js';
import { interfaces } from './interfaces.js';
import { native } from './native.js';
import { sizes } from './sizes.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    'webgl-cts': { type: 'string' },
    piglit: { type: 'string' },
    'no-peers': { type: 'boolean' },
  },
});
const peers = !options['no-peers'];

const SECTIONS: Record<string, () => void | Promise<void>> = {
  native: () => native(peers, options.piglit),
  browsers: () => browsers(peers ? options['webgl-cts'] : undefined),
  interfaces,
  sizes,
};

const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`there is no section ${unknown}, only ${Object.keys(SECTIONS).join(', ')}`);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  console.log(`\n${name}`);
  await SECTIONS[name]!();
}
