// texproof's three native profiles on the built driver. A test is a few neighbouring cases of one family, which
// are all in the quick subset or all outside it.
import { Supervisor } from '../dist/engine/supervisor.js';
import { select } from '../dist/engine/select.js';
import type { Selected } from '../dist/engine/select.js';
import { SUITE_VERSION } from '../dist/engine/version.js';
import type { WorkerProcess } from '../dist/engine/worker-process.js';
import type { Profile } from '../dist/gl/profiles.js';
import { groupBy } from '../dist/results/findings.js';
import type { Status } from '../dist/results/schema.js';
import { familyOf } from '../dist/suites/index.js';
import { environmentFor, mergeLogs, takeLog } from './driver.js';
import { ENDS } from './suite.js';
import type { Player, Suite, Test } from './suite.js';

const PROFILES: readonly Profile[] = ['gl45', 'gles3', 'gles2'];
const CASES_PER_TEST = 24;
const TIMEOUT_SECONDS = 15;

/** Keeps a worker for each profile for as long as it lives. */
class Workers implements Player {
  private readonly supervisor = new Supervisor(TIMEOUT_SECONDS);
  private readonly running = new Map<Profile, WorkerProcess>();

  constructor(private readonly environment: Record<string, string>) {}

  /** Undefined if the driver crashes or hangs, be it as it starts. */
  async statuses(profile: Profile, ids: readonly string[]): Promise<Status[] | undefined> {
    const { supervisor, running, environment } = this;
    if (!running.has(profile)) {
      const configuration = { runner: 'egl', profile, options: {}, environment };
      const started = supervisor.spawn(configuration);
      running.set(profile, started);
      const { type } = await started.request({ type: 'open', configuration }, supervisor.startupMs);
      if (type !== 'ready') return this.bury(profile);
    }
    const request = { type: 'evaluate', items: ids, stepwise: false, fresh: false } as const;
    const outcome = await running.get(profile)!.request(request, supervisor.timeoutMs);
    if (outcome.type === 'verdicts') return outcome.verdicts.map(({ status }) => status);
    await this.bury(profile);
    // A run that texproof itself gives up blames no driver, so it catches nothing.
    return outcome.type === 'broken' ? [] : undefined;
  }

  async broken({ batch, passing }: Test): Promise<string[]> {
    const statuses = await this.statuses(batch as Profile, passing);
    return statuses ? passing.filter((_, i) => statuses[i] === 'fail') : [ENDS];
  }

  close(): Promise<void> {
    return this.supervisor.stop();
  }

  private async bury(profile: Profile): Promise<undefined> {
    await this.supervisor.release(this.running.get(profile)!, true);
    this.running.delete(profile);
    return undefined;
  }
}

/** A case that may take the driver down is a test by itself. */
function partsOf(cases: readonly Selected[]): string[][] {
  const places = new Map(cases.map(({ id }, place) => [id, Math.floor(place / CASES_PER_TEST)]));
  const parts = groupBy(cases, ({ id, hazardous }) => (hazardous ? id : `${familyOf(id)!.name} ${places.get(id)}`));
  return [...parts.values()].map((part) => part.map(({ id }) => id));
}

async function survey(logFile: string): Promise<Test[]> {
  const tests: Test[] = [];
  const workers = new Workers(environmentFor([], logFile));
  for (const [profile, cases] of select(PROFILES, {})) {
    const quick = select([profile], { quick: true }).get(profile)!;
    const quickIds = new Set(quick.map(({ id }) => id));
    const others = cases.filter(({ id }) => !quickIds.has(id));
    if (!(await workers.statuses(profile, []))) throw new Error(`${profile} does not start on the built driver`);
    // What a context does as it is made bears on every test.
    const opening = takeLog(logFile);
    for (const ids of [...partsOf(quick), ...partsOf(others)]) {
      const started = performance.now();
      const statuses = await workers.statuses(profile, ids);
      tests.push({
        name: profile,
        batch: profile,
        family: `${profile} ${familyOf(ids[0]!)!.name}`,
        quick: quickIds.has(ids[0]!),
        passing: ids.filter((_, i) => statuses?.[i] === 'pass'),
        seconds: (performance.now() - started) / 1000,
        log: mergeLogs([opening, takeLog(logFile)]),
      });
    }
  }
  await workers.close();
  return tests;
}

export const TEXPROOF: Suite = {
  name: 'texproof',
  version: SUITE_VERSION,
  survey,
  open: (ids) => new Workers(environmentFor(ids)),
};
