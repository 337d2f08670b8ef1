import { GL, enumName, enumValue } from '../../gl/enums.js';
import { completeProbe, completeRegion } from '../../gl/lookups.js';
import { PIXEL_STORE } from '../../gl/parameters.js';
import { pnameOf } from '../../gl/print.js';
import type { StepEncoders } from '../case-encoding.js';

export const BASIC_STEPS: StepEncoders = {
  pixelStorei: (own, step) => {
    const pname = pnameOf(step);
    own.undo.set(pname, ['pixelStorei', enumValue(step.args[0]), PIXEL_STORE.get(pname)?.initial ?? 0]);
    own.call(step);
  },
  activeTexture: (own, step) => {
    own.undo.set('unit', ['activeTexture', GL.TEXTURE0]);
    own.call(step);
  },
  bindBuffer: (own, step) => {
    own.undo.set(enumName(step.args[0]), ['bindBuffer', enumValue(step.args[0]), own.commands.none]);
    own.call(step);
  },
  enable: (own, step) => {
    own.undo.set(enumName(step.args[0]), ['disable', enumValue(step.args[0])]);
    own.call(step);
  },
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
