import type { CaseResult, Run } from '../results/schema.js';
import { SUITE_VERSION } from '../engine/version.js';
import { findingsOf, variablesOf } from '../reports/describe.js';
import { codeBlock, inline } from '../reports/markdown.js';

/** `run` holds the one case that the reproducer plays, and `howToRun` is the command or the file to open. */
export function bugReport(run: Run, result: CaseResult, howToRun: string): string {
  const [view] = findingsOf(run);
  const { vendor, renderer, version } = run.implementation;
  const { calls = [], allowed = '', observed = '', driverMessages = [] } = view?.finding.example ?? {};
  const blocks = [
    `# ${inline(view?.title ?? `${result.id} passes on this implementation`)}`,
    '## Implementation',
    Object.entries({ Vendor: vendor, Renderer: renderer, Version: version, Profile: run.profile })
      .map(([name, value]) => `- ${name}: ${inline(value)}`)
      .join('\n'),
    ...(view
      ? ['## Calls', codeBlock(calls), '## Expected', codeBlock([allowed]), '## Observed', codeBlock([observed])]
      : []),
    ...(driverMessages.length > 0 ? ['## What the driver said', codeBlock(driverMessages)] : []),
    ...(view?.requirement
      ? [
          '## Specification',
          `${inline(view.requirement.behaviour)}: ${inline(view.requirement.answer)}.`,
          view.citations.map(({ text, url }) => `- [${text}](${url})`).join('\n'),
        ]
      : []),
    '## To reproduce',
    'The attached program needs nothing but the implementation. It prints expected against observed, and ends with PASS or FAIL.',
    codeBlock([...variablesOf(run).map((variable) => `export ${variable}`), howToRun]),
    `Found with texproof ${SUITE_VERSION}, case ${inline(result.id)}.`,
  ];
  return `${blocks.join('\n\n')}\n`;
}
