import type { Step } from './calls.js';
import type { Profile } from './profiles.js';

export interface Needs {
  profiles?: readonly Profile[];
  /** Without `GL_`. On WebGL they are enabled before the first step. */
  extensions?: readonly string[];
}

/** A case as plain data. */
export interface Case {
  id: string;
  requirements: readonly string[];
  needs?: Needs;
  steps: readonly Step[];
}
