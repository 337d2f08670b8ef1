// The fixed parts of a reproducer in JavaScript. They need `gl`, `print` and MAY_RUN_OUT in scope.
import { REUSED_BYTE } from '../executor/player.js';
import { ERROR_NAMES } from './language.js';
import type { Helper } from './language.js';

export const JS_CHECKS = `let failures = 0, declined = false, thrown = false;
const fail = (problem) => (failures++, print('  ' + problem));
const ERRORS = ${JSON.stringify(Object.fromEntries(ERROR_NAMES))};

class Undecided extends Error {}

function step(call) {
  if (declined) throw new Undecided('the implementation declined a call that it may decline');
  print(call);
}

function read_errors() {
  const codes = [];
  for (let code; codes.length < 8 && (code = gl.getError()); ) codes.push(code);
  return codes;
}

/** Gives whether the call succeeded, as it may. */
function expect_error(allowed) {
  const observed = read_errors();
  // A call that threw as it may has no error to give.
  if (thrown) return (thrown = false);
  const right = observed.length ? observed.every((code) => allowed.includes(code)) && new Set(observed).size === observed.length : allowed.includes(0);
  if (observed.includes(0x0505) && MAY_RUN_OUT) throw new Undecided('the implementation ran out of memory');
  declined ||= right && observed.length > 0 && allowed.includes(0);
  const names = (codes, joint) => codes.map((code) => ERRORS[code] ?? code).join(joint) || 'NO_ERROR';
  if (!right) fail('expected the error ' + names(allowed, ' or ') + ', observed ' + names(observed, ', then '));
  return right && observed.length === 0;
}`;

export const JS_EXCEPTIONS = `function expect_exception(call, names, required) {
  try {
    call();
    if (required) fail('expected ' + names.join(' or ') + ', observed no exception');
  } catch (error) {
    if (!names.includes(error.name)) throw error;
    thrown = true;
  }
}`;

export const JS_HELPERS: Record<Helper, string> = {
  expect_value: `function expect_value(observed, allowed) {
  const value = typeof observed === 'boolean' ? Number(observed) : observed;
  if (!allowed.some((one) => one === value || (typeof one === 'number' && Math.fround(one) === value))) fail('expected ' + allowed.join(' or ') + ', observed ' + observed);
}`,
  expect_near: `function expect_near(observed, expected, within) {
  if (!(Math.abs(observed - expected) <= within)) fail('expected ' + expected + ' within ' + within + ', observed ' + observed);
}`,
  expect_at_least: `function expect_at_least(observed, least) {
  if (!(observed >= least)) fail('expected at least ' + least + ', observed ' + observed);
}`,
  pixels: `let lent, copy;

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
}`,
  attached: `/** Gives whether an image could be attached. Not every format has to be renderable. */
function attached(status, required, writes) {
  if (status === gl.FRAMEBUFFER_COMPLETE) return true;
  if (required) fail('expected a complete framebuffer, observed an incomplete one');
  read_errors();
  declined = Boolean(writes);
  return false;
}`,
  require_linked: `function require_linked(status) {
  if (!status) throw new Undecided('the shaders did not link');
}`,
  expect_texels: `/**
 * Each row of bounds is the lowest allowed R, G, B and A, and then the highest. Encodings: bytes, float, int, uint.
 * A texel's words are found by the strides. A shader writes each channel's 32 bits to one RGBA8 pixel.
 */
function expect_texels(readback, encoding, columns, first, columnStride, rowStride, channelStride, bounds) {
  const values = new [Uint8Array, Float32Array, Int32Array, Uint32Array][encoding](readback.buffer);
  let wrong = 0;
  for (let i = 0; i < bounds.length / 8; i++) {
    const word = first + (i % columns) * columnStride + Math.floor(i / columns) * rowStride;
    const texel = [0, 1, 2, 3].map((c) => (encoding ? values[word + c * channelStride] : values[word * 4 + c] / 255));
    const [low, high] = [bounds.slice(i * 8, i * 8 + 4), bounds.slice(i * 8 + 4, i * 8 + 8)];
    if (texel.every((value, c) => (value >= low[c] && value <= high[c]) || high[c] - low[c] === Infinity) || wrong++ >= 4) continue;
    const short = (value) => Number(value.toPrecision(7));
    print('  at (' + (i % columns) + ', ' + Math.floor(i / columns) + ') expected ' + low.map((end, c) => short(end) + '..' + short(high[c])).join(' ') + ', observed ' + texel.map(short).join(' '));
  }
  if (wrong) fail(wrong + ' of ' + bounds.length / 8 + ' texels are wrong');
}`,
};
