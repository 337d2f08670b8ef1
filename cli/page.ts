import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SUITE_VERSION } from '../engine/version.js';
import { builtFile } from '../files/built.js';
import { writeWhole } from '../files/io.js';
import { pageDocument } from '../page/document.js';
import { PAGE_FILE } from '../reports/page-address.js';

export function pageCommand({ out }: { out: string }): number {
  const file = join(out, PAGE_FILE);
  writeWhole(file, pageDocument(readFileSync(builtFile('page/main.bundle.js'), 'utf8'), SUITE_VERSION));
  console.log(`Wrote ${file}. Open it in any browser: it needs no server and no network.`);
  return 0;
}
