// Only an error's message leaves a page, so the message has to say when the fault is our own.
import { HarnessError } from '../../executor/harness-error.js';
import { isSlip, messageOf } from '../runner.js';

const MARK = 'texproof-fault:';

export function throwFromPage(error: unknown): never {
  const reason = error instanceof HarnessError ? error.message : isSlip(error) && `${String(error)}\n${error.stack}`;
  throw reason ? new Error(MARK + encodeURIComponent(JSON.stringify(reason))) : error;
}

export function rethrowFromPage(error: unknown): never {
  const reason = new RegExp(`${MARK}(\\S*%22)`).exec(messageOf(error))?.[1];
  throw reason ? new HarnessError(JSON.parse(decodeURIComponent(reason)) as string) : error;
}
