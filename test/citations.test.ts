import { expect } from 'chai';
import { REQUIREMENTS, clausesFor } from '../suites/catalogue.js';
import { citationOf } from '../suites/framework/citations.js';
import { TOPICS } from '../suites/framework/topics.js';

const textsOf = (...args: Parameters<typeof clausesFor>) => clausesFor(...args).map(({ text }) => text);

describe('citations', () => {
  it('give every requirement a clause on each of its profiles', () => {
    const editions = {
      webgl1: /^(WebGL 1\.0|OpenGL ES 2\.0)/,
      webgl2: /^(WebGL|OpenGL ES 3\.0)/,
      gles2: /^OpenGL ES 2\.0/,
      gles3: /^OpenGL ES 3\.2/,
      gl33: /^OpenGL 4\.5/,
      gl45: /^OpenGL 4\.5/,
    };
    const uncited = REQUIREMENTS.flatMap(({ id, profiles, citations }) =>
      profiles
        .filter((profile) => !citations.some(({ edition }) => editions[profile].test(edition)))
        .map((profile) => `${id} ${profile}`),
    );
    expect(uncited).to.deep.equal([]);
  });

  it('pass over no edition between ES 3.0 and ES 3.2', () => {
    const gaps = REQUIREMENTS.filter(({ profiles, citations }) => {
      const cites = (version) => citations.some(({ edition }) => edition.startsWith(`OpenGL ES ${version}`));
      return profiles.includes('gles3') && cites('3.0') && !cites('3.1');
    });
    expect(gaps.map(({ id }) => id)).to.deep.equal([]);
  });

  it('name only sections that the table has', () => {
    const all = [...Object.values(TOPICS).flat().map(citationOf), ...REQUIREMENTS.flatMap((one) => one.citations)];
    const unknown = all.filter(({ url }) => !url.includes('#'));
    expect(unknown.map(({ edition, section }) => `${edition} ${section}`)).to.deep.equal([]);
    expect(citationOf('GL 4.5 8.99').url).not.to.include('#');
  });

  it('follow the version of the context', () => {
    const id = 'texparam.min.incomplete';
    expect(textsOf(id, 'gles3', 'OpenGL ES 3.0 Mesa 22.3.6')).to.deep.equal([
      'OpenGL ES 3.0.6 §3.8.13',
      'OpenGL ES 3.0.6 §3.9.2.1',
    ]);
    expect(textsOf(id, 'gles3', 'OpenGL ES 3.1')[0]).to.equal('OpenGL ES 3.1 §8.16');
    expect(textsOf(id, 'gles2', 'OpenGL ES 3.2')[0]).to.equal('OpenGL ES 3.2 §8.17');
    expect(textsOf(id, 'gl45', '4.6.0')).to.deep.equal(['OpenGL 4.5 core §8.17', 'OpenGL 4.5 core §11.1.3.5']);
    expect(textsOf(id, 'gles3', '')[0]).to.equal('OpenGL ES 3.0.6 §3.8.13');
    expect(textsOf('no.such.rule', 'gl45', '4.5')).to.deep.equal([]);
  });

  it('are those of WebGL where it overrides ES, and else those of ES', () => {
    expect(clausesFor('texparam.swizzle', 'webgl2', 'WebGL 2.0')).to.deep.equal([
      { text: 'WebGL 2.0 §6.19', url: 'https://registry.khronos.org/webgl/specs/latest/2.0/#6.19' },
    ]);
    expect(textsOf('texparam.wrap.repeat', 'webgl1', 'WebGL 1.0')).to.deep.equal(['OpenGL ES 2.0.25 §3.7.6']);
  });

  it('link to the page of the section', () => {
    expect(citationOf('GL 4.5 8.17').url).to.match(/glspec45\.core\.pdf#page=276$/);
  });

  it('are the extension alone where it decides the answer', () => {
    const name = 'EXT_texture_mirror_clamp_to_edge';
    expect(clausesFor('texparam.wrap.mirror-clamp', 'gles3', 'OpenGL ES 3.2', [`GL_${name}`])).to.deep.equal([
      { text: name, url: `https://registry.khronos.org/OpenGL/extensions/EXT/${name}.txt` },
    ]);
    const urlOn = (profile) => clausesFor('extension.formats', profile, '2.0', ['OES_texture_half_float'])[0].url;
    expect(urlOn('gles2')).to.match(/\/OpenGL\/extensions\/OES\/OES_texture_float\.txt$/);
    expect(urlOn('webgl1')).to.match(/\/webgl\/extensions\/OES_texture_half_float\/$/);
  });
});

describe('the text of a requirement', () => {
  it('is whole sentences, with no shorthand for a profile or a parameter', () => {
    const shorthand = /\b(ES[23]|gl45|gles[23]|webgl[12]|NPOT|(MIN|MAG)_FILTER|(BASE|MAX)_LEVEL|WRAP_[STR])\b/;
    const unclear = REQUIREMENTS.filter(
      ({ behaviour, answer }) => shorthand.test(`${behaviour} ${answer}`) || !answer.endsWith('.'),
    );
    expect(unclear.map(({ id }) => id)).to.deep.equal([]);
  });
});
