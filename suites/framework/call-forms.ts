// The other ways in which a case's parameter calls can reach a texture.
import { PARAMETERS } from '../../gl/parameters.js';
import type { Label, Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import type { Variant } from './family.js';
import { gl } from './steps.js';

/**
 * `named` uses glTextureParameteri on the texture while it is bound, and `detached` while another is bound in its
 * place. `sampler` moves sampler state to a sampler object.
 */
export type CallForm = 'bound' | 'named' | 'detached' | 'sampler';

export function callForms(profile: Profile, withSampler = false): CallForm[] {
  const samplers = withSampler && profile !== 'webgl1' && profile !== 'gles2';
  return [
    'bound',
    ...(profile === 'gl45' ? (['named', 'detached'] as const) : []),
    ...(samplers ? (['sampler'] as const) : []),
  ];
}

export function inForm(form: CallForm, steps: readonly Step[]): readonly Step[] {
  if (form === 'bound') return steps;
  const bound = new Map<string, Label>();
  let unit = 'TEXTURE0';
  const rewritten = steps.flatMap((step): Step[] => {
    if (step.call === 'activeTexture') unit = enumName(step.args[0]);
    if (step.call === 'bindTexture') bound.set(`${unit} ${step.args[0]}`, step.args[1]);
    if (step.call !== 'texParameteri') return [step];
    const [target, pname, value] = step.args;
    const label = bound.get(`${unit} ${target}`);
    if (form === 'sampler')
      return [PARAMETERS.get(enumName(pname))?.samplerState ? gl.samplerParameteri('sampler', pname, value) : step];
    if (!label) return [step];
    const named: Step = { ...step, call: 'textureParameteri', args: [label, pname, value] };
    return form === 'named' || step.unchecked
      ? [named]
      : [gl.bindTexture(target, `other ${target}`), named, gl.bindTexture(target, label)];
  });
  return form === 'sampler' ? [gl.bindSampler(0, 'sampler'), ...rewritten] : rewritten;
}

/** The case once for each form. */
export function* throughForms(
  forms: readonly CallForm[],
  { parameters, requirements, extensions, hazardous, large, build }: Variant,
): Iterable<Variant> {
  for (const form of forms) {
    yield {
      parameters: { ...parameters, call: forms.length > 1 ? form : undefined },
      requirements: form === 'sampler' ? [...requirements, 'texparam.sampler.override'] : requirements,
      extensions,
      hazardous,
      large,
      build: (context) => {
        const steps = build(context);
        return typeof steps === 'string' ? steps : inForm(form, steps);
      },
    };
  }
}
