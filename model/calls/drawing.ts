// The draw that makes a probe's lookups.
import type { Arguments } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { completeProbe } from '../../gl/lookups.js';
import type { Probe } from '../../gl/lookups.js';
import { programSamplers, sharesUnit } from '../../gl/program-samplers.js';
import { answerProbe, hasWrongSampler, samplerKindFor } from '../sampling/lookup.js';
import type { Prediction, State } from '../state/state.js';
import { OPERATION, Validation } from './validation.js';

export function sample(state: State, [target, request]: Arguments<'sample'>): Prediction {
  const probe = completeProbe(request);
  const program = probe.samplers && programSamplers(enumName(target), { ...probe, unit: probe.unit ?? state.unit });
  const validation = new Validation();
  if (program && sharesUnit(program.all)) return { validation: validation.reject('stage.sampler-types', OPERATION) };
  const answer = (name: string, lookup: Probe): Prediction['texels'] => {
    const sampled = state.sampledTexture(name, lookup.unit);
    const texels = answerProbe(sampled, lookup);
    if (state.context.profile === 'webgl2' && hasWrongSampler(sampled, lookup))
      validation.reject('webgl.lookup.sampler-kind', OPERATION);
    // Whether the kind of sampler is checked against an incomplete texture is left open.
    if (state.context.webgl && (!texels || lookup.sampler !== samplerKindFor(sampled))) validation.mayReject(OPERATION);
    return texels;
  };
  const texels = answer(enumName(target), probe);
  if (program && state.context.webgl)
    for (const one of program.all.toSpliced(program.shown, 1)) answer(one.target, completeProbe(one));
  return { validation, texels: validation.broken ? undefined : texels };
}
