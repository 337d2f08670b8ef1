import { expect } from 'chai';
import { groupFindings, titleOf } from '../results/findings.js';

const WRONG = 'texels have the wrong values';
const FORMATS = Array.from({ length: 14 }, (_, i) => `FORMAT${i}`);

function titlesOf(failures) {
  const cases = failures.map(([subject, ...traits], i) => ({
    id: `case ${i}`,
    status: 'fail',
    requirements: [],
    symptom: { cause: WRONG, traits, subject },
  }));
  return groupFindings(cases, new Map()).map((finding) => `${finding.cases} ${titleOf(finding)}`);
}

describe('findings', () => {
  it('say what many formats have in common, and take in no fault of another format', () => {
    const bytes = FORMATS.map((name) => [`${name}/${name}/BYTE`]);
    expect(
      titlesOf([...bytes, [bytes[0][0], 'mip levels'], ['RG8/RG/FLOAT', 'mip levels', 'TEXTURE_3D']]),
    ).to.deep.equal([`15 ${WRONG}, for */*/BYTE`, `1 ${WRONG}, with mip levels, TEXTURE_3D, for RG8/RG/FLOAT`]);
  });

  it('take a fault that shows in the plainest upload to be behind all the rest', () => {
    expect(titlesOf([['RGBA/RGBA/UNSIGNED_BYTE'], ['RG8/RG/FLOAT', 'mip levels']])).to.deep.equal([`2 ${WRONG}`]);
  });
});
