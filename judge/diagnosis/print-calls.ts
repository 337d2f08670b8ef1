import { errorName } from '../../gl/enums.js';
import { printStep } from '../../gl/print.js';
import type { Context } from '../../model/context.js';
import { gl } from '../../suites/framework/steps.js';
import { resolve } from '../prepare.js';
import type { Trial } from './minimise.js';
import { survey } from './survey.js';

const FIRST_CALLS = 12;
const LAST_CALLS = 24;

/** The calls as a person would make them, with the error of each one before the last that must be rejected. */
export function printCalls(base: Context, { steps, needs }: Pick<Trial, 'steps' | 'needs'>): string[] {
  if (steps.length === 0) return [];
  const extensions = base.webgl ? (needs?.extensions ?? []) : [];
  const context = base.enabling(extensions);
  const { notes } = survey(context, resolve(context, steps).steps.slice(0, steps.length));
  const lines = notes.map(({ step, rejection }, i) => {
    const error =
      rejection && i < notes.length - 1
        ? `${rejection.map(errorName).join(' or ')}${step.unchecked ? ', not read' : ''}`
        : '';
    return `${printStep(step)}${error && ` // ${error}`}`;
  });
  const hidden = lines.length - FIRST_CALLS - LAST_CALLS;
  return [
    ...extensions.map((name) => printStep(gl.getExtension(name))),
    ...(hidden > 1 ? lines.toSpliced(FIRST_CALLS, hidden, `// … ${hidden} more calls`) : lines),
  ];
}
