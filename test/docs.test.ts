import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { listCases } from '../index.js';
import { ROOT, scratchFile } from './support.js';

const PAGES = ['README.md', 'CHANGELOG.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)]
  .filter((name) => name.endsWith('.md'))
  .map((name) => join(ROOT, name));

const found = (file, pattern) => [...readFileSync(file, 'utf8').matchAll(pattern)].map((match) => match[1]);

const anchorsOf = (file) =>
  found(file, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe('the docs', () => {
  it('link only to files and headings that exist', () => {
    const broken = PAGES.flatMap((page) =>
      found(page, /\]\((?!https?:)([^) ]+)\)/g)
        .filter((link) => {
          const [path, anchor] = link.split('#');
          const file = path ? join(dirname(page), path) : page;
          return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
        })
        .map((link) => `${page}: ${link}`),
    );
    expect(broken).to.deep.equal([]);
  });

  it('show cases and steps that can be read', async () => {
    const examples = PAGES.flatMap((page) => found(page, /^```yaml\n([^]*?)^```/gm));
    expect(examples).not.to.have.length(0);
    for (const text of examples) {
      const file = scratchFile('example.yaml', text.includes('steps:') ? text : `steps:\n${text}`);
      expect(await listCases({ cases: [file] }), text).to.have.length(1);
    }
  });
});
