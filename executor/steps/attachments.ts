import type { Step, StepOf } from '../../gl/calls.js';
import { enumValue } from '../../gl/enums.js';
import type { CaseEncoding, StepEncoders } from '../case-encoding.js';

type Attaching = `framebufferTexture${'' | '1D' | '2D' | '3D' | 'Layer'}`;

function attach(own: CaseEncoding, step: StepOf<Attaching> & Step): void {
  own.attachments.bindings.sparingHome(enumValue(step.args[0]), () => own.call(step));
}

export const ATTACHMENT_STEPS: StepEncoders = {
  bindFramebuffer: ({ attachments, objects }, { args: [target, label] }) =>
    attachments.bindings.bind(enumValue(target), label === null ? undefined : objects.framebuffer.obtain(label)),
  deleteFramebuffer: ({ attachments, objects }, { args: [label] }) => {
    const handle = label === null ? undefined : objects.framebuffer.live.get(label);
    objects.framebuffer.remove(label);
    if (handle) attachments.bindings.deleted(handle);
  },
  framebufferTexture: attach,
  framebufferTexture1D: attach,
  framebufferTexture2D: attach,
  framebufferTexture3D: attach,
  framebufferTextureLayer: attach,
  checkFramebufferStatus: (own, step, outputs) =>
    (outputs.answer = own.commands.ask('status', step.call, ...own.argumentsOf(step))),
};
