// An explanation as text for a terminal.
import { printable } from '../reports/printable.js';
import type { StepAccount } from './account.js';
import type { Explanation } from './explain.js';

const MOST_LISTED = 40;

function list(title: string, entries: readonly string[]): string[] {
  const more = entries.length > MOST_LISTED ? [`and ${entries.length - MOST_LISTED} more`] : [];
  return entries.length === 0
    ? []
    : ['', title, ...[...entries.slice(0, MOST_LISTED), ...more].map((entry) => `  - ${entry}`)];
}

/** A rule is spelt out the first time that it is cited, and wherever something is wrong. */
function printSteps(steps: readonly StepAccount[]): string[] {
  const cited = new Set<string>();
  return steps.flatMap(({ call, place, allowed, observed, reasons, wrong }, index) => {
    const field = (name: string, text: string | undefined): string[] =>
      text ? [`     ${name.padEnd(9)} ${text}`] : [];
    const why = reasons.flatMap(({ text, rule, cure, mistake }) => {
      const brief = rule !== undefined && cited.has(rule) && !mistake && !wrong;
      if (rule) cited.add(rule);
      return [...field('why:', text), ...field('rule:', brief ? rule.split(': ')[0] : rule), ...field('cure:', cure)];
    });
    return [
      '',
      `${`${index + 1}.`.padEnd(4)} ${call}${place ? `  // ${place}` : ''}`,
      ...field('allowed:', allowed),
      ...field('observed:', wrong ? `${observed}  ✗ not allowed` : observed),
      ...why,
    ];
  });
}

function mistakesOf(steps: readonly StepAccount[]): string[] {
  return steps.flatMap(({ place, reasons }, index) =>
    reasons
      .filter(({ mistake }) => mistake)
      .map(({ text, cure, requirement }) =>
        [
          `Step ${index + 1}${place && place !== 'added' ? `, ${place}` : ''}:`,
          text,
          cure,
          requirement && `(${requirement})`,
        ]
          .filter(Boolean)
          .join(' '),
      ),
  );
}

function verdictOf({ steps, faults, skip, invalid }: Explanation): string[] {
  if (faults.length > 0) return list('The implementation did what the specs do not allow:', faults);
  if (invalid) return ['', `The case is invalid: ${invalid}`];
  if (steps.length === 0) return ['', `The case was not played. It ${skip}.`];
  return [
    '',
    `The implementation did what the specs allow${skip ? `, as far as can be told: a full verdict ${skip}` : ''}.`,
  ];
}

export function printExplanation(explanation: Explanation): string {
  const { subject, where, choice, rules, steps, unplayed, unportable } = explanation;
  const { assumed = [], ignored = [] } = subject.snippet ?? {};
  const mistakes = [...unplayed, ...mistakesOf(steps)];
  // A built-in case makes its mistakes on purpose.
  const title =
    typeof subject.item === 'string' ? 'Mistakes that the case makes on purpose:' : 'Mistakes in the calls:';
  return [
    `${subject.id} on ${where}`,
    ...(choice ? [`${choice}. Choose another with --profile.`] : []),
    ...list('The case checks:', rules),
    ...list('Assumed:', assumed),
    ...list('Ignored:', ignored),
    ...printSteps(steps),
    ...(mistakes.length > 0 || steps.length === 0
      ? list(title, mistakes)
      : ['', `No mistake in the calls shows on this implementation.`]),
    ...list('Other implementations may differ:', unportable),
    ...verdictOf(explanation),
  ]
    .map(printable)
    .join('\n');
}
