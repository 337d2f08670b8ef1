// Makes a case ready to play on one context: builds it, and fills in what it leaves to the model.
import { CALLS, argumentOf } from '../gl/calls.js';
import type { Packing, Script } from '../executor/session.js';
import type { Arguments, CallName, Label, Step, StepOf } from '../gl/calls.js';
import { enumName } from '../gl/enums.js';
import { PIXEL_STORE } from '../gl/parameters.js';
import { missingFeature } from '../model/calls/availability.js';
import { rebinds, textureOf } from '../model/calls/bindings.js';
import { missingRule } from '../model/calls/earlier-editions.js';
import { attachmentAt, readTypeFor } from '../model/calls/framebuffer.js';
import { clamp } from '../model/bounds.js';
import type { Context } from '../model/context.js';
import { INITIAL_PIXEL_STORE } from '../model/formats/unpack.js';
import { aimProbe } from '../model/sampling/aim.js';
import type { State } from '../model/state/state.js';
import type { CaseOutline } from '../suites/framework/family.js';
import { hazardOf } from './hazards.js';
import type { Terms } from './judge.js';
import { Replay } from './replay.js';

const MOST_READ = 512;

export interface Prepared extends Script, Terms {
  context: Context;
  /** Why playing it could harm the process. */
  hazard?: string;
}

/** Most steps are a call and its arguments alone. A spread would give those a shape of their own, and slow all readers. */
function withArgs<C extends CallName>(step: StepOf<C>, args: Arguments<C>): StepOf<C> {
  return step.expect || step.unchecked !== undefined ? { ...step, args } : { call: step.call, args };
}

function aimStep(state: State, step: Step): Step {
  if (step.call === 'sample') {
    const [target, request] = step.args;
    const unit = request.unit ?? (state.unit || undefined);
    return withArgs(step, [target, aimProbe(state.sampledTexture(enumName(target), unit), request, unit)]);
  }
  if (step.call !== 'readTexels') return step;
  const [target, level, { x = 0, y = 0, ...given }] = step.args;
  const image = attachmentAt(state, target, level, given.layer)?.image;
  const [width, height] = [x, y].map((start, axis) => clamp((image?.size[axis] ?? 1) - start, 1, MOST_READ));
  const as = image ? readTypeFor(state.context, image.format) : 'ubyte';
  return withArgs(step, [target, level, { x, y, width, height, as, ...given }]);
}

/** What the executor must know of the pack state, if any of it has changed. */
function packingOf({ pack, packBuffer, buffers }: State): Packing | undefined {
  if (pack === INITIAL_PIXEL_STORE && !packBuffer) return undefined;
  const settings = [...PIXEL_STORE]
    .filter(([, { direction, field, initial }]) => direction === 'pack' && pack[field] !== initial)
    .map(([pname, { field }]) => [pname, pack[field]] as const);
  const [label] = [...buffers].find(([, buffer]) => buffer === packBuffer) ?? [];
  return { settings, buffer: label === undefined ? undefined : { label, size: packBuffer!.size } };
}

/** Texture 0 cannot be deleted, nor an extension turned off. */
function outlastsCase(state: State, step: Step): boolean {
  const { effect } = CALLS[step.call];
  const changes = effect === 'define' || effect === 'write' || effect === 'set';
  return effect === 'extend' || (changes && textureOf(state, step)?.label === null);
}

/** A look is aimed by the state, and an upload of blocks may be made unsafe by it. */
function needsState(step: Step): boolean {
  return CALLS[step.call].effect === 'look' || argumentOf(step, 'imageSize') !== undefined;
}

/** Aims the probes of these steps, and works out all else that the executor needs to know of them. */
export function resolve(context: Context, given: readonly Step[]): Omit<Prepared, 'extensions'> {
  // Only a browser has a use for knowing which calls may fail. Elsewhere this replay follows just the steps that
  // change the state, and after the last look just the bindings.
  const last = context.webgl ? given.length : given.findLastIndex(needsState);
  const lastLook = given.findLastIndex(({ call }) => CALLS[call].effect === 'look');
  const replay = new Replay(context);
  const { state } = replay;
  const certain: boolean[] = [];
  const attached: Record<number, Label> = {};
  const packing: Record<number, Packing> = {};
  let disposable = false;
  let hazard: string | undefined;
  const steps = given.map((unaimed, index) => {
    const { effect, attaches } = CALLS[unaimed.call];
    let step = aimStep(state, unaimed);
    if (attaches) attached[index] = textureOf(state, step)?.label ?? null;
    // The errors of a refused attachment are the executor's own, and must not be left for a later step to find.
    if (attaches && step.unchecked) step = { ...step, unchecked: false };
    hazard ??= hazardOf(state, step, index < lastLook);
    const packed = effect === 'look' && packingOf(state);
    if (packed) packing[index] = packed;
    disposable ||= outlastsCase(state, step);
    if (context.webgl || rebinds(step) || (index < last && effect !== 'look' && effect !== 'query')) {
      const { validation } = replay.predict(step);
      if (context.webgl) certain.push(validation.errors === 0 && !step.expect?.error && !attaches);
      replay.advance();
    }
    return step;
  });
  // An error must not be left for the next case to find.
  if (steps.at(-1)?.unchecked) steps.push({ call: 'getError', args: [] });
  return { context, steps, certain, attached, packing, disposable, hazard };
}

function missingEdition(context: Context, steps: readonly Step[]): string | undefined {
  if (!context.desktopBefore(45)) return undefined;
  const replay = new Replay(context);
  for (const step of steps.filter(({ call }) => CALLS[call].effect !== 'look')) {
    const missing = missingRule(replay.state, step, replay.predict(step));
    if (missing) return missing;
    replay.advance();
  }
  return undefined;
}

/** A case as it is to be played on this context, or the feature that the context lacks. */
export function prepare(base: Context, { extensions = [], large, own, build }: CaseOutline & Terms): Prepared | string {
  const absent = extensions.find((name) => !base.offers(name));
  if (absent) return absent;
  const context = base.enabling(extensions);
  const steps = build(context);
  if (typeof steps === 'string') return steps;
  const missing = missingFeature(context, steps);
  if (missing) return missing;
  const resolved = resolve(context, steps);
  return missingEdition(context, resolved.steps) ?? Object.assign(resolved, { extensions, large, own });
}
