// Which texture each step reaches. Whoever needs to know asks the model, which alone keeps track of bindings.
import { CALLS, argumentOf } from '../../gl/calls.js';
import type { Label, Step } from '../../gl/calls.js';
import { bindingOf, enumName } from '../../gl/enums.js';
import type { Context } from '../context.js';
import { State } from '../state/state.js';
import type { Texture } from '../state/texture.js';
import { assume, predict } from './predict.js';

/** Whether later steps may reach other objects because of this one. */
export function rebinds({ call }: Step): boolean {
  const { effect } = CALLS[call];
  return effect === 'bind' || effect === 'create' || effect === 'delete' || effect === 'extend';
}

/** The texture that a step names, or that is bound to its target. */
export function textureOf(state: State, step: Step): Texture | undefined {
  const label = argumentOf(step, 'texture');
  if (label !== undefined) return label === null ? undefined : state.textures.get(label);
  const target = argumentOf(step, 'target');
  const unit = step.call === 'sample' ? step.args[1].unit : undefined;
  return target === undefined ? undefined : state.bound(bindingOf(enumName(target)), unit);
}

/** For each step, the label of its texture as the step begins: null for texture 0, and undefined if it has none. */
export function boundLabels(context: Context, steps: readonly Step[]): (Label | undefined)[] {
  const state = new State(context);
  return steps.map((step) => {
    const label = textureOf(state, step)?.label;
    if (rebinds(step)) assume(predict(state, step));
    return label;
  });
}
