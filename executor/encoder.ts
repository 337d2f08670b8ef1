// Turns the steps of cases into commands, from the table of calls.
import { CALLS, argumentOf } from '../gl/calls.js';
import type { ArgumentKind, ArgumentTypes, CallName, Step, StepOf } from '../gl/calls.js';
import { GL, enumName, enumValue } from '../gl/enums.js';
import type { Enum } from '../gl/enums.js';
import { completeProbe, completeRegion } from '../gl/lookups.js';
import { PIXEL_STORE, answerKindOf } from '../gl/parameters.js';
import { isArray } from '../gl/pixels.js';
import { pnameOf } from '../gl/print.js';
import { prototypeOf } from '../gl/prototypes.js';
import { Attachments } from './attachments.js';
import { CaseObjects } from './case-objects.js';
import type { Argument, Block, Words } from './commands.js';
import type { Commands } from './idioms.js';
import type { Outputs } from './outputs.js';
import type { ProbeSurface } from './probe-surface.js';
import type { Script } from './session.js';

/**
 * `careful` reads every error after every call, and `stepwise` also finishes each draw before the next step. `brisk`
 * is for where a read is a round trip: it reads one error after a call that may fail, and none between those that may not.
 */
export type Pace = 'careful' | 'stepwise' | 'brisk';

function readsAfter({ steps, certain = [] }: Script, index: number, pace: Pace): Block['reads'] {
  const step = steps[index]!;
  if (step.unchecked) return 'none';
  if (pace !== 'brisk' || CALLS[step.call].attaches) return 'all';
  if (certain[index]) return certain[index + 1] ? 'none' : 'all';
  return index === steps.length - 1 ? 'all' : 'one';
}

const WORD_TYPES: Record<string, Words['type']> = { 'const GLint *': 'int', 'const GLuint *': 'uint' };

/** The state of one case as it is encoded. */
class CaseEncoding {
  readonly objects: Record<'texture' | 'sampler' | 'buffer', CaseObjects>;
  /** The commands that put back what the case has set, by what they set. */
  readonly undo = new Map<string, [call: string, ...args: Argument[]]>();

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
    };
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
    outputs.status =
      label === null ? null : this.attachments.with(enumValue(target), this.objects.texture.obtain(label), level, use);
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
  buffer: (args, label, { objects }) => args.push(objects.buffer.obtain(label)),
  pixels: (args, pixels, { commands }) => {
    args.push(isArray(pixels) ? { kind: 'lent', data: pixels, padded: commands.native } : pixels && pixels.offset);
    if (isArray(pixels) && pixels.srcOffset !== undefined) args.push(pixels.srcOffset);
  },
  array: (args, data) => args.push({ kind: 'lent', data, padded: false }),
  source: (args, source) => args.push({ kind: 'image', source }),
  probe: () => {},
  region: () => {},
};

/** The steps that are more than their row's one command. */
const STEPS: { [C in CallName]?: (own: CaseEncoding, step: StepOf<C> & Step, outputs: Outputs) => void } = {
  texImage2DFromSource: (own, step) => {
    const { part } = step.args[5];
    own.commands.add('texImage2D', ...own.argumentsOf(step).toSpliced(3, 0, ...(part ? [...part, 0] : [])));
  },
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
  genTexture: ({ objects }, { args: [label] }) => objects.texture.obtain(label),
  createTextures: ({ objects }, { args: [target, label] }) =>
    label !== null && objects.texture.create(label, enumValue(target)),
  deleteTexture: ({ objects, attachments }, { args: [label] }) => {
    attachments.detach();
    objects.texture.remove(label);
  },
  deleteSampler: ({ objects }, { args: [label] }) => objects.sampler.remove(label),
  bufferData: ({ commands }, { args: [target, data] }) => commands.bufferData(enumValue(target), data),
  getExtension: ({ commands }, { args: [name] }, outputs) =>
    (outputs.extension = commands.ask('extension', 'getExtension', name)),
  getError: () => {},
  sample: ({ surface }, { args: [target, probe] }, outputs) =>
    (outputs.texels = surface!.draw(enumName(target), completeProbe(probe))),
  readTexels: (own, step, outputs) =>
    own.attach(step, outputs, () => (outputs.texels = own.attachments.read(completeRegion(step.args[2])))),
  clearTexels: (own, step, outputs) =>
    own.attach(step, outputs, () => own.attachments.clear(step.args[2].map(enumValue))),
};

function query(own: CaseEncoding, step: Step, outputs: Outputs): void {
  const kind = answerKindOf(enumName(argumentOf(step, 'pname')!));
  const float = kind === 'float' || kind === 'color';
  outputs.answer = own.commands.query(step.call, own.argumentsOf(step), float, kind === 'color' ? 4 : 1);
  if (kind === 'binding') outputs.objects = new Map(own.objects.texture.live);
}

/** Encodes the cases of one context. Without a `surface`, none of them may draw. */
export class Encoder {
  private readonly attachments: Attachments;

  constructor(
    private readonly commands: Commands,
    private readonly surface: ProbeSurface | undefined,
  ) {
    this.attachments = new Attachments(commands, surface?.framebuffer ?? commands.none);
  }

  /** Adds a script's commands, and those that put the context back as it was. Gives the outputs of each step. */
  encode(script: Script, index: number, pace: Pace): Outputs[] {
    const { commands, surface } = this;
    const own = new CaseEncoding(commands, surface, this.attachments, script);
    surface?.forget();
    const all = script.steps.map((step, i) => {
      const { effect } = CALLS[step.call];
      if (step.call === 'sample' && !surface!.hasRoom(completeProbe(step.args[1]))) this.flush('none');
      // If a bind is refused, later calls reach texture 0.
      const block = commands.begin(readsAfter(script, i, pace), index, i, effect === 'bind' && commands.native);
      const outputs: Outputs = { block };
      const special = STEPS[step.call] as ((own: CaseEncoding, step: Step, outputs: Outputs) => void) | undefined;
      if (special) special(own, step, outputs);
      else if (effect === 'query') query(own, step, outputs);
      else own.call(step);
      if (pace === 'stepwise' && step.call === 'sample') surface!.flush();
      return outputs;
    });
    // Putting back a setting that was refused is refused too.
    const doubtful = script.steps.some(({ call }, i) => CALLS[call].effect === 'store' && !script.certain?.[i]);
    commands.begin(pace !== 'brisk' || doubtful ? 'all' : 'none', index);
    for (const [call, ...args] of own.undo.values()) commands.add(call, ...args);
    this.attachments.detach();
    for (const objects of Object.values(own.objects)) objects.removeAll();
    return all;
  }

  /** Reads back the probes that have been drawn. */
  flush(reads: Block['reads'] = 'all'): void {
    this.commands.begin(reads);
    this.surface?.flush();
  }
}
