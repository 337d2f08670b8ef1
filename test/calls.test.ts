import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { CALLS } from '../gl/calls.js';
import { isNativeCommand, prototypeOf } from '../gl/prototypes.js';
import { ROOT, execute, scratch } from './support.js';

/** Steps that the executor makes from other commands. */
const COMPOUND = `getParameter getTexParameter getTextureParameter getTexLevelParameter genTexture deleteTexture
  genSampler deleteBuffer deleteSampler deleteFramebuffer getFramebufferAttachmentParameter getNamedFramebufferAttachmentParameter
  getTextureLevelParameter clearAttachment drawQuad drawIntQuad drawUintQuad drawStencilQuad
  getSamplerParameter sample readTexels clearTexels`.split(/\s+/);

const ROWS = Object.entries(CALLS);
const namesOf = (test) => ROWS.filter(([name, row]) => test(row, name)).map(([name]) => name);
const takesPixels = ({ args }) => args.some(([, kind]) => kind === 'pixels');

describe('the table of calls', () => {
  it('has a prototype for every native call', () => {
    const native = ({ availability }) => availability.es ?? availability.gl;
    expect(namesOf((row, name) => native(row) && !isNativeCommand(row.command ?? name))).to.have.members(COMPOUND);
  });

  it('gives a call that takes pixels all the arguments of its prototype, and a footprint', () => {
    expect(namesOf(takesPixels)).to.include('texImage2D');
    for (const [name, { args, command = name, footprint }] of ROWS.filter(([, row]) => takesPixels(row))) {
      expect(footprint.client, name).not.to.equal('none');
      expect(args, name).to.have.length(prototypeOf(command).parameters.length);
    }
  });

  it('has a row for each named twin', () => {
    expect(namesOf(({ named }) => named)).to.include('texParameteri');
    expect(namesOf(({ named, effect }) => named && CALLS[named]?.effect !== effect)).to.deep.equal([]);
  });

  it('refuses slips at compile time', async () => {
    const from = (file) => JSON.stringify(join(ROOT, file));
    const row = "args: [], availability: { name: 'GL' }, effect: 'none'";
    const lines = [
      `import type { CallRow } from ${from('gl/call-row.js')};`,
      `export const whole: CallRow = { ${row}, footprint: { client: 'none', storage: 'none' } };`,
      `export const lacking: CallRow = { ${row} };`,
      `import type { Step } from ${from('gl/calls.js')};`,
      `export const right: Step = { call: 'texParameteri', args: ['TEXTURE_2D', 'TEXTURE_MIN_FILTER', 'LINEAR'] };`,
      `export const wrong: Step = { call: 'texParameteri', args: ['TEXTURE_2D', 'TEXTURE_MIN_FILTR', 'LINEAR'] };`,
    ];
    const cwd = scratch();
    writeFileSync(join(cwd, 'slips.mts'), lines.join('\n'));
    const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', skipLibCheck: true, types: [] };
    writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['slips.mts'] }));
    const { output } = await execute(join(ROOT, 'node_modules/.bin/tsc'), ['--pretty', 'false'], { cwd });
    const errors = output.split('\n').filter((line) => line.includes('error TS'));
    expect(errors, output).to.have.length(2);
    expect(errors[0]).to.match(/^slips\.mts\(3,.*'footprint' is missing/);
    expect(errors[1]).to.match(/^slips\.mts\(6,.*TEXTURE_MIN_FILTR/);
  });
});
