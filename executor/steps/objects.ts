import { CALLS, argumentOf } from '../../gl/calls.js';
import type { Label, Step } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import { countedLabels, isStale, listOf, stale } from '../../gl/labels.js';
import { byteLength } from '../../gl/pixels.js';
import { isTargetName } from '../../gl/targets.js';
import type { CaseEncoding, StepEncoders } from '../case-encoding.js';
import type { CaseObjects } from '../case-objects.js';
import type { Outputs } from '../outputs.js';

function createAll(own: CaseEncoding, step: Step): void {
  if (listOf(step) === null) return own.call(step);
  const [target, count] = [argumentOf(step, 'target'), argumentOf(step, 'count')!];
  const labels = target === undefined || isTargetName(enumName(target)) ? countedLabels(step) : [];
  const args = target === undefined ? [count] : [enumValue(target), count];
  own.objectsOf(step.call).createAll(CALLS[step.call].command ?? step.call, args, count, labels);
}

function deleteAll(own: CaseEncoding, step: Step): void {
  own.attachments.detach();
  own.call(step);
  for (const label of countedLabels(step)) own.objectsOf(step.call).release(label);
}

/** The name for a label that may have no object, in a form that WebGL takes too. */
function nameFor(objects: CaseObjects, label: Label): ReturnType<CaseObjects['nameOf']> {
  return objects.nameOf(label === null || isStale(label) || objects.live.has(label) ? label : stale(label));
}

function deleteOne({ commands }: CaseEncoding, objects: CaseObjects, label: Label): void {
  commands.delete(objects.kind, nameFor(objects, label));
  objects.release(label);
}

function isObject(own: CaseEncoding, step: Step, outputs: Outputs): void {
  outputs.answer = own.commands.ask('answer', step.call, nameFor(own.objectsOf(step.call), step.args[0] as Label));
}

export const OBJECT_STEPS: StepEncoders = {
  genTexture: ({ objects }, { args: [label] }) => objects.texture.obtain(label),
  genSampler: ({ objects }, { args: [label] }) => objects.sampler.obtain(label),
  createTextures: ({ objects, commands }, { args: [target, label] }) => {
    if (label !== null && isTargetName(enumName(target))) objects.texture.create(label, enumValue(target));
    else if (label !== null) commands.create('Texture', undefined, enumValue(target));
  },
  genTextures: createAll,
  createTextureList: createAll,
  genSamplers: createAll,
  createSamplers: createAll,

  isTexture: isObject,
  isSampler: isObject,
  bindTexture: (own, step) => {
    const label = step.args[1];
    if (own.commands.native && !own.commands.desktop && isStale(label)) own.objects.texture.adopt(label!);
    own.call(step);
  },
  bindTextureUnit: ({ commands, objects }, { args: [unit, label] }) =>
    commands.add('bindTextureUnit', unit, objects.texture.nameOf(label)),

  deleteTexture: (own, { args: [label] }) => {
    own.attachments.detach();
    deleteOne(own, own.objects.texture, label);
  },
  deleteSampler: (own, { args: [label] }) => deleteOne(own, own.objects.sampler, label),
  deleteBuffer: (own, { args: [label] }) => deleteOne(own, own.objects.buffer, label),
  deleteTextures: deleteAll,
  deleteSamplers: deleteAll,

  bufferSubData: ({ commands }, { args: [target, offset, data] }) => {
    const size = commands.native ? [byteLength(data)] : [];
    commands.add('bufferSubData', enumValue(target), offset, ...size, { kind: 'lent', data, padded: false });
  },
};
