import { enumName, enumValue } from '../../gl/enums.js';
import { completeProbe, completeRegion } from '../../gl/lookups.js';
import type { StepEncoders } from '../case-encoding.js';

export const BASIC_STEPS: StepEncoders = {
  bufferData: ({ commands }, { args: [target, data] }) => commands.bufferData(enumValue(target), data),
  getExtension: ({ commands }, { args: [name] }, outputs) =>
    (outputs.extension = commands.ask('extension', 'getExtension', name)),
  getError: () => {},
  sample: ({ surface, attachments }, { args: [target, probe] }, outputs) =>
    (outputs.texels = attachments.bindings.atHome(() => surface!.draw(enumName(target), completeProbe(probe)))),
  readTexels: (own, step, outputs) =>
    own.attach(step, outputs, () => (outputs.texels = own.attachments.read(completeRegion(step.args[2])))),
  clearTexels: (own, step, outputs) =>
    own.attach(step, outputs, () => own.attachments.clear(step.args[2].map(enumValue))),
};
