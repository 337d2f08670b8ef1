// The table of calls, and the steps that are made from it.
import type { ArgumentTypes, CallRow, Label, Signature } from './call-row.js';
import type { Enum } from './enums.js';
import type { ImageSource, Pixels } from './pixels.js';
import { ATTACHMENT_CALLS, RENDERING_CALLS, SCISSOR_CALLS } from './rows/attachments.js';
import { COMPRESSED_CALLS } from './rows/compressed.js';
import { COPY_CALLS } from './rows/copies.js';
import { DRAWING_CALLS } from './rows/drawing.js';
import { IMAGE_CALLS } from './rows/images.js';
import { OBJECT_CALLS } from './rows/objects.js';
import { PARAMETER_CALLS } from './rows/parameters.js';
import { SUB_IMAGE_CALLS } from './rows/sub-images.js';
import { READING_CALLS } from './rows/reading.js';
import { TARGET_CALLS } from './rows/targets.js';
import { SOURCE_CALLS } from './rows/sources.js';
import { RENDERBUFFER_CALLS } from './rows/renderbuffers.js';
import { VIEW_CALLS } from './rows/views.js';
import { MULTISAMPLE_CALLS } from './rows/multisample.js';
import { BUFFER_TEXTURE_CALLS } from './rows/buffer-textures.js';
import { ofOneShape } from './shape.js';

export type { ArgumentKind, ArgumentTypes, Label, Signature } from './call-row.js';

const ROWS = {
  ...IMAGE_CALLS,
  ...SUB_IMAGE_CALLS,
  ...TARGET_CALLS,
  ...COPY_CALLS,
  ...PARAMETER_CALLS,
  ...READING_CALLS,
  ...COMPRESSED_CALLS,
  ...SOURCE_CALLS,
  ...OBJECT_CALLS,
  ...ATTACHMENT_CALLS,
  ...RENDERING_CALLS,
  ...SCISSOR_CALLS,
  ...VIEW_CALLS,
  ...RENDERBUFFER_CALLS,
  ...MULTISAMPLE_CALLS,
  ...BUFFER_TEXTURE_CALLS,
  ...DRAWING_CALLS,
};

export type CallName = keyof typeof ROWS;
type Row = CallRow & { named?: CallName };

/** Every step that a case can take. The model, the executor, the case reader and the reports all work from this. */
export const CALLS: Readonly<Record<CallName, Row>> = ofOneShape<CallName, Row>(ROWS);

export const CALL_NAMES = Object.keys(CALLS) as readonly CallName[];

type ArgumentsOf<S extends Signature> = { readonly [I in keyof S]: ArgumentTypes[S[I][1]] };
export type Arguments<C extends CallName> = ArgumentsOf<(typeof ROWS)[C]['args']>;

/** An answer to a query: an enum's name, a number, a colour or an object's label. */
export type Value = string | number | null | readonly number[];

/** An answer written out in a case. Whatever it leaves out, the model supplies. */
export interface Expectation {
  /** Any one of these. */
  error?: readonly Enum[];
  value?: Value;
  atLeast?: number;
  /** RGBA for each lookup or texel, row by row; a single entry stands for all. A null channel is not checked. */
  texels?: readonly (readonly (number | null)[])[];
  /** How far a channel may be from `texels`. */
  within?: number;
}

export interface StepOf<C extends CallName> {
  call: C;
  args: Arguments<C>;
  expect?: Expectation;
  /** Leaves the error flag unread, for a later step to find. */
  unchecked?: boolean;
}
export type Step = { [C in CallName]: StepOf<C> }[CallName];

/** The memory that a call was given to write pixels to, with some on either side, or else the whole pack buffer. */
export interface WrittenMemory {
  /** Without it, every byte was UNDRAWN_BYTE. */
  before?: Uint8Array;
  after: Uint8Array;
  /** Where the caller's pointer lies in them. */
  origin: number;
}

/** What an implementation did in one step. */
export interface Observation {
  /** Every code that getError gave until NO_ERROR. Absent for an unchecked step. */
  errors?: readonly number[];
  value?: Value;
  /** Raw bits of lookups or texels: four words each, or one for a `ubyte` read. */
  words?: ArrayLike<number>;
  memory?: WrittenMemory;
  /** The image could not be attached to a framebuffer. */
  refused?: boolean;
  /** The call wrote to the caller's pixels. */
  modified?: boolean;
  /** The name and message of an exception. */
  thrown?: string;
}

/** Every byte of the probe target starts as this, so a lookup that was never drawn is recognised. */
export const UNDRAWN_BYTE = 0xfb;

/** The arguments that several calls share, by their names in the table. */
export interface NamedArguments {
  target: Enum;
  texture: Label;
  sampler: Label;
  buffer: Label;
  framebuffer: Label;
  count: number;
  level: number;
  levels: number;
  samples: number;
  internalformat: Enum;
  width: number;
  height: number;
  depth: number;
  border: number;
  format: Enum;
  type: Enum;
  imageSize: number;
  pixels: Pixels;
  destination: Pixels;
  texel: Pixels;
  source: ImageSource;
  pname: Enum;
  param: Enum;
}

const PLACES = new Map(CALL_NAMES.map((call) => [call, new Map(CALLS[call].args.map(([name], i) => [name, i]))]));

/** Undefined if the call has no such argument. */
export function argumentOf<N extends keyof NamedArguments>(step: Step, name: N): NamedArguments[N] | undefined {
  const place = PLACES.get(step.call)!.get(name);
  return place === undefined ? undefined : (step.args[place] as NamedArguments[N]);
}

/** A step of another call, from the arguments of the same names and those given. Undefined if it lacks one. */
export function asCall(call: CallName, step: Step, changes: Partial<NamedArguments> = {}): Step | undefined {
  const places = PLACES.get(step.call)!;
  const given: Partial<Record<string, unknown>> = changes;
  const args: unknown[] = CALLS[call].args.map(([name]) =>
    given[name] === undefined ? step.args[places.get(name) ?? -1] : given[name],
  );
  return args.includes(undefined) ? undefined : ({ ...step, call, args } as unknown as Step);
}

/** The step with other values for those of these arguments that it has. */
export function withArguments(step: Step, changes: Partial<NamedArguments>): Step {
  return asCall(step.call, step, changes)!;
}

/** The width, height and depth that a call names, or that its DOM image has. Those that it lacks are 1. */
export function extentOf(step: Step): [width: number, height: number, depth: number] {
  const source = argumentOf(step, 'source');
  return [
    argumentOf(step, 'width') ?? source?.width ?? 1,
    argumentOf(step, 'height') ?? source?.height ?? 1,
    argumentOf(step, 'depth') ?? 1,
  ];
}

const BOUND_TWINS = new Map(CALL_NAMES.map((call) => [CALLS[call].named, call]));

/** The call that takes a target where this one names its texture, if there is one. */
export function boundTwin(call: CallName): CallName | undefined {
  return BOUND_TWINS.get(call);
}

/** The GL name under which a call and its twin that names the texture are both reported. */
export function plainName(call: CallName): string {
  return boundTwin(call) ?? CALLS[call].command ?? call;
}
