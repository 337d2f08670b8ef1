// A run in a page. It goes on from whatever its journal holds.
import { diagnose } from '../engine/diagnose.js';
import { describeProblem } from '../engine/problem.js';
import { Recorder } from '../engine/recorder.js';
import { select } from '../engine/select.js';
import type { Selected } from '../engine/select.js';
import { SupervisedWorker } from '../engine/supervised-worker.js';
import { Interrupted } from '../engine/worker-pool.js';
import type { Profile } from '../gl/profiles.js';
import { PAGE_RUNNER } from '../reports/page-address.js';
import { FORMAT_VERSION } from '../results/format-version.js';
import type { Results, Run, Unavailability } from '../results/schema.js';
import { failed } from '../results/status.js';
import { Unavailable } from '../runners/runner.js';
import { listing } from '../suites/listing.js';
import { PageCases } from './cases.js';
import type { Journal } from './journal.js';
import { PAGE_PROFILES } from './settings.js';
import type { Settings } from './settings.js';
import { giveTurn } from './turn.js';
import { PageWorkers } from './workers.js';

export interface Progress {
  done: number;
  total: number;
  failures: number;
  /** What is being done now. */
  activity: string;
}

export async function selectInTurns({ profiles, quick, queries }: Settings): Promise<Map<Profile, Selected[]>> {
  const asked = profiles.length > 0 ? profiles : PAGE_PROFILES;
  // Listing every family at once would freeze a phone for seconds. Each list is kept for the selection.
  for (const profile of queries.length > 0 ? [] : asked) {
    for (const family of listing()) {
      family.cases(profile);
      await giveTurn();
    }
  }
  return select(asked, { queries, quick });
}

export class PageRun {
  private readonly profiles = new Map<Profile, PageCases>();
  private activity = '';
  private readonly workers: PageWorkers;
  private readonly unavailable: Unavailability[] = [];
  private readonly problems: string[] = [];

  constructor(
    private readonly settings: Settings,
    selection: ReadonlyMap<Profile, Selected[]>,
    private readonly journal: Journal,
    signal: AbortSignal,
  ) {
    this.workers = new PageWorkers(signal, (id) => journal.beginCase(id));
    for (const [profile, cases] of selection)
      if (cases.length > 0) this.profiles.set(profile, new PageCases(journal, profile, cases));
  }

  get progress(): Progress {
    const progress = { done: 0, total: 0, failures: 0, activity: this.activity };
    for (const { verdicts } of this.profiles.values()) {
      progress.total += verdicts.length;
      for (const verdict of verdicts) {
        if (verdict) progress.done++;
        if (verdict && failed(verdict)) progress.failures++;
      }
    }
    return progress;
  }

  async complete(suiteVersion: string): Promise<Results> {
    const death = this.journal.takeDeath();
    if (death?.batch) this.profiles.get(death.profile)!.noteDeath(death.batch, death.latest);
    else if (death) this.journal.note(`fatal diagnosis ${death.profile}`, true);
    const runs: Run[] = [];
    for (const [profile, cases] of this.profiles) {
      const run = this.journal.entries[`run ${profile}`] ?? (await this.runProfile(profile, cases));
      if (run) runs.push(run);
    }
    const { unavailable, problems, settings, workers } = this;
    const unmet = unavailable.length > 0 && (runs.length === 0 || settings.profiles.length > 0);
    return {
      formatVersion: FORMAT_VERSION,
      suiteVersion,
      ...this.journal.clock,
      complete: !workers.stopped && !unmet && problems.length === 0,
      problems: problems.length > 0 ? problems : undefined,
      unavailable,
      runs,
    };
  }

  /** However it goes wrong, the verdicts so far are kept. */
  private async runProfile(profile: Profile, played: PageCases): Promise<Run | undefined> {
    const { cases, verdicts } = played;
    const { journal, workers, settings } = this;
    const configuration = { runner: PAGE_RUNNER, profile, options: {} };
    let implementation = journal.entries[`implementation ${profile}`];
    if (implementation) workers.worked.add(profile);
    const worker = new SupervisedWorker(workers, configuration, implementation);
    const recorded = (fatal: boolean, recorder: Recorder): Recorder => {
      cases.forEach((one, index) => {
        const verdict = verdicts[index];
        if (verdict && Boolean(verdict.fatal) === fatal) recorder.add(one, verdict);
      });
      return recorder;
    };
    let recorder: Recorder | undefined;
    let whole = false;
    try {
      // A death that was just noted is written before anything else can end the tab.
      await journal.moveTo(undefined);
      implementation ??= { ...(await worker.open())!, browser: navigator.userAgent };
      journal.note(`implementation ${profile}`, implementation);
      await played.play(worker, ({ id }) => (this.activity = `${profile} ${id}`));
      recorder = recorded(false, new Recorder(configuration, implementation));
      await this.findFaults(worker, recorder, played);
      whole = true;
    } catch (error) {
      if (error instanceof Unavailable && !implementation) {
        this.unavailable.push({ runner: PAGE_RUNNER, profile, reason: error.message });
        this.profiles.delete(profile);
      } else if (!(error instanceof Interrupted)) this.problems.push(describeProblem(configuration, error));
    }
    await journal.moveTo(undefined);
    await worker.close();
    if (!implementation) return undefined;
    recorder ??= recorded(false, new Recorder(configuration, implementation));
    // These come after the diagnosis, which would end the tab again with them.
    recorded(true, recorder);
    const run = recorder.finish({ queries: settings.queries, quick: settings.quick, caseFiles: [] }, cases.length);
    if (whole) journal.note(`run ${profile}`, run);
    return run;
  }

  /** If the experiments have ended the tab before, the failures are only grouped by their look. */
  private async findFaults(
    worker: SupervisedWorker,
    recorder: Recorder,
    { cases, verdicts }: PageCases,
  ): Promise<void> {
    const { journal } = this;
    const { profile } = worker.configuration;
    if (recorder.failings.length === 0 || journal.entries[`fatal diagnosis ${profile}`]) return;
    this.activity = `${profile}: minimising the failures into findings`;
    await journal.moveTo({ profile });
    const played = cases.filter((_, at) => !verdicts[at]!.fatal);
    // A page cannot read its console, so this witness has no driver messages.
    const witness = { verdicts: worker.verdicts.bind(worker), hazard: worker.hazard.bind(worker) };
    await diagnose(witness, recorder, [played]);
  }
}
