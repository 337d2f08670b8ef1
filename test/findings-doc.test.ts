import { readFileSync, readdirSync } from 'node:fs';
import { expect } from 'chai';
import { REQUIREMENTS_BY_ID } from '../suites/catalogue.js';
import { citationOf } from '../suites/framework/citations.js';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

const ROWS = read('docs/findings.md')
  .split('\n')
  .filter((line) => /^\| [A-Z]\d+ \|/.test(line))
  .map((line) => {
    const [tag, , , , rules, clauses] = line.slice(2).split(' | ');
    return { tag, rules: rules.replaceAll('`', '').split(', '), clauses: clauses.split('; ') };
  });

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

  it('names the rule to which each shipped baseline charges the finding', () => {
    const tagged = readdirSync(new URL('../reports/baselines', import.meta.url))
      .filter((file) => file.endsWith('.json'))
      .flatMap((file) => JSON.parse(read(`reports/baselines/${file}`)).implementations)
      .flatMap(({ failures }) => failures)
      .map(({ reason, requirement }) => ({ tag: /^([A-Z]\d+) in docs\/findings\.md/.exec(reason)?.[1], requirement }))
      .filter(({ tag }) => tag);
    expect(tagged).not.to.have.length(0);
    const strays = tagged
      .filter(
        ({ tag, requirement }) => requirement && !ROWS.find((row) => row.tag === tag)?.rules.includes(requirement),
      )
      .map(({ tag, requirement }) => `${tag} ${requirement}`);
    expect([...new Set(strays)]).to.deep.equal([]);
  });
});
