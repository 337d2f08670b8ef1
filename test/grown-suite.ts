// grown-suite.ts PROFILE [--grow]: a line for each case, with a digest of its steps. With --grow, the tables first gain
// an action, a format and a target, each at the front. The suites read the tables as they load, so this is a process.
import { hash } from 'node:crypto';
import { TARGETS } from '../gl/targets.js';
import { nominalContext } from '../model/context.js';
import { ES_TRIPLES } from '../model/formats/es-triples.js';
import { FORMATS } from '../model/formats/internal-formats.js';
import { BINDING_TARGETS } from '../model/state/targets.js';

const [profile, grow] = process.argv.slice(2);

function prepend(table, key, value) {
  const entries = [[key, value], ...table];
  table.clear();
  for (const entry of entries) table.set(...entry);
}

if (grow) {
  const effective = { ...FORMATS.get('RGBA8'), name: 'ALPHA16' };
  prepend(FORMATS, effective.name, effective);
  ES_TRIPLES.unshift({
    ...ES_TRIPLES.find(({ internalformat }) => internalformat === 'RGBA8'),
    internalformat: effective.name,
    effective,
  });
  TARGETS.TEXTURE_EXTERNAL_OES = { ...TARGETS.TEXTURE_2D, name: 'TEXTURE_EXTERNAL_OES' };
  prepend(BINDING_TARGETS, 'TEXTURE_EXTERNAL_OES', TARGETS.TEXTURE_EXTERNAL_OES);
  const { UPLOADS } = await import('../suites/history/actions.js');
  const others = { ...UPLOADS };
  for (const name in others) delete UPLOADS[name];
  Object.assign(UPLOADS, { added: others.grow }, others);
}

const { FAMILIES } = await import('../suites/index.js');
const context = nominalContext(profile);
const lines = FAMILIES.flatMap((family) =>
  Array.from(family.cases(profile), ({ id, build }) => `${id} ${hash('sha1', JSON.stringify(build(context)))}`),
);
console.log(lines.join('\n'));
