// Reads the circumstances of each upload from the cases' steps, with no help from the rows that the steps were made of.
import { expect } from 'chai';
import { CALLS, argumentOf } from '../gl/calls.js';
import { enumName } from '../gl/enums.js';
import { CASE_PROFILES } from '../gl/profiles.js';
import { assume, predict } from '../model/calls/predict.js';
import { nominalContext } from '../model/context.js';
import { State } from '../model/state/state.js';
import { FORMATS, TARGETS, spaceOn } from '../suites/circumstances/circumstances.js';
import { pairs } from '../suites/circumstances/sweeps.js';
import { bindingFor } from '../suites/framework/names.js';
import { Coverage, spellChoice } from '../suites/framework/tuples.js';

const USES = { sample: 'draw', readTexels: 'read', clearTexels: 'render', generateMipmap: 'generate' };
const keyWhere = (table, test) => Object.keys(table).find((key) => test(table[key]));
const flag = (on) => String(Number(Boolean(on)));

function sizeClass(size, cubic) {
  const [width, height] = size;
  if (size.every((extent) => extent === 0) || (cubic && width === 0 && height === 0)) return 'none';
  if (size.includes(0)) return ['no-width', 'no-height', 'no-depth'][size.indexOf(0)];
  if (width >= 64) return 'large';
  if (width === 1) return height > 1 ? 'column' : 'one';
  if (height === 1) return 'row';
  return width % 2 ? 'odd' : 'even';
}

function sourceOf(step) {
  const pixels = argumentOf(step, 'pixels');
  if (pixels === undefined) return 'image';
  if (pixels === null) return 'null';
  return 'offset' in pixels ? 'buffer' : pixels.srcOffset ? 'view' : 'memory';
}

/** The steps that touch the texture, each with the model's state as it was then. */
function eventsOf(context, steps) {
  const state = new State(context);
  const events = steps.flatMap((step) => {
    const prediction = predict(state, step);
    const source = argumentOf(step, 'source');
    const size = ['width', 'height', 'depth'].flatMap((name) => argumentOf(step, name) ?? []);
    const event = {
      step,
      refused: prediction.validation.broken,
      use: USES[step.call],
      upload: /^tex(Sub)?Image/.test(step.call) && (CALLS[step.call].effect === 'write' ? 'sub' : 'whole'),
      level: argumentOf(step, 'level'),
      place: `${argumentOf(step, 'target')} ${argumentOf(step, 'level')}`,
      size: size.length > 0 || !source ? size : (source.part ?? [source.width, source.height]),
      unpack: { ...state.unpack },
    };
    assume(prediction);
    return event.use || event.upload ? [event] : [];
  });
  // One look may take several lookups.
  return events.filter((event, i) => event.use !== 'draw' || events[i - 1]?.use !== 'draw' || repeats(events, i));
}

function repeats(events, index) {
  const text = ({ step }) => JSON.stringify(step.args);
  const start = events.findLastIndex(({ use }, i) => i < index && use !== 'draw') + 1;
  return text(events[start]) === text(events[index]);
}

function useOf({ use, upload, refused, size }) {
  return use ?? (refused ? 'refusal' : upload === 'sub' && size.every((extent) => extent === 1) ? 'patch' : 'nothing');
}

function circumstancesOf(steps, events, index) {
  const { step, upload, place, level, size, unpack } = events[index];
  const storage = steps.find(({ call }) => call.startsWith('texStorage'));
  const target = keyWhere(TARGETS, ({ binding }) => binding === bindingFor(enumName(argumentOf(step, 'target'))));
  const sameFormat = (other) =>
    [...(upload === 'whole' ? ['internalformat'] : []), 'format', 'type'].every(
      (name) => argumentOf(other, name) === argumentOf(step, name),
    );
  const own = (event) => !event.upload || event.place === place;
  const earlier = events.slice(0, index).filter(own);
  const later = events.slice(index + 1).filter(own);
  // Immutable storage is filled by a sub-image at its origin.
  const first = earlier[0]?.upload && !earlier[0].refused ? earlier[0] : undefined;
  const fillsStorage = storage && first && (useOf(first) !== 'patch' || argumentOf(step, 'xoffset') === 0);
  const given = storage ? (fillsStorage ? first : undefined) : earlier.findLast((event) => event.upload === 'whole');
  let over = storage ? 'blank' : 'nothing';
  if (given && !sameFormat(given.step)) over = 'other';
  else if (given) over = sourceOf(given.step) === 'null' ? 'blank' : `${given.size}` === `${size}` ? 'same' : 'larger';
  const others = events.filter((event) => !own(event) && event.level !== level);
  let order = others.at(0)?.level < others.at(-1)?.level ? 'up' : 'down';
  if (others.length === 0) order = 'alone';
  else if (events.indexOf(others[0]) > index) order = 'later';
  const previous = earlier.at(-1);
  const stride = (length, extent = 1) => (length === 0 ? 'none' : length < extent ? 'short' : 'long');
  const kinds = Object.keys(FORMATS).filter((kind) => {
    const { internalformat, format, type } = FORMATS[kind].as;
    const defining = storage ?? (upload === 'whole' ? step : given?.step);
    const named = defining && argumentOf(defining, 'internalformat');
    const matches = format === argumentOf(step, 'format') && type === argumentOf(step, 'type');
    return matches && [internalformat, FORMATS[kind].sized].includes(named);
  });
  return {
    upload,
    target,
    kind: kinds[0],
    size: sizeClass(size, target.startsWith('cube')),
    level: String(level),
    source: sourceOf(step),
    align: String(unpack.alignment),
    pitch: stride(unpack.rowLength, size[0]),
    slice: stride(unpack.imageHeight, size[1]),
    skipx: String(unpack.skipPixels),
    skipy: String(unpack.skipRows),
    skipz: String(unpack.skipImages),
    swap: flag(unpack.swapBytes),
    flip: flag(unpack.flipY),
    premultiply: flag(unpack.premultiplyAlpha),
    immutable: flag(storage),
    attached: flag(earlier.some((event) => CALLS[event.step.call].attaches)),
    over,
    order,
    before: previous && previous !== given && previous.use !== 'read' ? useOf(previous) : 'nothing',
    after: later[0] && useOf(later[0]),
    last: later[1] && useOf(later[1]),
  };
}

function unreached(profile, cases) {
  const context = nominalContext(profile);
  const coverage = new Coverage(spaceOn(profile));
  for (const { build } of cases) {
    const steps = build(context);
    const events = eventsOf(context, steps);
    // The other levels are not all looked at.
    for (const [index, { upload, refused, level }] of events.entries())
      if (upload && !refused && (level === 0 || level === 2)) coverage.reach(circumstancesOf(steps, events, index));
  }
  return Array.from(coverage.gaps(), ({ tuple }) => spellChoice(tuple));
}

describe('the circumstances of an upload', () => {
  for (const profile of CASE_PROFILES) {
    it(`meet in every feasible pair on ${profile}`, () => {
      expect(unreached(profile, [...pairs.cases(profile)])).to.deep.equal([]);
    });
  }

  it('are reported when no case has them together', () => {
    const fewer = [...pairs.cases('gles2')].filter(({ id }) => !/source=null.*align=8/.test(id));
    expect(unreached('gles2', fewer)).to.include('source=null,align=8');
  });
});
