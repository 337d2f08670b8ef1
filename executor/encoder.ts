// Turns the steps of cases into commands, from the table of calls.
import { CALLS, argumentOf } from '../gl/calls.js';
import type { Step } from '../gl/calls.js';
import { enumName } from '../gl/enums.js';
import { boundKindOf } from '../gl/labels.js';
import { pnameOf } from '../gl/print.js';
import { resetOf } from '../gl/resets.js';
import { answerKindOf } from '../gl/parameters.js';
import type { AnswerKind } from '../gl/parameters.js';
import { Attachments } from './attachments.js';
import { CaseEncoding } from './case-encoding.js';
import type { StepEncoders } from './case-encoding.js';
import type { Block } from './commands.js';
import { FramebufferBindings } from './framebuffer-bindings.js';
import type { Commands } from './idioms.js';
import type { Outputs } from './outputs.js';
import { probesOf } from './probe-surface.js';
import type { ProbeSurface } from './probe-surface.js';
import type { Script } from './session.js';
import { ATTACHMENT_STEPS } from './steps/attachments.js';
import { BASIC_STEPS } from './steps/basic.js';
import { packPixels, withoutPacking } from './steps/reading.js';
import { COMPRESSED_STEPS } from './steps/compressed.js';
import { PARAMETER_STEPS } from './steps/parameters.js';
import { SOURCE_STEPS } from './steps/sources.js';
import { RENDERBUFFER_STEPS } from './steps/renderbuffers.js';
import { MULTISAMPLE_STEPS } from './steps/multisample.js';
import { BUFFER_TEXTURE_STEPS } from './steps/buffer-textures.js';
import { OBJECT_STEPS } from './steps/objects.js';

const STEPS: StepEncoders = {
  ...COMPRESSED_STEPS,
  ...SOURCE_STEPS,
  ...PARAMETER_STEPS,
  ...BASIC_STEPS,
  ...ATTACHMENT_STEPS,
  ...OBJECT_STEPS,
  ...BUFFER_TEXTURE_STEPS,
  ...MULTISAMPLE_STEPS,
  ...RENDERBUFFER_STEPS,
};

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

/** A list gets room for twice as many compressed formats as the registry has. */
const ANSWER_WORDS: Partial<Record<AnswerKind, number>> = { color: 4, list: 256 };

function query(own: CaseEncoding, step: Step, outputs: Outputs): void {
  const kind = answerKindOf(enumName(argumentOf(step, 'pname')!));
  const float = kind === 'float' || kind === 'color';
  outputs.answer = own.commands.query(step.call, own.argumentsOf(step), float, ANSWER_WORDS[kind] ?? 1);
  outputs.list = kind === 'list';
  if (kind === 'binding') outputs.objects = new Map(own.objects[boundKindOf(pnameOf(step))].live);
}

/** Encodes the cases of one context. Without a `surface`, none of them may draw. */
export class Encoder {
  private readonly attachments: Attachments;

  constructor(
    private readonly commands: Commands,
    private readonly surface: ProbeSurface | undefined,
  ) {
    this.attachments = new Attachments(
      commands,
      new FramebufferBindings(commands, surface?.framebuffer ?? commands.none),
    );
  }

  /** Adds a script's commands, and those that put the context back as it was. Gives the outputs of each step. */
  encode(script: Script, index: number, pace: Pace): Outputs[] {
    const { commands, surface } = this;
    const own = new CaseEncoding(commands, surface, this.attachments, script);
    surface?.forget();
    const probes = probesOf(script.steps);
    if (surface?.lacksFor(probes)) {
      commands.begin('all', index);
      surface.equip();
    }
    // A readback between two draws of one case could make a driver notice a change that it would have missed.
    const crowded = surface?.hasRoom(probes) === false;
    if (crowded) this.flush('none');
    const all = script.steps.map((step, i) => {
      const { effect, footprint } = CALLS[step.call];
      const packing = footprint.client === 'packed' ? undefined : script.packing?.[i];
      const full = crowded && !surface.hasRoom(probesOf([step]));
      if (full && !packing) this.flush('none');
      // If a bind is refused, later calls reach texture 0.
      const block = commands.begin(readsAfter(script, i, pace), index, i, effect === 'bind' && commands.native);
      const outputs: Outputs = { block };
      const reset = resetOf(step);
      if (reset) own.undo.set(...reset);
      const special = STEPS[step.call] as ((own: CaseEncoding, step: Step, outputs: Outputs) => void) | undefined;
      const add = (): void => {
        if (full && packing) this.readProbes();
        if (special) special(own, step, outputs);
        else if (footprint.client === 'packed') packPixels(own, step, outputs);
        else if (effect === 'query') query(own, step, outputs);
        else own.call(step);
        if (pace === 'stepwise' && step.call === 'sample') this.readProbes();
      };
      if (packing) withoutPacking(own, packing, add);
      else add();
      return outputs;
    });
    // Putting back a setting that was refused is refused too.
    const doubtful = script.steps.some(({ call }, i) => CALLS[call].effect === 'store' && !script.certain?.[i]);
    commands.begin(pace !== 'brisk' || doubtful ? 'all' : 'none', index);
    for (const step of own.undo.values()) own.call(step);
    this.attachments.bindings.reset();
    this.attachments.detach();
    for (const objects of Object.values(own.objects)) objects.removeAll();
    return all;
  }

  /** Reads back the probes that have been drawn. */
  flush(reads: Block['reads'] = 'all'): void {
    this.commands.begin(reads);
    this.readProbes();
  }

  private readProbes(): void {
    this.attachments.bindings.atHome(() => this.surface?.flush());
  }
}
