import { expect } from 'chai';
import { quote, parse } from 'shell-quote';
import { findingsOf } from '../reports/describe.js';
import { isOneFault, titleOf } from '../results/findings.js';
import { summarise } from '../results/subjects.js';
import { diagnose } from '../engine/diagnose.js';
import { Recorder } from '../engine/recorder.js';
import { byExtensions, select } from '../engine/select.js';
import { GL, edit, faultsOn, reject, sets, use } from './faults/kit.js';
import { openRig } from './faults/rig.js';
import { FAULTY, resultsOf } from './support.js';

const fault = faultsOn('gl45');
const together = (...faults) => ({
  name: faults.map(({ name }) => name).join(),
  hooks: Object.assign({}, ...faults.map(({ hooks }) => hooks)),
});

describe('a finding', () => {
  let rig;
  before(async () => (rig = await openRig('gl45')));
  after(() => rig.close());

  /** A run of the cases that pass without the fault. */
  async function runWith(injected, queries) {
    const cases = byExtensions(select(['gl45'], { queries, quick: true }).get('gl45')).filter((one) => !one.hazardous);
    const ids = cases.map(({ id }) => id);
    const [clean, verdicts] = [await rig.verdicts(undefined, ids), await rig.verdicts(injected, ids)];
    const recorder = new Recorder({ ...rig.identity, options: {} }, rig.identity.implementation);
    cases.forEach((one, i) => clean[i].status === 'fail' || recorder.add(one, verdicts[i]));
    await diagnose({ verdicts: (items, fresh) => rig.verdicts(injected, items, fresh) }, recorder, [cases]);
    return recorder.finish({ queries, quick: true, caseFiles: [] }, recorder.cases.length);
  }

  const refusesMirrorClamp = fault.setting('a', (c) => c.value === GL.MIRROR_CLAMP_TO_EDGE, reject(GL.INVALID_ENUM));
  const bytesInverted = fault.upload(
    'b',
    (c) => c.internalformat === GL.SRGB8_ALPHA8,
    edit((value) => ~value),
  );

  it('is charged to one rule, and leaves the rules of its other cases blocked', async () => {
    const { findings, requirements } = await runWith(refusesMirrorClamp, [
      'spec/',
      'validation/parameters',
      'sampling',
    ]);
    expect(findings.map(({ requirement }) => requirement)).to.deep.equal(['texparam.wrap.mirror-clamp']);
    expect(findings[0].example.calls).to.have.length(2);
    const standings = Object.entries(requirements);
    expect(standings.filter(([, standing]) => standing === 'not compliant')).to.have.length(1);
    expect(standings.filter(([, standing]) => standing === 'blocked')).to.have.length.above(0);
  });

  it('is one of two when there are two faults', async () => {
    const { findings } = await runWith(together(refusesMirrorClamp, bytesInverted), ['spec/', 'data']);
    expect(findings.map(({ requirement }) => requirement)).to.have.members([
      'texparam.wrap.mirror-clamp',
      'teximage.format.srgb',
    ]);
  });

  it('of a query that is always wrong does not take in the other wrong answers', async () => {
    const noBinding = fault.command(
      'getIntegerv',
      'f',
      (c) => c[0] === GL.TEXTURE_BINDING_3D,
      (c) => c.after(() => (c[1][0] = 0)),
    );
    const wideLevel = fault.query('g', (c) => c.pname === GL.TEXTURE_WIDTH && c.level === 1, use({ answer: 77 }));
    const rulesOf = async (injected) =>
      (await runWith(injected, ['objects', 'teximage.level.query'])).findings.map((one) => one.requirement);
    const apart = [await rulesOf(noBinding), await rulesOf(wideLevel)];
    expect(apart[0]).to.deep.equal(['teximage.binding.active-unit']);
    expect(apart[1]).not.to.have.length(0);
    expect(await rulesOf(together(noBinding, wideLevel))).to.have.members(apart.flat());
  });

  it('keeps NEAREST, and names only what the fault needs', async () => {
    const [finding] = (await runWith(bytesInverted, ['data'])).findings;
    expect(finding.example.calls.join()).to.include('TEXTURE_MAG_FILTER, NEAREST');
    expect(finding.example.calls.length).to.be.below(6);
    expect(titleOf(finding)).to.match(/^texels have the wrong values, with an sRGB format, for SRGB8_ALPHA8/);
  });

  it('cites the extension that makes a refused call legal, and prints the errors of rejected calls', async () => {
    const refuses = fault.setting('c', sets(GL.TEXTURE_SRGB_DECODE_EXT), reject(GL.INVALID_ENUM));
    const [{ extensions }] = (await runWith(refuses, ['extension.parameters'])).findings;
    expect(extensions).to.deep.equal(['EXT_texture_sRGB_decode']);
    const resets = fault.setting('d', sets(GL.TEXTURE_MAG_FILTER), (c) =>
      c.ifRefused((real) => real.texParameteri(GL.TEXTURE_2D, c.pname, GL.LINEAR)),
    );
    const [finding] = (await runWith(resets, ['texparam.param.invalid'])).findings;
    expect(finding.requirement).to.equal('texparam.error.no-effect');
    expect(finding.example.calls.join('\n')).to.match(/TEXTURE_MAG_FILTER, .*\) \/\/ INVALID_ENUM/);
  });

  it('is one, and costs few plays, when everything fails', async () => {
    let plays = 0;
    const everything = fault.upload('e', () => ++plays, use({ border: 1 }));
    const { findings, cases } = await runWith(everything, ['data']);
    expect(findings.filter(({ needs }) => needs[0].includes('legal'))).to.have.length(1);
    expect(plays).to.be.below(cases.length * 20);
  });
});

describe('a failure that depends on an earlier case', () => {
  it('is bisected to that case, names its call, and comes again with the printed command', async () => {
    const env = { FAULT: 'delete-unit' };
    const queries = ['spec/teximage.binding', 'spec/teximage.data', 'spec/teximage.format.rgb'];
    const { results } = await resultsOf(['run', ...queries, ...FAULTY], env);
    const [view, ...others] = findingsOf(results.runs[0]);
    expect(others).to.deep.equal([]);
    expect(view.finding.example.after).to.have.length(1);
    expect(view.title).to.include('deleteTexture');
    expect(view.finding.requirement).to.equal('teximage.binding.delete');
    const words = parse(view.rerun);
    const again = await resultsOf(words.slice(words.indexOf('run')), env);
    expect(again.results.runs[0].findings.map(titleOf), quote(words)).to.deep.equal([view.title]);
  });
});

describe('a failure that depends on the state of the process', () => {
  it('names the case that causes it', async () => {
    const queries = ['spec/teximage.border', 'spec/teximage.data', 'spec/teximage.size.negative'];
    const { results } = await resultsOf(['run', ...queries, ...FAULTY], { FAULT: 'after-border' });
    const [{ example, requirement }] = results.runs[0].findings;
    expect([requirement, example.after]).to.deep.equal(['teximage.size.negative', ['spec/teximage.border.nonzero']]);
  });
});

describe('two minimal cases', () => {
  const needing = (subject, ...needs) => ({ needs: ['texels', ...needs], subjects: [subject] });

  it('are one fault if the second only adds to the first', () => {
    expect(isOneFault(needing('', 'texparam.lod'), needing('', 'texparam.lod', 'TEXTURE_3D'))).to.equal(true);
    expect(isOneFault(needing('', 'texparam.lod', 'TEXTURE_3D'), needing('', 'texparam.lod'))).to.equal(false);
  });

  it('are two if they share only a kind of format', () => {
    const first = needing('DEPTH_COMPONENT16/DEPTH_COMPONENT/BYTE', 'format depth');
    const swapped = (type) => needing(`DEPTH_COMPONENT16/DEPTH_COMPONENT/${type}`, 'format depth', 'UNPACK_SWAP_BYTES');
    expect([isOneFault(first, swapped('UNSIGNED_INT')), isOneFault(first, swapped('BYTE'))]).to.deep.equal([
      false,
      true,
    ]);
  });

  it('are one wrong answer only if they ask the same', () => {
    const depth = { needs: ['value', 'asks TEXTURE_DEPTH'], subjects: ['TEXTURE_DEPTH'] };
    const ofBuffer = (pname) => ({ needs: ['value', 'TEXTURE_BUFFER', 'buffer-texture.attach'], subjects: [pname] });
    expect(isOneFault(depth, ofBuffer('TEXTURE_DEPTH'))).to.equal(true);
    expect(isOneFault(depth, ofBuffer('TEXTURE_WIDTH'))).to.equal(false);
  });

  it('say what many formats have in common', () => {
    expect(summarise(Array.from({ length: 14 }, (_, i) => `F${i}/G${i}/BYTE`))).to.deep.equal(['*/*/BYTE']);
  });
});
