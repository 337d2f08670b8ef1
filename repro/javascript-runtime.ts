import { REUSED_BYTE } from '../executor/player.js';
import { CELL } from '../executor/shaders.js';
import { UNDRAWN_BYTE } from '../gl/calls.js';
import { ERROR_NAMES } from './language.js';

/** Needs `gl` and `print` in scope. */
export const JS_CHECKS = `let failures = 0;
const fail = (problem) => (failures++, print('  ' + problem));
const step = print;
const ERRORS = ${JSON.stringify(Object.fromEntries(ERROR_NAMES))};

class Declined extends Error {}

function expect_error(allowed) {
  const observed = [];
  for (let code; observed.length < 8 && (code = gl.getError()); ) observed.push(code);
  const right = observed.length ? observed.every((code) => allowed.includes(code)) && new Set(observed).size === observed.length : allowed.includes(0);
  if (observed.includes(0x0505) || (right && observed.length && allowed.includes(0))) throw new Declined();
  const names = (codes, joint) => codes.map((code) => ERRORS[code] ?? code).join(joint) || 'NO_ERROR';
  if (!right) fail('expected the error ' + names(allowed, ' or ') + ', observed ' + names(observed, ', then '));
}

/** Throws Declined if the call threw as it may, since there is then no error to read. */
function expect_exception(call, names, required) {
  try {
    call();
  } catch (error) {
    if (names.includes(error.name)) throw new Declined();
    throw error;
  }
  if (required) fail('expected ' + names.join(' or ') + ', observed no exception');
}

function expect_value(observed, allowed) {
  const value = typeof observed === 'boolean' ? Number(observed) : observed;
  if (!allowed.some((one) => one === value || (typeof one === 'number' && Math.fround(one) === value))) fail('expected ' + allowed.join(' or ') + ', observed ' + observed);
}

function expect_at_least(observed, least) {
  if (least > -Infinity && !(observed >= least)) fail('expected at least ' + least + ', observed ' + observed);
}

let lent, copy;

function pixels(Class, values, length, offset) {
  lent = new Class(new ArrayBuffer(offset + length * Class.BYTES_PER_ELEMENT), offset, length).fill(0);
  lent.forEach((_, i) => (lent[i] = values[i % values.length]));
  copy = lent.slice();
  return lent;
}

/** GL must have left the pixels alone, and must have no more need of them. */
function reuse_pixels() {
  if (!lent.every((value, i) => Object.is(value, copy[i]))) fail('expected the pixels unchanged, observed other bytes');
  new Uint8Array(lent.buffer).fill(${REUSED_BYTE});
}`;

/** Needs VERTEX_SHADER too. */
export const JS_TEXELS = `const [probeTarget, reader, probeTexture] = [gl.createFramebuffer(), gl.createFramebuffer(), gl.createTexture()];
gl.bindTexture(gl.TEXTURE_2D, probeTexture);
gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 512, 512, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
gl.bindTexture(gl.TEXTURE_2D, null);
gl.bindFramebuffer(gl.FRAMEBUFFER, probeTarget);
gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, probeTexture, 0);
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 1, -1, -1, 1, 1, 1]), gl.STATIC_DRAW);
gl.enableVertexAttribArray(0);
gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
gl.disable(gl.DITHER);
let seen;

function clear(color) {
  gl.clearColor(...color);
  gl.clear(gl.COLOR_BUFFER_BIT);
}

/** Makes a grid of lookups. The shader writes each channel's 32 bits to one RGBA8 pixel of a ${CELL.width} by ${CELL.height} cell. */
function sample(fragment, unit, columns, rows, vectors) {
  const program = gl.createProgram();
  for (const [stage, source] of [[gl.VERTEX_SHADER, VERTEX_SHADER], [gl.FRAGMENT_SHADER, fragment]]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.bindAttribLocation(program, 0, 'corner');
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.uniform1i(gl.getUniformLocation(program, 'image'), unit);
  ['origin', 'across', 'up', 'gradient', 'place'].forEach((name, i) => gl.uniform4fv(gl.getUniformLocation(program, name), vectors.slice(4 * i, 4 * i + 4)));
  gl.bindFramebuffer(gl.FRAMEBUFFER, probeTarget);
  clear(Array(4).fill(${UNDRAWN_BYTE} / 255));
  gl.viewport(0, 0, columns * ${CELL.width}, rows * ${CELL.height});
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  const drawn = new Uint32Array(512 * 512);
  gl.readPixels(0, 0, 512, 512, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(drawn.buffer));
  const at = (i) => (Math.floor(i / 4 / columns) * ${CELL.height} + 1 + (i % 4)) * 512 + ((i >> 2) % columns) * ${CELL.width} + 1;
  seen = Uint32Array.from({ length: columns * rows * 4 }, (_, i) => drawn[at(i)]).buffer;
}

function attach(target, texture, level, required, already) {
  gl.bindFramebuffer(gl.FRAMEBUFFER, reader);
  if (!already) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, target, texture, level);
  const complete = !gl.getError() && gl.checkFramebufferStatus(gl.FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE;
  if (required && !complete) fail('expected a complete framebuffer, observed an incomplete one');
  return complete;
}

function read_texels(x, y, width, height, format, type) {
  const Class = { 0x1401: Uint8Array, 0x1406: Float32Array, 0x1404: Int32Array, 0x1405: Uint32Array }[type];
  const texels = new Class(width * height * 4);
  gl.readPixels(x, y, width, height, format, type, texels);
  seen = texels.buffer;
}

/** Each row of bounds is the lowest allowed R, G, B and A, and then the highest. Encodings: bytes, float, int, uint. */
function expect_texels(encoding, columns, bounds) {
  const values = Array.from(new [Uint8Array, Float32Array, Int32Array, Uint32Array][encoding](seen), (value) => (encoding ? value : value / 255));
  let wrong = 0;
  for (let i = 0; i < bounds.length / 8; i++) {
    const [low, high, texel] = [bounds.slice(i * 8, i * 8 + 4), bounds.slice(i * 8 + 4, i * 8 + 8), values.slice(i * 4, i * 4 + 4)];
    if (texel.every((value, c) => (value >= low[c] && value <= high[c]) || high[c] - low[c] === Infinity) || wrong++ >= 4) continue;
    const short = (value) => Number(value.toPrecision(7));
    print('  at (' + (i % columns) + ', ' + Math.floor(i / columns) + ') expected ' + low.map((end, c) => short(end) + '..' + short(high[c])).join(' ') + ', observed ' + texel.map(short).join(' '));
  }
  if (wrong) fail(wrong + ' of ' + bounds.length / 8 + ' texels are wrong');
}`;
