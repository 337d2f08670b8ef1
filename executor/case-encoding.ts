// The state of one case as it is encoded, and how each kind of argument is.
import { CALLS } from '../gl/calls.js';
import type { ArgumentKind, ArgumentTypes, CallName, Step, StepOf } from '../gl/calls.js';
import { enumValue } from '../gl/enums.js';
import type { Enum } from '../gl/enums.js';
import { isArray } from '../gl/pixels.js';
import { prototypeOf } from '../gl/prototypes.js';
import type { Attachments } from './attachments.js';
import { CaseObjects } from './case-objects.js';
import type { Argument, Word, Words } from './commands.js';
import type { Commands } from './idioms.js';
import type { Outputs } from './outputs.js';
import type { ProbeSurface } from './probe-surface.js';
import type { Script } from './session.js';

/** How to encode the steps that are more than their row's one command. */
export type StepEncoders = { [C in CallName]?: (own: CaseEncoding, step: StepOf<C> & Step, outputs: Outputs) => void };

const WORD_TYPES: Record<string, Words['type']> = { 'const GLint *': 'int', 'const GLuint *': 'uint' };

export class CaseEncoding {
  readonly objects: Record<'texture' | 'sampler' | 'buffer' | 'framebuffer' | 'renderbuffer', CaseObjects>;
  /** The steps that put back what the case has set, by what they set. */
  readonly undo = new Map<string, Step>();

  constructor(
    readonly commands: Commands,
    readonly surface: ProbeSurface | undefined,
    readonly attachments: Attachments,
    readonly script: Script,
  ) {
    this.objects = {
      texture: new CaseObjects(commands, 'Texture'),
      sampler: new CaseObjects(commands, 'Sampler'),
      buffer: new CaseObjects(commands, 'Buffer'),
      framebuffer: new CaseObjects(commands, 'Framebuffer'),
      renderbuffer: new CaseObjects(commands, 'Renderbuffer'),
    };
  }

  /** The textures or the samplers, whichever a call on names is about. */
  objectsOf(call: CallName): CaseObjects {
    return call.includes('Sampler') ? this.objects.sampler : this.objects.texture;
  }

  argumentsOf(step: Step): Argument[] {
    const args: Argument[] = [];
    const signature = CALLS[step.call].args;
    for (let i = 0; i < signature.length; i++)
      (ARGUMENTS[signature[i]![1]] as ArgumentEncoder<ArgumentKind>)(args, step.args[i]!, this, step.call);
    return args;
  }

  /** Encodes a step as the one command that its row names. */
  call(step: Step): void {
    this.commands.add(CALLS[step.call].command ?? step.call, ...this.argumentsOf(step));
  }

  attach(step: StepOf<'readTexels' | 'clearTexels'>, outputs: Outputs, use: () => void): void {
    const label = this.script.attached?.[outputs.block.step!] ?? null;
    const [target, level] = step.args;
    const layer = 'length' in step.args[2] ? undefined : step.args[2].layer;
    const image = { target: enumValue(target), texture: this.objects.texture.obtain(label), level, layer };
    outputs.status = label === null ? null : this.attachments.with(image, use);
  }
}

type ArgumentEncoder<K extends ArgumentKind> = (
  args: Argument[],
  value: ArgumentTypes[K],
  own: CaseEncoding,
  call: CallName,
) => void;

function asNumber(args: Argument[], value: Enum): void {
  args.push(enumValue(value));
}

const ARGUMENTS: { [K in ArgumentKind]: ArgumentEncoder<K> } = {
  enum: asNumber,
  int: asNumber,
  float: asNumber,
  param: asNumber,
  text: (args, text) => args.push(text),
  vector: (args, values, _, call) => {
    const type = WORD_TYPES[prototypeOf(call).parameters[args.length]!] ?? 'float';
    args.push({ kind: 'words', type, values: [0, 1, 2, 3].map((i) => enumValue(values[i] ?? 0)) });
  },
  // A call that names its texture must not create it.
  texture: (args, label, { objects }, call) =>
    args.push(CALLS[call].effect === 'bind' ? objects.texture.obtain(label) : objects.texture.nameOf(label)),
  sampler: (args, label, { objects }) => args.push(objects.sampler.obtain(label)),
  buffer: (args, label, { objects }, call) =>
    args.push(call === 'bindBuffer' ? objects.buffer.obtain(label) : objects.buffer.nameOf(label)),
  renderbuffer: (args, label, { objects }) => args.push(objects.renderbuffer.obtain(label)),
  framebuffer: (args, label, { objects }) => args.push(objects.framebuffer.nameOf(label)),
  labels: (args, labels, own, call) => {
    // C has no empty list.
    const names = (labels?.length ? labels : [null]).map((label) => own.objectsOf(call).nameOf(label) as Word | number);
    args.push(labels && { kind: 'names', names });
  },
  pixels: (args, pixels, { commands }) => {
    args.push(isArray(pixels) ? { kind: 'lent', data: pixels, padded: commands.native } : pixels && pixels.offset);
    if (isArray(pixels) && pixels.srcOffset !== undefined) args.push(pixels.srcOffset);
  },
  array: (args, data) => args.push({ kind: 'lent', data, padded: false }),
  source: (args, source) => args.push({ kind: 'image', source }),
  probe: () => {},
  region: () => {},
};
