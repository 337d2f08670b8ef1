import type { Arguments, Step, StepOf } from '../../gl/calls.js';
import { GL, enumName, enumValue } from '../../gl/enums.js';
import { BUFFER_BITS } from '../../gl/rows/attachments.js';
import type { QuadCall } from '../../gl/rows/attachments.js';
import type { CaseEncoding, StepEncoders } from '../case-encoding.js';
import type { QuadOutput } from '../glsl/quad.js';

type Attaching = `framebufferTexture${'' | '1D' | '2D' | '3D' | 'Layer'}`;

function attach(own: CaseEncoding, step: StepOf<Attaching> & Step): void {
  own.attachments.bindings.sparingHome(enumValue(step.args[0]), () => own.call(step));
}

const ARRAY_CLASSES = {
  clearBufferfv: 'Float32Array',
  clearBufferiv: 'Int32Array',
  clearBufferuiv: 'Uint32Array',
} as const;

/** WebGL takes a typed array or a list. A colour is given as the one, and a depth or an index as the other. */
function clearBuffer(own: CaseEncoding, step: StepOf<keyof typeof ARRAY_CLASSES> & Step): void {
  const [buffer, drawbuffer, vector] = step.args;
  if (own.commands.native || enumName(buffer) !== 'COLOR') return own.call(step);
  const data = { array: ARRAY_CLASSES[step.call], values: [0, 1, 2, 3].map((i) => enumValue(vector[i] ?? 0)) };
  own.commands.add(step.call, enumValue(buffer), drawbuffer, { kind: 'lent', data, padded: false });
}

function drawQuad(
  { surface }: CaseEncoding,
  output: QuadOutput,
  [x, y, width, height, color, z]: Arguments<QuadCall>,
): void {
  surface!.drawQuad([x, y, width, height], color.map(enumValue), z, output);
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
  clearAttachment: ({ commands, attachments }, { args: [buffer, vector] }) => {
    const [name, values] = [enumName(buffer), vector.map(enumValue)];
    if (name === 'COLOR') return attachments.clear(values);
    const [depth, stencil] = [name.includes('DEPTH'), name.includes('STENCIL')];
    if (depth) commands.add(commands.native ? 'clearDepthf' : 'clearDepth', values[0]!);
    if (stencil) commands.add('clearStencil', values[Number(depth)] ?? 0);
    commands.add('clear', (depth ? BUFFER_BITS.DEPTH : 0) | (stencil ? BUFFER_BITS.STENCIL : 0));
  },
  clearBufferfv: clearBuffer,
  clearBufferiv: clearBuffer,
  clearBufferuiv: clearBuffer,
  drawQuad: (own, { args }) => drawQuad(own, 'float', args),
  drawIntQuad: (own, { args }) => drawQuad(own, 'int', args),
  drawUintQuad: (own, { args }) => drawQuad(own, 'uint', args),
  drawStencilQuad: (own, { args }) => {
    own.commands.add('enable', GL.STENCIL_TEST);
    own.commands.add('stencilFunc', GL.ALWAYS, args[6], 0xff);
    own.commands.add('stencilOp', GL.REPLACE, GL.REPLACE, GL.REPLACE);
    drawQuad(own, 'float', args);
    own.commands.add('disable', GL.STENCIL_TEST);
  },
  checkFramebufferStatus: (own, step, outputs) =>
    (outputs.answer = own.commands.ask('status', step.call, ...own.argumentsOf(step))),
};
