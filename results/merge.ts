import { UsageError } from './errors.js';
import { assemble, draftsOf, groupBy } from './findings.js';
import { deviceOf, differenceBetween } from './identity.js';
import type { Results, Run } from './schema.js';
import { standingsOf } from './standings.js';
import { compareText } from './status.js';

interface Part {
  file: string;
  run: Run;
}

function nameOf({ runner, profile, implementation: { renderer, version } }: Run): string {
  return `${runner} ${profile} on ${renderer} (${version})`;
}

/** Shards come from machines that are alike, and may differ in what a baseline also overlooks. */
function keyOf(run: Run): string {
  const { renderer, version } = run.implementation;
  const sharded = (run.selection.shard?.count ?? 1) > 1;
  return JSON.stringify([run.runner, run.profile, sharded ? deviceOf(renderer) : renderer, version]);
}

function unlike(first: Part, other: Part): UsageError | undefined {
  const [a, b] = [first.run.implementation, other.run.implementation];
  const difference = differenceBetween(
    a,
    deviceOf(a.renderer) === deviceOf(b.renderer) ? { ...b, renderer: a.renderer } : b,
  );
  return difference
    ? new UsageError(
        `${first.file} and ${other.file} hold shards of ${first.run.runner} ${first.run.profile} from different implementations: ${difference}`,
      )
    : undefined;
}

function checkShards(parts: readonly Part[], all: readonly Part[]): void {
  const [first] = parts as [Part];
  const name = nameOf(first.run);
  const scopeOf = ({ run }: Part): string =>
    JSON.stringify({ ...run.selection, shard: run.selection.shard?.count ?? 1 });
  const stranger = parts.find((part) => scopeOf(part) !== scopeOf(first));
  if (stranger)
    throw new UsageError(
      `${first.file} and ${stranger.file} both have ${name}, with different selections or numbers of shards`,
    );
  const count = first.run.selection.shard?.count ?? 1;
  const byIndex = groupBy(parts, ({ run }) => String(run.selection.shard?.index ?? 1));
  for (const [index, same] of byIndex) {
    if (same.length > 1)
      throw new UsageError(
        `${count > 1 ? `shard ${index}/${count} of ` : ''}${name} is repeated: in ${same[0]!.file} and ${same[1]!.file}`,
      );
  }
  for (let index = 1; index <= count; index++) {
    const elsewhere = all.find(
      ({ run }) =>
        run.runner === first.run.runner && run.profile === first.run.profile && run.selection.shard?.index === index,
    );
    const part = byIndex.get(String(index))?.[0];
    const error = (part ?? elsewhere) && unlike(first, (part ?? elsewhere)!);
    if (error) throw error;
    if (!part) throw new UsageError(`shard ${index}/${count} of ${name} is missing`);
  }
}

function join(runs: readonly Run[]): Run {
  const cases = runs.flatMap((run) => run.cases).toSorted((a, b) => compareText(a.id, b.id));
  const findings = assemble(runs.flatMap((run) => draftsOf(run.findings, run.cases)));
  const [first] = runs as [Run];
  const machines = [...new Set(runs.flatMap((run) => run.machines ?? []))];
  const browsers = [...new Set(runs.flatMap((run) => run.implementation.browser ?? []))];
  const whole = {
    ...first,
    implementation: { ...first.implementation, browser: browsers.join(', ') || undefined },
    machines: machines.length > 0 ? machines : undefined,
    selection: { ...first.selection, shard: undefined },
    expectedRenderer: runs.find(({ expectedRenderer }) => expectedRenderer !== undefined)?.expectedRenderer,
    unreached: runs.reduce((sum, run) => sum + run.unreached, 0),
    findings,
    cases,
  };
  return { ...whole, requirements: standingsOf(whole) };
}

/** Joins shards into whole runs, and puts different implementations side by side. */
export function merge(inputs: readonly (readonly [file: string, results: Results])[]): Results {
  const [firstFile, first] = inputs[0]!;
  for (const [file, { suiteVersion }] of inputs) {
    if (suiteVersion !== first.suiteVersion)
      throw new UsageError(
        `${file} is from suite version ${suiteVersion}, and ${firstFile} from ${first.suiteVersion}`,
      );
  }
  const all = inputs.map(([, results]) => results);
  const parts = inputs.flatMap(([file, results]) => results.runs.map((run) => ({ file, run })));
  const runs = [...groupBy(parts, ({ run }) => keyOf(run)).values()].map((same) => {
    checkShards(same, parts);
    return join(same.map(({ run }) => run));
  });
  // What one machine could not start, another may have run.
  const missing = all
    .flatMap(({ unavailable }) => unavailable)
    .filter(({ runner, profile }) => !runs.some((run) => run.runner === runner && run.profile === profile));
  const problems = [...new Set(all.flatMap((results) => results.problems ?? []))];
  return {
    ...first,
    startedAt: all.map(({ startedAt }) => startedAt).toSorted()[0]!,
    seconds: all.reduce((sum, { seconds }) => sum + seconds, 0),
    complete: all.every(({ complete }) => complete),
    problems: problems.length > 0 ? problems : undefined,
    unavailable: [...groupBy(missing, ({ runner, profile }) => `${runner} ${profile}`).values()].map(
      (same) => same.find(({ expectedBy }) => expectedBy) ?? same[0]!,
    ),
    runs,
  };
}
