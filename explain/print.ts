// An explanation as text for a terminal.
import { printable } from '../reports/printable.js';
import { plural } from '../reports/compliance.js';
import { groupBy } from '../results/findings.js';
import type { StepAccount } from './account.js';
import type { Explanation } from './explain.js';
import type { Remark } from './snippet-case.js';

const MOST_LISTED = 40;
/** Of more steps than this, as in a dump of many frames, those that repeat an earlier one are left out. */
const MOST_IN_FULL = 1000;

function list(title: string, entries: readonly string[]): string[] {
  const more = entries.length > MOST_LISTED ? [`and ${entries.length - MOST_LISTED} more`] : [];
  return entries.length === 0
    ? []
    : ['', title, ...[...entries.slice(0, MOST_LISTED), ...more].map((entry) => `  - ${entry}`)];
}

/** The steps to print, each with its index. */
function shownOf(steps: readonly StepAccount[]): [number, StepAccount][] {
  if (steps.length <= MOST_IN_FULL) return [...steps.entries()];
  const seen = new Set<string>();
  return [...steps.entries()].filter(([, { call, allowed, observed, reasons }]) => {
    const before = seen.size;
    return seen.add([call, allowed, observed, ...reasons.map(({ text }) => text)].join('\n')).size > before;
  });
}

/** A rule is spelt out the first time that it is cited, and wherever something is wrong. */
function printSteps(steps: readonly StepAccount[]): string[] {
  const cited = new Set<string>();
  const shown = shownOf(steps);
  const lines = shown.flatMap(([index, { call, place, allowed, observed, reasons, wrong }]) => {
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
  const hidden = steps.length - shown.length;
  return hidden > 0
    ? [...lines, '', `Not shown: ${plural(hidden, 'step')} with the same call and answers as an earlier one.`]
    : lines;
}

function mistakesOf(steps: readonly StepAccount[]): Remark[] {
  return steps.flatMap(({ place, reasons }, index) =>
    reasons
      .filter(({ mistake }) => mistake)
      .map(({ text, cure, requirement }) => ({
        place: `Step ${index + 1}${place && place !== 'added' ? `, ${place}` : ''}`,
        text: [text, cure, requirement && `(${requirement})`].filter(Boolean).join(' '),
      })),
  );
}

/** A mistake that is made in every frame must not crowd the others out of the list. */
function printRemarks(remarks: readonly Remark[]): string[] {
  const groups =
    remarks.length > MOST_LISTED ? groupBy(remarks, ({ text }) => text).values() : remarks.map((one) => [one]);
  return Array.from(groups, (same) => {
    const { place, text } = same[0]!;
    return `${place}${same.length > 1 ? `, and ${plural(same.length - 1, 'later step')}` : ''}: ${text}`;
  });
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
  const mistakes = printRemarks([...unplayed, ...mistakesOf(steps)]);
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
