import fc from 'fast-check';
import { fetch, fill, size, texels } from '../../suites/buffer-textures/steps.js';
import { ALIGNED, BUFFER } from '../../suites/buffer-textures/steps.js';
import { gl } from '../../suites/framework/steps.js';
import { LABELS, UNITS, labelFor, mostly, pick, seed, target } from './action.js';
import type { Actions, Weighted } from './action.js';

const label = fc.tuple(target, pick(LABELS)).map(([binding, name]) => labelFor(binding, name));
const sampler = pick(['sampler', null]);

const NUMBERED_UNITS: Weighted[] = [
  [1, fc.tuple(pick(UNITS), label).map(([unit, name]) => [gl.bindTextureUnit(unit, name)])],
  [1, fc.tuple(pick([0, 1]), label, label).map(([first, ...names]) => [gl.bindTextures(first, 2, names)])],
  [1, fc.tuple(pick([0, 1]), sampler, sampler).map(([first, ...names]) => [gl.bindSamplers(first, 2, names)])],
];

const buffer = pick(['texels', 'other texels']);
const line = pick(['line', 'other line']);
const format = mostly<'RGBA8' | 'R8'>('RGBA8', 'R8');
const count = pick([70, 90]);

/** Each binds a texture, so that none reaches texture 0, and ends in a look at it. */
const BUFFER_TEXTURES: Weighted[] = [
  [
    1,
    fc
      .tuple(line, buffer, format, count, seed, pick([undefined, 0, ALIGNED]))
      .map(([name, from, as, length, s, offset]) => [
        gl.bindTexture(BUFFER, name),
        ...fill(texels('RGBA8', length, { seed: s }), from),
        offset === undefined ? gl.texBuffer(BUFFER, as, from) : gl.texBufferRange(BUFFER, as, from, offset, 24),
        fetch(),
      ]),
  ],
  [
    1,
    fc
      .tuple(line, pick([0, ALIGNED]), seed, pick([fetch(), size()]))
      .map(([name, offset, s, look]) => [
        gl.bindTexture(BUFFER, name),
        gl.bufferSubData(BUFFER, offset, texels('RGBA8', 4, { seed: s })),
        look,
      ]),
  ],
];

export const objectActions: Actions = (context) => [
  [
    1,
    label.map((name) => [gl.isTexture(name), gl.getParameter(context.es2 ? 'TEXTURE_BINDING_2D' : 'SAMPLER_BINDING')]),
  ],
  ...(context.desktop ? NUMBERED_UNITS : []),
  ...(context.nativeSince(32) ? BUFFER_TEXTURES : []),
];
