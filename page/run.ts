// A run in a page. It goes on from whatever its journal holds.
import { blame } from '../engine/blame.js';
import { diagnose } from '../engine/diagnose.js';
import { describeProblem } from '../engine/problem.js';
import { Recorder } from '../engine/recorder.js';
import { select } from '../engine/select.js';
import type { Selected } from '../engine/select.js';
import { SupervisedWorker } from '../engine/supervised-worker.js';
import { Interrupted } from '../engine/worker-pool.js';
import type { Mishap } from '../engine/worker-pool.js';
import type { Profile } from '../gl/profiles.js';
import type { Verdict } from '../judge/evaluate.js';
import { ranOutOfMemory, settleMemory } from '../judge/memory.js';
import { Context } from '../model/context.js';
import { PAGE_RUNNER } from '../reports/page-address.js';
import { FORMAT_VERSION } from '../results/format-version.js';
import type { Results, Run, Unavailability } from '../results/schema.js';
import { failed } from '../results/status.js';
import { Unavailable } from '../runners/runner.js';
import { listing } from '../suites/listing.js';
import type { Journal } from './journal.js';
import { PAGE_PROFILES } from './settings.js';
import type { Settings } from './settings.js';
import { giveTurn } from './turn.js';
import { PageWorkers } from './workers.js';

const TAB_DIED: Mishap = { type: 'crash', description: 'the tab died', output: '', item: 0, step: -1 };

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

async function play(worker: SupervisedWorker, { id, hazardous }: Selected): Promise<Verdict> {
  const verdict = hazardous ? await worker.hazard(id) : (await worker.verdicts([id]))[0]!;
  return ranOutOfMemory(verdict) ? (await settleMemory(worker, [id]))[0]! : verdict;
}

export class PageRun {
  readonly progress: Progress;
  private readonly workers: PageWorkers;
  private readonly unavailable: Unavailability[] = [];
  private readonly problems: string[] = [];

  constructor(
    private readonly settings: Settings,
    private readonly selection: ReadonlyMap<Profile, Selected[]>,
    private readonly journal: Journal,
    signal: AbortSignal,
  ) {
    this.workers = new PageWorkers(signal);
    this.progress = { done: 0, total: [...selection.values()].flat().length, failures: 0, activity: '' };
  }

  async complete(suiteVersion: string): Promise<Results> {
    this.noteDeath();
    const runs: Run[] = [];
    for (const [profile, cases] of this.selection) {
      const finished = this.journal.entries[`run ${profile}`];
      finished?.cases.forEach((result) => this.count(result));
      const run = finished ?? (cases.length > 0 ? await this.runProfile(profile, cases) : undefined);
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

  private noteDeath(): void {
    const { journal } = this;
    const death = journal.takeDeath();
    if (!death) return;
    const { profile, at } = death;
    if (at === 'diagnosis') return journal.note(`fatal diagnosis ${profile}`, true);
    const context = new Context(profile, journal.entries[`implementation ${profile}`]!);
    const verdict = blame(context, this.selection.get(profile)![at]!.id, TAB_DIED, 'not known');
    journal.note(`verdict ${profile} ${at}`, { ...verdict, fatal: true });
  }

  private count(verdict: Pick<Verdict, 'status'>): void {
    this.progress.done++;
    if (failed(verdict)) this.progress.failures++;
  }

  /** However it goes wrong, the verdicts so far are kept. */
  private async runProfile(profile: Profile, cases: readonly Selected[]): Promise<Run | undefined> {
    const { journal, workers, settings } = this;
    const configuration = { runner: PAGE_RUNNER, profile, options: {} };
    let implementation = journal.entries[`implementation ${profile}`];
    if (implementation) workers.worked.add(profile);
    const worker = new SupervisedWorker(workers, configuration, implementation);
    const recorded = (fatal: boolean, recorder: Recorder): Recorder => {
      cases.forEach((one, index) => {
        const verdict = journal.entries[`verdict ${profile} ${index}`];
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
      await this.playCases(worker, cases);
      recorder = recorded(false, new Recorder(configuration, implementation));
      await this.findFaults(worker, recorder, cases);
      whole = true;
    } catch (error) {
      if (error instanceof Unavailable && !implementation) {
        this.unavailable.push({ runner: PAGE_RUNNER, profile, reason: error.message });
        this.progress.total -= cases.length;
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

  private async playCases(worker: SupervisedWorker, cases: readonly Selected[]): Promise<void> {
    const { journal } = this;
    const { profile } = worker.configuration;
    for (const [at, one] of cases.entries()) {
      const key = `verdict ${profile} ${at}` as const;
      if (!journal.entries[key]) {
        this.progress.activity = `${profile} ${one.id}`;
        await journal.moveTo({ profile, at });
        journal.note(key, await play(worker, one));
      }
      this.count(journal.entries[key]!);
    }
  }

  /** If the experiments have ended the tab before, the failures are only grouped by their look. */
  private async findFaults(worker: SupervisedWorker, recorder: Recorder, cases: readonly Selected[]): Promise<void> {
    const { journal } = this;
    const { profile } = worker.configuration;
    if (recorder.failings.length === 0 || journal.entries[`fatal diagnosis ${profile}`]) return;
    this.progress.activity = `${profile}: minimising the failures into findings`;
    await journal.moveTo({ profile, at: 'diagnosis' });
    const played = cases.filter((_, at) => !journal.entries[`verdict ${profile} ${at}`]!.fatal);
    // A page cannot read its console, so this witness has no driver messages.
    const witness = { verdicts: worker.verdicts.bind(worker), hazard: worker.hazard.bind(worker) };
    await diagnose(witness, recorder, [played]);
  }
}
