// Cases as Mocha tests.
import { assert } from 'chai';
import { fileExpecting, rendererExpected } from '../results/baseline.js';
import type { Identity } from '../results/baseline.js';
import { loadBaselines } from '../engine/coordinator.js';
import type { CoordinatorOptions } from '../engine/coordinator.js';
import type { Verdict } from '../judge/evaluate.js';
import type { Configuration } from '../engine/protocol.js';
import { diagnose } from '../engine/diagnose.js';
import { NodeRecorder } from '../engine/node-recorder.js';
import type { Recorder } from '../engine/recorder.js';
import { itemOf, select } from '../engine/select.js';
import type { Selected } from '../engine/select.js';
import { SupervisedWorker } from '../engine/supervised-worker.js';
import { failed, judged, unexpected } from '../results/status.js';
import { describeUnavailable } from '../results/status.js';
import { Supervisor } from '../engine/supervisor.js';
import { planConfigurations } from '../engine/configurations.js';
import { Unavailable } from '../runners/runner.js';
import { findingLines, findingsOf, nameOf } from './describe.js';

export interface MochaOptions extends Omit<CoordinatorOptions, 'signal'> {
  queries?: readonly string[];
  exclude?: readonly string[];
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
    private readonly worker: SupervisedWorker,
    private readonly cases: readonly Selected[],
  ) {}

  async verdict(index: number): Promise<Verdict> {
    if (!this.verdicts[index - this.start]) {
      const size = Math.min(Math.max(1, this.used * 4), LARGEST_BATCH);
      [this.start, this.used, this.verdicts] = [
        index,
        0,
        await this.worker.settledVerdicts(this.cases.slice(index, index + size).map(itemOf)),
      ];
    }
    this.used++;
    return this.verdicts[index - this.start]!;
  }
}

/** After this many, the failures of one implementation are shown without being minimised. */
const MOST_DIAGNOSED = 25;

async function explain(
  worker: SupervisedWorker,
  recorder: Recorder,
  selected: Selected,
  verdict: Verdict,
): Promise<string> {
  const alone = new NodeRecorder(recorder.configuration, recorder.implementation);
  const result = alone.add(selected, verdict);
  if (recorder.failings.filter(({ known }) => !known).length <= MOST_DIAGNOSED) await diagnose(worker, alone);
  const views = findingsOf(alone.finish({ queries: [], quick: false, caseFiles: [] }, 1));
  return (
    views.flatMap((view) => [view.title, ...findingLines(view)]).join('\n') ||
    `used to run, and is now skipped: ${result.message}`
  );
}

/** What happened across all the implementations that Mocha reached. */
interface Tally {
  started: Identity[];
  missing: Configuration[];
  judged: boolean;
}

function registerConfiguration(
  configuration: Configuration,
  cases: readonly Selected[],
  options: MochaOptions,
  tally: Tally,
): void {
  const { describe, it, before, after } = globalThis as unknown as MochaGlobals;
  describe(`texproof ${nameOf(configuration)}`, function () {
    // The engine times each case, and can stop a driver that hangs.
    this.timeout(0);
    const supervisor = new Supervisor(options.timeout, options);
    const worker = new SupervisedWorker(supervisor, configuration);
    const lookahead = new Lookahead(worker, cases);
    let recorder: Recorder;

    before(async function () {
      const implementation = await worker.open().catch((error: unknown) => {
        if (!(error instanceof Unavailable)) throw error;
        const problem = describeUnavailable({ ...configuration, reason: error.message, fix: error.fix });
        if (options.runners?.length) throw new Error(`cannot start ${problem}`);
        return undefined;
      });
      if (!implementation && options.profiles?.length && options.runners?.length)
        throw new Error(`${nameOf(configuration)}: this implementation has no such profile`);
      if (!implementation) {
        tally.missing.push(configuration);
        return this.skip();
      }
      const identity = { ...configuration, implementation };
      tally.started.push(identity);
      const baselines = await loadBaselines(options.baseline);
      const expected = baselines && rendererExpected(baselines, identity);
      if (expected !== undefined)
        throw new Error(
          `${nameOf(configuration)}: the baseline expects ${expected}, and ${implementation.renderer} started`,
        );
      recorder = new NodeRecorder(configuration, implementation, baselines);
    });
    after(() => supervisor.stop());

    cases.forEach((selected, index) =>
      it(selected.id, async function () {
        const verdict = await lookahead.verdict(index);
        const result = recorder.add(selected, verdict);
        tally.judged ||= judged(result);
        if (unexpected(result)) assert.fail(await explain(worker, recorder, selected, verdict));
        if (result.status === 'pass') return;
        // Pending, so that it never counts as a pass.
        this.test.title += failed(result) ? ` (known failure: ${verdict.failures![0]!.cause})` : ` (${result.message})`;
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
  const configurations = planConfigurations(options);
  const selection = select([...new Set(configurations.map(({ profile }) => profile))], options);
  const tally: Tally = { started: [], missing: [], judged: false };
  describe('', () => {
    for (const configuration of configurations) {
      const cases = selection.get(configuration.profile)!;
      if (cases.length > 0) registerConfiguration(configuration, cases, options, tally);
    }
    after(async () => {
      assert.isNotEmpty(tally.started, 'no implementation could be started: run texproof doctor');
      const baselines = await loadBaselines(options.baseline);
      for (const configuration of tally.missing) {
        const file = baselines && fileExpecting(baselines, configuration, tally.started);
        if (file) assert.fail(`${file} expects ${nameOf(configuration)}, which did not start`);
      }
      assert.isTrue(tally.judged, 'no case was judged');
    });
  });
}
