import type { Step, StepOf } from '../../gl/calls.js';
import { GL, enumValue } from '../../gl/enums.js';
import type { CaseEncoding, StepEncoders } from '../case-encoding.js';

const UNBIND: Step = { call: 'bindRenderbuffer', args: ['RENDERBUFFER', null] };

/** The executor's own renderbuffer may be bound until a case's first call on one, and must not get its storage. */
function apartFromSurface(own: CaseEncoding, step: Step): void {
  if (!own.undo.has('renderbuffer')) own.call(UNBIND);
  own.undo.set('renderbuffer', UNBIND);
  own.call(step);
}

/** The target of each end says which kind of object its label stands for. */
function copy(own: CaseEncoding, step: StepOf<'copyImageSubData' | 'copyImageSubDataNV'> & Step): void {
  const args = own.argumentsOf(step);
  for (const [name, target] of [
    [0, 1],
    [6, 7],
  ] as const)
    if (enumValue(step.args[target]) === GL.RENDERBUFFER) args[name] = own.objects.renderbuffer.nameOf(step.args[name]);
  own.commands.add(step.call, ...args);
}

export const RENDERBUFFER_STEPS: StepEncoders = {
  bindRenderbuffer: apartFromSurface,
  renderbufferStorage: apartFromSurface,
  renderbufferStorageMultisample: apartFromSurface,
  copyImageSubData: copy,
  copyImageSubDataNV: copy,
};
