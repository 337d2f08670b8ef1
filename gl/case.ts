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
  /** It needs so much memory that an implementation may decline it with OUT_OF_MEMORY. */
  large?: boolean;
  steps: readonly Step[];
}
