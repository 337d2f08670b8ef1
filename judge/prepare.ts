// Makes a case ready to play on one context: builds it, and fills in what it leaves to the model.
import { CALLS, argumentOf, extentOf } from '../gl/calls.js';
import type { Packing, Script } from '../executor/session.js';
import type { Arguments, CallName, Label, Step, StepOf } from '../gl/calls.js';
import { enumName } from '../gl/enums.js';
import { countedLabels, listOf } from '../gl/labels.js';
import { isArray } from '../gl/pixels.js';
import { renders } from '../gl/rows/attachments.js';
import { missingFeature } from '../model/calls/availability.js';
import { rebinds, textureOf } from '../model/calls/bindings.js';
import { selectsPastBuffer } from '../model/calls/block-source.js';
import { missingRule } from '../model/calls/earlier-editions.js';
import { attachmentAt, readTypeFor } from '../model/calls/framebuffer.js';
import { clamp } from '../model/bounds.js';
import type { Context } from '../model/context.js';
import { aimProbe } from '../model/sampling/aim.js';
import type { State } from '../model/state/state.js';
import type { CaseOutline } from '../suites/framework/family.js';
import type { Terms } from './judge.js';
import { packingHazard, packingOf } from './packing.js';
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

/** A native call has one argument for both an address and an offset. */
function confusedPointer({ context, unpackBuffer }: State, step: Step): string | undefined {
  const pixels = context.webgl ? null : argumentOf(step, 'pixels');
  if (!pixels || isArray(pixels) === !unpackBuffer) return undefined;
  return unpackBuffer
    ? 'client memory with an unpack buffer bound would be taken for an offset'
    : 'an offset with no unpack buffer bound would be taken for an address';
}

/** Null stands for no data only where an image is made. A native call that changes one would read address 0. */
function nullPointer({ context, unpackBuffer }: State, step: Step): string | undefined {
  const { effect, footprint } = CALLS[step.call];
  if (context.webgl || unpackBuffer || effect !== 'write' || footprint.client !== 'unpacked') return undefined;
  const reads = argumentOf(step, 'pixels') === null && extentOf(step).every((extent) => extent > 0);
  return reads ? 'null pixels for a sub-image would be taken for an address' : undefined;
}

/** A native call reads or writes as many names as its count says. Only a binding takes null for a list of zeros. */
function badList(step: Step): string | undefined {
  const labels = listOf(step);
  const { effect } = CALLS[step.call];
  if (labels === undefined || (labels === null && effect === 'bind')) return undefined;
  if (argumentOf(step, 'count')! > (labels?.length ?? 0)) return 'the count is greater than the list of names';
  const counted = countedLabels(step);
  const repeats = effect === 'create' && (new Set(counted).size < counted.length || counted.includes(null));
  return repeats ? 'each new name needs a label of its own' : undefined;
}

/** Why a step could harm the process or the lookups, if it could. `readsFollow` says that a later step looks. */
function hazardOf(state: State, step: Step, readsFollow: boolean): string | undefined {
  const hazard = confusedPointer(state, step) ?? nullPointer(state, step) ?? badList(step);
  if (hazard) return hazard;
  if (selectsPastBuffer(state, step)) return 'the block state could select bytes past the end of the unpack buffer';
  if (!state.drawFramebuffer && renders(step.call))
    return `${step.call} with no framebuffer bound would draw over the lookups`;
  return packingHazard(state, step, readsFollow);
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
  // Only a browser has a use for knowing which calls may fail, so elsewhere only bindings matter after the last look.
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
    // Parameters and queries, which are most steps, pass no memory of their own.
    if (effect !== 'set' && effect !== 'query') hazard ??= hazardOf(state, step, index < lastLook);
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
