import { expect } from 'chai';
import { directives } from '../executor/glsl/dialect.js';
import { GL } from '../gl/enums.js';
import { LOOKUPS } from '../gl/lookups.js';
import { prepare } from '../judge/prepare.js';
import { Replay } from '../judge/replay.js';
import { nominalContext } from '../model/context.js';
import { gl } from '../suites/framework/steps.js';
import { resultsOf } from './support.js';

const T2D = 'TEXTURE_2D';
const CUBE = 'TEXTURE_CUBE_MAP';
const bind = (target = T2D) => gl.bindTexture(target, 'texture');

function prepared(steps, version, extensions = []) {
  return prepare(nominalContext('gl33', extensions, version), { id: 'case', requirements: [], build: () => steps });
}

function lastCheck(steps, version) {
  const { context, steps: aimed } = prepared(steps, version);
  const replay = new Replay(context);
  return aimed
    .map((step) => {
      replay.predict(step);
      const check = replay.check(step);
      replay.advance();
      return check;
    })
    .at(-1);
}

describe('the gl33 profile', () => {
  for (const [steps, before, since, extension] of [
    [[bind('TEXTURE_CUBE_MAP_ARRAY')], '3.3', '4.0', 'ARB_texture_cube_map_array'],
    [[bind(), gl.sample(T2D, { function: 'textureGather' })], '3.3', '4.0', 'ARB_gpu_shader5'],
    [[bind(), gl.texStorage2D(T2D, 1, 'RGBA8', 1, 1)], '4.1', '4.2', 'ARB_texture_storage'],
    [[bind(), gl.getTexParameter(T2D, 'TEXTURE_IMMUTABLE_LEVELS')], '4.2', '4.3', 'ARB_texture_view'],
    [
      [gl.texParameteri(T2D, 'TEXTURE_WRAP_S', GL.MIRROR_CLAMP_TO_EDGE)],
      '4.3',
      '4.4',
      'ARB_texture_mirror_clamp_to_edge',
    ],
    [[bind(), gl.generateTextureMipmap('texture')], '4.4', '4.5', 'ARB_direct_state_access'],
    [
      [bind(CUBE), gl.framebufferTextureLayer('FRAMEBUFFER', 'COLOR_ATTACHMENT0', 'texture', 0, 1)],
      '4.4',
      '4.5',
      'ARB_direct_state_access',
    ],
  ] as const)
    it(`plays ${steps.at(-1).call} with GL ${since} or ${extension}, and names them otherwise`, () => {
      expect(prepared(steps, before)).to.equal(`GL ${since} or ${extension}`);
      expect(prepared(steps, since)).to.be.an('object');
      expect(prepared(steps, before, [extension])).to.be.an('object');
    });

  it('holds a limit to the least value of its own version', () => {
    const least = (version) => lastCheck([gl.getParameter('MAX_TEXTURE_SIZE')], version).atLeast;
    expect(['3.3', '4.0', '4.1'].map(least)).to.deep.equal([1024, 1024, 16384]);
  });

  it('takes the error of either edition, also where the answer is written out', () => {
    const call = gl.texParameteri('TEXTURE_RECTANGLE', 'TEXTURE_BASE_LEVEL', 1);
    const steps = [bind('TEXTURE_RECTANGLE'), { ...call, expect: { error: ['INVALID_OPERATION'] } }];
    expect(lastCheck(steps, '3.3').errors).to.have.members([GL.INVALID_OPERATION, GL.INVALID_VALUE]);
    expect(lastCheck(steps, '4.5').errors).to.deep.equal([GL.INVALID_OPERATION]);
  });

  it('skips a call that only a later edition makes an error', () => {
    const target = 'TEXTURE_2D_MULTISAMPLE';
    const steps = [bind(target), gl.texImage2DMultisample(target, 0, 'RGBA8', 1, 1, 1)];
    expect(prepared(steps, '3.3')).to.match(/^GL 4\.2/);
    expect(lastCheck(steps, '4.2').errors).to.include(GL.INVALID_VALUE);
  });

  it('takes either conversion of a signed byte until GL 4.2', () => {
    const steps = [
      bind(),
      gl.texParameteri(T2D, 'TEXTURE_MIN_FILTER', 'NEAREST'),
      gl.texImage2D(T2D, 0, 'R32F', 1, 1, 0, 'RED', 'BYTE', { array: 'Int8Array', values: [1, 0, 0, 0] }),
      gl.sample(T2D, {}),
    ];
    const [early, late] = ['4.1', '4.2'].map((version) => lastCheck(steps, version).texels.at(0, 0));
    expect([early[0], late[0], late[4]].map((end) => Math.round(end * 1000))).to.deep.equal([8, 8, 8]);
    expect(early[4]).to.be.closeTo(3 / 255, 1e-4);
  });

  it('enables in GLSL only what the version lacks', () => {
    const needs = [LOOKUPS.textureQueryLevels.availability];
    expect(directives('330 core', needs)).to.equal(
      '#version 330 core\n#extension GL_ARB_texture_query_levels : enable\n',
    );
    expect(directives('430 core', needs)).to.equal('#version 430 core\n');
  });

  it('is run by default only on a driver that has no GL 4.5', async () => {
    const desktopRuns = async (GALLIUM_DRIVER, ...flags) => {
      const env = { GALLIUM_DRIVER, LIBGL_ALWAYS_SOFTWARE: '1' };
      const { results } = await resultsOf(['run', 'spec/teximage.target.1d', '--runner', 'egl', ...flags], env);
      return results.runs.map(({ profile, cases }) => `${profile} ${cases[0].status}`);
    };
    expect(await desktopRuns('softpipe')).to.deep.equal(['gl33 pass']);
    expect(await desktopRuns('llvmpipe')).to.deep.equal(['gl45 pass']);
    expect(await desktopRuns('llvmpipe', '--profile', 'gl33')).to.deep.equal(['gl33 pass']);
  });
});
