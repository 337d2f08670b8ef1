// The freedoms of parameters that no implementation at hand makes use of.
import { expect } from 'chai';
import { GL } from '../gl/enums.js';
import { assume, predict } from '../model/calls/predict.js';
import { nominalContext } from '../model/context.js';
import { State } from '../model/state/state.js';
import { RED, image, plain } from '../suites/framework/answers.js';
import { CUBE, T2D, gl } from '../suites/framework/steps.js';

/** What the model says of the last step. */
function last(context, ...steps) {
  const state = new State(context);
  for (const step of steps.slice(0, -1)) assume(predict(state, step));
  return predict(state, steps.at(-1));
}

const gl45 = (...extensions) => nominalContext('gl45', extensions);

describe('the model of parameters', () => {
  it('rounds a half either way, in a query and in a setting', () => {
    const asked = gl.getTexParameteriv(T2D, 'TEXTURE_MIN_LOD');
    expect(last(gl45(), gl.texParameterf(T2D, 'TEXTURE_MIN_LOD', -1.5), asked).values).to.have.members([-2, -1]);
    const { allowed } = last(gl45(), gl.texParameterf(T2D, 'TEXTURE_MAX_LEVEL', -0.5)).validation;
    expect(allowed).to.have.members([GL.NO_ERROR, GL.INVALID_VALUE]);
  });

  it('rounds a float to an enum only from ES 3.0 on', () => {
    const step = gl.texParameterf(T2D, 'TEXTURE_MAG_FILTER', GL.LINEAR - 0.25);
    expect(last(nominalContext('gles3'), step).validation.allowed).to.deep.equal([GL.NO_ERROR]);
    expect(last(nominalContext('gles2'), step).validation.allowed).to.include.members([GL.NO_ERROR, GL.INVALID_ENUM]);
  });

  it('leaves open a border colour that is read in another type than it was set in', () => {
    const set = gl.texParameterIiv(T2D, 'TEXTURE_BORDER_COLOR', [1, 2, 3, 4]);
    const answers = [gl.getTexParameterIiv, gl.getTexParameterIuiv, gl.getTexParameteriv].map(
      (getter) => last(gl45(), set, getter(T2D, 'TEXTURE_BORDER_COLOR')).values,
    );
    expect(answers).to.deep.equal([[[1, 2, 3, 4]], undefined, undefined]);
  });

  it("lets only AMD's extension keep the seamless parameter to cube maps", () => {
    const refusals = (vendor) =>
      [T2D, CUBE].map(
        (target) =>
          last(gl45(`${vendor}_seamless_cubemap_per_texture`), gl.texParameteri(target, 'TEXTURE_CUBE_MAP_SEAMLESS', 1))
            .validation.errors > 0,
      );
    expect([refusals('ARB'), refusals('AMD')]).to.deep.equal([
      [false, false],
      [true, false],
    ]);
  });

  it("lets only ATI's extension blend the border in at the mirror", () => {
    const leastRed = (extension) =>
      last(
        gl45(extension),
        ...plain({ WRAP_S: 'MIRROR_CLAMP_EXT', MAG_FILTER: 'LINEAR' }),
        image([4, 1], [RED]),
        gl.sample(T2D, { columns: 1, rows: 1, origin: [0, 0.5] }),
      ).texels.at(0, 0)[0];
    expect(leastRed('EXT_texture_mirror_clamp')).to.be.above(0.9);
    expect(leastRed('ATI_texture_mirror_once')).to.be.within(0.4, 0.5);
  });
});
