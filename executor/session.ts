// What passes between the judge and whatever plays cases on an implementation.
import type { Label, Observation, Step } from '../gl/calls.js';
import type { Implementation } from '../gl/profiles.js';

/** The pack state that differs from the initial one. */
export interface Packing {
  settings: readonly (readonly [pname: string, value: number])[];
  buffer?: { label: string; size: number };
}

/** The steps of one case, ready to play. */
export interface Script {
  steps: readonly Step[];
  /** WebGL extensions to enable first. No other may be on. */
  extensions: readonly string[];
  /** For each step, whether it can only succeed. A hint for saving round trips, with no bearing on what is observed. */
  certain?: readonly boolean[];
  /** By the index of each step that attaches an image: the texture that is then bound to its target. */
  attached?: Readonly<Record<number, Label>>;
  /** By the index of each step that looks at texels, if it finds any. */
  packing?: Readonly<Record<number, Packing>>;
  /** Play it in a context that nothing has used. */
  fresh?: boolean;
  /** It changes what cannot be put back, so no other may follow it in the same context. */
  disposable?: boolean;
  /** It may use up the implementation's memory. */
  large?: boolean;
}

/** An observation for each step, or why the steps cannot be played. `spent` asks for a new process. */
export type Playback = { observations: Observation[]; spent?: boolean } | { unplayable: string };

/** Tells the engine where a crash or a hang happens. */
export interface Trace {
  /** Called with the index of each script as it begins. */
  onProgram?: (index: number) => void;
  /** When given, each step is finished before the next begins. */
  onStep?: (index: number) => void;
  /** When given, it gets the implementation's debug messages and warnings, as they come. */
  onMessage?: (text: string) => void;
}

/** One implementation, open on one profile. */
export interface Session {
  implementation: Implementation;
  /** Rejects if the implementation died or lost its context. */
  play(scripts: readonly Script[], trace?: Trace): Promise<Playback[]>;
  /** Gets going again after `play` has rejected, where that is quicker than a new process. */
  recover?(): Promise<void>;
  close(): Promise<void>;
}
