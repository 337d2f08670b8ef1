// The other ways in which a case's calls can reach a texture.
import { CALLS } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import { CUBE_FACES, enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { PARAMETERS } from '../../gl/parameters.js';
import type { Profile } from '../../gl/profiles.js';
import { boundLabels } from '../../model/calls/bindings.js';
import { Context } from '../../model/context.js';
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
  const turned: Step[] = [];
  steps.forEach((step, i) => {
    const label = labels[i];
    const call = CALLS[step.call].named;
    const target = step.args[0] as Enum;
    // No twin names a single face.
    if (!label || !call || CUBE_FACES.includes(enumName(target))) return turned.push(step);
    // A twin takes the texture where the bound call takes its target, and is otherwise the same.
    const named = { ...step, call, args: (step.args as readonly unknown[]).with(0, label) } as unknown as Step;
    if (form === 'named' || step.unchecked) return turned.push(named);
    return turned.push(gl.bindTexture(target, `other ${target}`), named, gl.bindTexture(target, label));
  });
  return turned;
}
