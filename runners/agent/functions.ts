// The GL functions that an agent can call.
import PROTOTYPES from '../../gl/prototypes.json' with { type: 'json' };
import { prototypeOf } from '../../gl/prototypes.js';
import { signatureOf } from '../egl/signatures.js';

export interface AgentFunction {
  index: number;
  /** The letters of its result and its parameters. */
  signature: string;
}

/** Types that no command can hold a value of. */
const UNSUPPORTED = /GLsync|PROC|64|short|GLu?byte$|void \*(const)?\*/;

function isPlayable(call: string): boolean {
  const { result, parameters } = prototypeOf(call);
  return result !== 'void *' && ![result, ...parameters].some((type) => UNSUPPORTED.test(type));
}

export const FUNCTIONS: ReadonlyMap<string, AgentFunction> = new Map(
  Object.keys(PROTOTYPES)
    .filter(isPlayable)
    .map((call, index) => [call, { index, signature: signatureOf(call) }]),
);
