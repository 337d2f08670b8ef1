// What the model knows of each step of a failing case, as minimising needs it.
import { CALLS, argumentOf } from '../../gl/calls.js';
import type { Label, Step } from '../../gl/calls.js';
import { bindingOf, enumName, enumValue } from '../../gl/enums.js';
import { pnameOf } from '../../gl/print.js';
import { textureOf } from '../../model/calls/bindings.js';
import type { Context } from '../../model/context.js';
import type { UnpackState } from '../../model/formats/unpack.js';
import type { State } from '../../model/state/state.js';
import { Replay } from '../replay.js';

export type Steps = readonly Step[];

export interface Note {
  step: Step;
  /** The texture that it reaches, and the target to which that belongs. */
  label: Label | undefined;
  binding: string | undefined;
  /** The errors that it must give, if it must be rejected. */
  rejection: readonly number[] | undefined;
  /** The rule by which it must. */
  broken?: string;
  unpack: Partial<UnpackState>;
}

export interface Survey {
  context: Context;
  steps: Steps;
  notes: readonly Note[];
  /** The step that fails, which is the last. */
  last: Note;
  /** As the last step begins. */
  state: State;
}

export function survey(context: Context, steps: Steps): Survey {
  const replay = new Replay(context);
  let unpack: Partial<UnpackState> = {};
  const notes = steps.map((step, i): Note => {
    const { effect } = CALLS[step.call];
    const texture = textureOf(replay.state, step);
    const target = argumentOf(step, 'target');
    const aboutTexture = effect !== 'fill' && !argumentOf(step, 'buffer') && step.call !== 'bindBuffer';
    const binding = texture?.target ?? (target !== undefined && aboutTexture ? bindingOf(enumName(target)) : undefined);
    const note: Note = { step, label: texture?.label, binding, rejection: undefined, unpack };
    // Answering a lookup is slow, and only one among several samplers can be a call that every API rejects.
    if (step.call === 'sample' && !step.args[1].samplers) return note;
    const { validation } = replay.predict(step);
    if (validation.broken) [note.rejection, note.broken] = [validation.allowed, validation.broken];
    else if (effect === 'store') unpack = { ...unpack, [pnameOf(step)]: enumValue(argumentOf(step, 'param')!) };
    if (i < steps.length - 1) replay.advance();
    return note;
  });
  return { context, steps, notes, last: notes.at(-1)!, state: replay.state };
}

/** The case with each step replaced by any number of others. Undefined leaves a step as it is. */
export function rewrite({ notes }: Survey, change: (note: Note) => Step | Steps | undefined): Steps {
  return notes.flatMap((note) => change(note) ?? note.step);
}

/** The case without some of the steps before its last. */
export function without(surveyed: Survey, drop: (note: Note) => boolean): Steps {
  return rewrite(surveyed, (note) => (note !== surveyed.last && drop(note) ? [] : undefined));
}
