// Plans a run of the cases that failed in earlier results.
import { loadCases } from '../cases/load.js';
import { readResults, resultsAt } from '../files/results-file.js';
import { UsageError } from '../results/errors.js';
import { groupBy } from '../results/findings.js';
import { FORMAT_VERSION } from '../results/format-version.js';
import type { Results, Run } from '../results/schema.js';
import { standingsOf } from '../results/standings.js';
import { failed } from '../results/status.js';
import { BUILT_IN, findRunner } from '../runners/registry.js';
import type { RunnerOptions } from '../runners/runner.js';
import { DRIVER_VARIABLES, flagOf, given, planConfigurations, profilesNamed, runnerNamed } from './configurations.js';
import type { Configuration } from './protocol.js';
import type { Plan, RunOptions } from './run.js';
import { select } from './select.js';
import type { Selected } from './select.js';
import { SUITE_VERSION } from './version.js';

/** The reverse of `recipeOf`, for one option. */
function recordedOption({ flags }: Run, option: keyof RunnerOptions | 'maxMemory'): RunnerOptions[keyof RunnerOptions] {
  const prefix = `${flagOf(option)}=`;
  const values = flags.filter((flag) => flag.startsWith(prefix)).map((flag) => flag.slice(prefix.length));
  if (values.length === 0) return undefined;
  if (option === 'agentCommand') throw new UsageError(`results keep no commands, so give ${flagOf(option)} again`);
  if (option === 'browserEndpoint' || option === 'webdriverUrl' || values.some((value) => value.includes('***')))
    throw new UsageError(`results keep no credentials, so give ${flagOf(option)} again`);
  return option === 'browserArg' ? values : option === 'eglDevice' ? Number(values[0]) : values[0];
}

function configurationOf(run: Run, options: RunOptions): Configuration {
  const own = findRunner(runnerNamed(run.runner))!.options.map((option) => [
    option,
    given(options[option]) ? options[option] : recordedOption(run, option),
  ]);
  const recorded = recordedOption(run, 'maxMemory');
  const maxMemory = options.maxMemory ?? (recorded === undefined ? undefined : Number(recorded));
  const asked = {
    ...(Object.fromEntries(own) as RunnerOptions),
    maxMemory,
    runners: [run.runner],
    profiles: [run.profile],
  };
  const variables = Object.entries(run.environment).filter(
    ([name]) => DRIVER_VARIABLES.test(name) && !(name in process.env),
  );
  return { ...planConfigurations(asked)[0]!, environment: Object.fromEntries(variables), required: true };
}

/** The runs that the options ask for. */
function runsAsked(path: string, options: RunOptions): Run[] {
  const [runners = [], profiles] = [options.runners?.map(runnerNamed), profilesNamed(options.profiles)];
  const runs = readResults(resultsAt(path)).runs.filter(
    ({ runner, profile }) => (runners.length === 0 || runners.includes(runner)) && profiles.includes(profile),
  );
  const missing = [
    ...runners.filter((name) => !runs.some(({ runner }) => runner === name)),
    ...(options.profiles?.length ? profiles.filter((name) => !runs.some(({ profile }) => profile === name)) : []),
  ];
  if (runs.length === 0 || missing.length > 0)
    throw new UsageError(`${path} holds no run${missing.length > 0 ? ` of ${missing.join(' on ')}` : ''}`);
  for (const option of [...BUILT_IN.values()].flatMap((entry) => entry.options)) {
    if (given(options[option]) && !runs.some(({ runner }) => BUILT_IN.get(runner)?.options.includes(option)))
      throw new UsageError(`${flagOf(option)} does not apply to any run in ${path}`);
  }
  return runs;
}

function emptyResults(path: string, runs: readonly Run[]): Results {
  const selection = { queries: [], failed: path, quick: false, caseFiles: [] };
  return {
    formatVersion: FORMAT_VERSION,
    suiteVersion: SUITE_VERSION,
    startedAt: new Date().toISOString(),
    seconds: 0,
    complete: true,
    unavailable: [],
    runs: runs.map(({ runner, profile, implementation, flags, environment }) => {
      const run = {
        runner,
        profile,
        implementation,
        flags,
        environment,
        selection,
        unreached: 0,
        cases: [],
        findings: [],
      };
      return { ...run, requirements: standingsOf(run) };
    }),
  };
}

/** The failures of a run that are `wanted`, and the cases without which those would not fail. */
function idsToRerun({ cases, findings }: Run, wanted: (id: string) => boolean): string[] {
  return cases
    .filter((result) => failed(result) && wanted(result.id))
    .flatMap(({ id, finding = -1, otherFindings = [] }) => [
      ...[finding, ...otherFindings].flatMap((index) => findings[index]?.example.after ?? []),
      id,
    ]);
}

/** If nothing failed, there is nothing to plan, and this gives the results: the same implementations, with no cases. */
export async function planRerun(path: string, options: RunOptions): Promise<Plan | Results> {
  const asked = runsAsked(path, options);
  const runs = asked.filter(({ cases }) => cases.some(failed));
  if (runs.length === 0) return emptyResults(path, asked);

  const needed = runs.flatMap((run) => {
    const ids = new Set(idsToRerun(run, () => true));
    return run.cases.filter(({ id }) => ids.has(id));
  });
  const caseFiles = options.cases?.length
    ? options.cases
    : [...new Set(needed.flatMap(({ caseFile }) => caseFile ?? []))];
  const pool = {
    own: caseFiles.length > 0 ? await loadCases(caseFiles) : undefined,
    withBuiltIn: needed.some(({ caseFile }) => !caseFile),
  };
  const profiles = [...new Set(runs.map(({ profile }) => profile))];
  const { queries, exclude, quick } = options;
  const [all, allowed, chosen] = [{}, { exclude }, { queries, exclude, quick }].map((how) =>
    select(profiles, { ...pool, ...how }),
  );
  const idsOf = (cases: readonly Selected[] = []): Set<string> => new Set(cases.map(({ id }) => id));

  const parts = runs.map((run) => {
    const [existing, wanted] = [idsOf(all!.get(run.profile)), idsOf(chosen!.get(run.profile))];
    const gone = idsToRerun(run, () => true).find((id) => !existing.has(id));
    if (gone !== undefined) throw new UsageError(`${path} needs the case ${gone}, and ${run.profile} has no such case`);
    return { configuration: configurationOf(run, options), ids: idsToRerun(run, (id) => wanted.has(id)) };
  });
  if (parts.every(({ ids }) => ids.length === 0))
    throw new UsageError(`none of the cases that failed in ${path} is selected`);
  // The user's own options can make one implementation of several.
  const distinct = [...groupBy(parts, ({ configuration }) => JSON.stringify(configuration)).values()];
  return {
    caseFiles,
    parts: distinct.map((same) => {
      const [{ configuration }, ids] = [same[0]!, new Set(same.flatMap((part) => part.ids))];
      return { configuration, cases: allowed!.get(configuration.profile)!.filter(({ id }) => ids.has(id)) };
    }),
  };
}
