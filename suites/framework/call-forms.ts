// The other ways in which a case's calls can reach a texture.
import { CALLS } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { PARAMETERS } from '../../gl/parameters.js';
import type { Profile } from '../../gl/profiles.js';
import { boundLabels } from '../../model/calls/bindings.js';
import { Context } from '../../model/context.js';
import { FACES } from './names.js';
import { isEs2 } from './profile-sets.js';
import { RECTANGLE, gl, setSampler } from './steps.js';

/**
 * `named` turns each call that has a named twin into it, while the texture is bound, and `detached` does so while
 * another is bound in its place. `sampler` moves sampler state to a sampler object.
 */
export type CallForm = 'bound' | 'named' | 'detached' | 'sampler';

/** `undefined` is the steps as they are written, under an id with no `call`. */
export type CallForms = readonly (CallForm | undefined)[];

export const AS_WRITTEN: CallForms = [undefined];

export function boundAndNamed(profile: Profile): CallForms {
  return profile === 'gl45' ? ['bound', 'named'] : AS_WRITTEN;
}

export function callForms(profile: Profile): CallForms {
  return profile === 'gl45' ? ['bound', 'named', 'detached'] : AS_WRITTEN;
}

export function callFormsAndSampler(profile: Profile): CallForms {
  if (profile === 'gl45') return ['bound', 'named', 'detached', 'sampler'];
  return isEs2(profile) ? AS_WRITTEN : ['bound', 'sampler'];
}

export function hasNamedTwin({ call }: Step): boolean {
  return CALLS[call].named !== undefined;
}

function onSampler(step: Step): Step {
  if (step.call !== 'texParameteri') return step;
  const [, pname, value] = step.args;
  return PARAMETERS.get(enumName(pname))?.samplerState ? gl.samplerParameteri('sampler', pname, value) : step;
}

export function inForm(context: Context, form: CallForm, steps: readonly Step[]): readonly Step[] {
  if (form === 'bound') return steps;
  if (form === 'sampler') {
    // A sampler starts with settings under which a rectangle is incomplete.
    const rectangle = steps.some((step) => step.call === 'sample' && step.args[0] === RECTANGLE);
    const start = rectangle
      ? setSampler({ MIN_FILTER: 'LINEAR', WRAP_S: 'CLAMP_TO_EDGE', WRAP_T: 'CLAMP_TO_EDGE' })
      : [];
    return [gl.bindSampler(0, 'sampler'), ...start, ...steps.map(onSampler)];
  }
  const labels = boundLabels(context, steps);
  return steps.flatMap((step, i) => {
    const [label, call] = [labels[i], CALLS[step.call].named];
    if (!label || !call) return [step];
    // A twin takes the texture where the bound call takes its target, and is otherwise the same.
    const [target, ...rest] = step.args as readonly [Enum, ...unknown[]];
    // No twin names a single face.
    if (FACES.some((face) => face === enumName(target))) return [step];
    const named = { ...step, call, args: [label, ...rest] } as unknown as Step;
    return form === 'named' || step.unchecked
      ? [named]
      : [gl.bindTexture(target, `other ${target}`), named, gl.bindTexture(target, label)];
  });
}
