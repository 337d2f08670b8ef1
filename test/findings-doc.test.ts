import { readFileSync, readdirSync } from 'node:fs';
import { expect } from 'chai';
import { REQUIREMENTS_BY_ID } from '../suites/catalogue.js';
import { citationOf } from '../suites/framework/citations.js';
import { BASELINES, ROOT, readJson } from './support.js';

const ROWS = readFileSync(`${ROOT}/docs/findings.md`, 'utf8')
  .split('\n')
  .filter((line) => /^\| [A-Z]\d+ \|/.test(line))
  .map((line) => {
    const [tag, calls, , , rules, clauses, seenOn, example] = line.slice(2, -2).replaceAll('`', '').split(' | ');
    return { tag, calls, rules: rules.split(', '), clauses: clauses.split('; '), seenOn: seenOn.split(', '), example };
  });

/** What the page calls the implementation of each baseline. */
const NAMES = {
  'angle-gl9.json': 'ANGLE',
  'chrome-llvmpipe.json': 'Chrome on Mesa',
  'chrome-swiftshader.json': 'Chrome',
  'firefox-llvmpipe.json': 'Firefox',
  'headless-gl-8.json': 'gl 8',
  'headless-gl-9.json': 'gl 9',
  'mesa-22-llvmpipe.json': 'llvmpipe',
  'mesa-22-softpipe.json': 'softpipe',
  'mesa-22-zink.json': 'zink',
  'mesa-26-llvmpipe.json': 'Mesa 26',
  'webkit-llvmpipe.json': 'WebKit',
};

const KNOWN = readdirSync(BASELINES).flatMap((file) =>
  readJson(BASELINES, file)
    .implementations.flatMap(({ failures }) => failures)
    .map((failure) => ({
      ...failure,
      on: NAMES[file],
      row: ROWS.find(({ tag }) => failure.reason?.startsWith(`${tag} `)),
    })),
);

/** Mesa 26's baseline has only the cases of 0.1.0, and this fault's case is newer. */
const IN_NO_BASELINE = ['M180'];

describe('docs/findings.md', () => {
  it('gives each finding a tag of its own, and rules that exist', () => {
    expect(ROWS).not.to.have.length(0);
    expect(new Set(ROWS.map(({ tag }) => tag)).size).to.equal(ROWS.length);
    expect(ROWS.flatMap(({ rules }) => rules).filter((id) => !REQUIREMENTS_BY_ID.has(id))).to.deep.equal([]);
  });

  it("cites for each finding an extension, or clauses of the finding's rule", () => {
    const strays = ROWS.flatMap(({ tag, rules, clauses }) => {
      const own = rules.flatMap((id) => REQUIREMENTS_BY_ID.get(id).citations);
      return clauses
        .filter((clause) => !/^[A-Z]+_\w+$/.test(clause))
        .flatMap((clause) => {
          const [name, ...sections] = clause.split(/,? §/);
          expect(sections, `${tag}: ${clause}`).not.to.have.length(0);
          return sections.map((section) => citationOf(`${name} ${section}` as never));
        })
        .filter(({ edition, section }) => !own.some((one) => one.edition === edition && one.section === section))
        .map(({ edition, section }) => `${tag}: ${edition} §${section}`);
    });
    expect(strays).to.deep.equal([]);
  });

  it('has a row for each known failure, in the same words, with its rule and its implementation', () => {
    expect(KNOWN).not.to.have.length(0);
    for (const { row, reason, requirement, on } of KNOWN) {
      expect(reason).to.equal(`${row?.tag} in docs/findings.md: ${row?.calls}`);
      if (requirement) expect(row.rules, row.tag).to.include(requirement);
      expect(row.seenOn, row.tag).to.include(on);
    }
  });

  it('gives each finding a case that is known to fail where it was seen', () => {
    const unknown = ROWS.filter(
      ({ seenOn, example }) => !KNOWN.some(({ on, cases }) => on === seenOn[0] && example in cases),
    );
    expect(unknown.map(({ tag }) => tag)).to.deep.equal(IN_NO_BASELINE);
  });
});
