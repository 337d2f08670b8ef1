// Cases as Mocha tests.
import { assert } from 'chai';
import { fileExpecting, rendererExpected } from '../engine/baseline.js';
import type { Identity } from '../engine/baseline.js';
import { loadBaselines } from '../engine/campaign.js';
import type { CampaignOptions } from '../engine/campaign.js';
import type { Verdict } from '../engine/evaluate.js';
import type { Target } from '../engine/protocol.js';
import { Recorder } from '../engine/recorder.js';
import { itemOf, select } from '../engine/select.js';
import type { Selected } from '../engine/select.js';
import { Station } from '../engine/station.js';
import { failed, judged, unexpected } from '../engine/status.js';
import { Supervisor } from '../engine/supervisor.js';
import { describeUnavailable, planTargets } from '../engine/targets.js';
import { Unavailable } from '../runners/runner.js';
import { findingLines, findingsOf, nameOf } from './describe.js';

export interface MochaOptions extends Omit<CampaignOptions, 'signal'> {
  queries?: readonly string[];
  quick?: boolean;
}

/** The little of Mocha that is used, so that its types need not be installed. */
interface Running {
  test: { title: string };
  timeout(ms: number): void;
  skip(): never;
}
type Hook = (body: (this: Running) => unknown) => void;
interface MochaGlobals {
  describe: (title: string, body: (this: Running) => void) => void;
  it: (title: string, body: (this: Running) => unknown) => void;
  before: Hook;
  after: Hook;
}

const LARGEST_BATCH = 256;

/** Runs ahead of Mocha in batches, which grow for as long as Mocha wants the cases in them, and so stay small under --grep. */
class Lookahead {
  private start = 0;
  private verdicts: Verdict[] = [];
  private used = 0;

  constructor(
    private readonly station: Station,
    private readonly cases: readonly Selected[],
  ) {}

  async verdict(index: number): Promise<Verdict> {
    if (!this.verdicts[index - this.start]) {
      const size = Math.min(Math.max(1, this.used * 4), LARGEST_BATCH);
      [this.start, this.used, this.verdicts] = [
        index,
        0,
        await this.station.settledVerdicts(this.cases.slice(index, index + size).map(itemOf)),
      ];
    }
    this.used++;
    return this.verdicts[index - this.start]!;
  }
}

function explain({ target, implementation }: Recorder, selected: Selected, verdict: Verdict): string {
  const alone = new Recorder(target, implementation);
  const { result } = alone.add(selected, verdict);
  const [view] = findingsOf(alone.finish({ queries: [], quick: false, caseFiles: [] }, 1));
  return view ? [view.title, ...findingLines(view)].join('\n') : `used to run, and is now skipped: ${result.message}`;
}

/** What happened across all the implementations that Mocha reached. */
interface Tally {
  started: Identity[];
  missing: Target[];
  judged: boolean;
}

function registerTarget(target: Target, cases: readonly Selected[], options: MochaOptions, tally: Tally): void {
  const { describe, it, before, after } = globalThis as unknown as MochaGlobals;
  describe(`texproof ${nameOf(target)}`, function () {
    // The engine times each case, and can stop a driver that hangs.
    this.timeout(0);
    const supervisor = new Supervisor(options.timeout);
    const station = new Station(supervisor, target);
    const lookahead = new Lookahead(station, cases);
    let recorder: Recorder;

    before(async function () {
      const implementation = await station.open().catch((error: unknown) => {
        if (!(error instanceof Unavailable)) throw error;
        const problem = describeUnavailable({ ...target, reason: error.message, fix: error.fix });
        if (options.runners?.length) throw new Error(`cannot start ${problem}`);
        return undefined;
      });
      if (!implementation && options.profiles?.length && options.runners?.length)
        throw new Error(`${nameOf(target)}: this implementation has no such profile`);
      if (!implementation) {
        tally.missing.push(target);
        return this.skip();
      }
      const identity = { ...target, implementation };
      tally.started.push(identity);
      const baselines = await loadBaselines(options.baseline);
      const expected = baselines && rendererExpected(baselines, identity);
      if (expected !== undefined)
        throw new Error(`${nameOf(target)}: the baseline expects ${expected}, and ${implementation.renderer} started`);
      recorder = new Recorder(target, implementation, baselines);
    });
    after(() => supervisor.stop());

    cases.forEach((selected, index) =>
      it(selected.id, async function () {
        const verdict = await lookahead.verdict(index);
        const { result } = recorder.add(selected, verdict);
        tally.judged ||= judged(result);
        if (unexpected(result)) assert.fail(explain(recorder, selected, verdict));
        if (result.status === 'pass') return;
        // Pending, so that it never counts as a pass.
        this.test.title += failed(result) ? ` (known failure: ${result.symptom?.cause})` : ` (${result.message})`;
        this.skip();
      }),
    );
  });
}

/** Registers the selected cases as tests. Call it while Mocha is loading a test file. */
export function registerMochaTests(options: MochaOptions = {}): void {
  const { describe, before, after } = globalThis as Partial<MochaGlobals>;
  if (!describe || !before || !after)
    throw new Error("registerMochaTests must be called from a test file that Mocha's BDD interface is loading");
  const targets = planTargets(options);
  const selection = select([...new Set(targets.map(({ profile }) => profile))], options);
  const tally: Tally = { started: [], missing: [], judged: false };
  describe('', () => {
    for (const target of targets) {
      const cases = selection.get(target.profile)!;
      if (cases.length > 0) registerTarget(target, cases, options, tally);
    }
    after(async () => {
      assert.isNotEmpty(tally.started, 'no implementation could be started: run texproof doctor');
      const baselines = await loadBaselines(options.baseline);
      for (const target of tally.missing) {
        const file = baselines && fileExpecting(baselines, target, tally.started);
        if (file) assert.fail(`${file} expects ${nameOf(target)}, which did not start`);
      }
      assert.isTrue(tally.judged, 'no case was judged');
    });
  });
}
