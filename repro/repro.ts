import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Coordinator } from '../engine/coordinator.js';
import type { CoordinatorOptions } from '../engine/coordinator.js';
import { UsageError } from '../results/errors.js';
import { outlineOf } from '../judge/evaluate.js';
import type { Verdict } from '../judge/evaluate.js';
import { prepare, resolve as aim } from '../judge/prepare.js';
import type { Prepared } from '../judge/prepare.js';
import { checkWritable, writeTogether } from '../files/io.js';
import type { Configuration } from '../engine/protocol.js';
import type { Recorder } from '../engine/recorder.js';
import { loadOwnCases } from '../engine/own-cases.js';
import { itemOf, select } from '../engine/select.js';
import type { Selected } from '../engine/select.js';
import { diagnose } from '../engine/diagnose.js';
import { planConfigurations } from '../engine/configurations.js';
import { Context } from '../model/context.js';
import { shellWord, someIds } from '../reports/describe.js';
import { pngOf } from '../runners/browser/png.js';
import { findRunner } from '../runners/registry.js';
import { messageOf } from '../runners/runner.js';
import { bugReport } from './bug-report.js';
import { cProgram } from './c.js';
import { FOREIGN_FILE, htmlProgram, nodeProgram } from './javascript.js';
import { planOf } from './plan.js';
import type { Plan } from './plan.js';

export interface ReproOptions extends CoordinatorOptions {
  /** A case id, or a file that holds one case. */
  query: string;
  cases?: readonly string[];
  out: string;
}

interface Trial {
  selected: Selected;
  recorder: Recorder;
  prepared: Prepared;
  verdict: Verdict;
}

/** The files of a reproducer, and how to run it. */
function programFor(
  plan: Plan,
  configuration: Configuration,
  context: Context,
): { files: Record<string, string | Buffer>; howToRun: string } {
  const { eglLibrary, glModule = 'gl' } = configuration.options;
  if (!context.webgl) {
    const link = eglLibrary?.includes('/')
      ? `${shellWord(resolve(eglLibrary))} ${shellWord(`-Wl,-rpath,${dirname(resolve(eglLibrary))}`)}`
      : '-lEGL';
    return {
      files: { 'repro.c': cProgram(plan, context, configuration.options) },
      howToRun: `cc repro.c -o repro ${link} && ./repro`,
    };
  }
  if (!findRunner(configuration.runner)?.remote) {
    const module = glModule !== 'gl' && existsSync(glModule) ? resolve(glModule) : glModule;
    return {
      files: { 'repro.cjs': nodeProgram(plan, configuration, module) },
      howToRun: 'xvfb-run -a node repro.cjs',
    };
  }
  const page = htmlProgram(plan, configuration.profile);
  const tainted = plan.steps.some(({ prediction }) => prediction.mustThrow);
  const image = tainted
    ? { [FOREIGN_FILE]: Buffer.from(pngOf({ width: 1, height: 1, rgba: [255, 0, 255, 255] })) }
    : undefined;
  return { files: { 'repro.html': page, ...image }, howToRun: '# open repro.html in the browser' };
}

async function tryOn(
  coordinator: Coordinator,
  configuration: Configuration,
  selected: Selected,
): Promise<Trial | string | undefined> {
  const opened = await coordinator.open(configuration);
  if (!opened) return undefined;
  const { worker, recorder } = opened;
  const context = new Context(configuration.profile, recorder.implementation);
  const outline = outlineOf(itemOf(selected), configuration.profile);
  const prepared = prepare(context, outline);
  const [verdict] = (await worker.verdicts([itemOf(selected)])) as [Verdict];
  if (typeof prepared === 'string' || verdict.status === 'skip')
    return worker.close().then(() => `${configuration.runner} ${configuration.profile} skips it: ${verdict.reason}`);
  recorder.add(selected, verdict);
  await diagnose(worker, recorder);
  const [fault] = recorder.faults;
  // A written-out answer holds only after all of its steps, so the model takes over only where it agrees with it.
  const modelled = fault && fault.trial.failure !== fault.origin.failure;
  await worker.close();
  return {
    selected,
    recorder,
    verdict,
    prepared: modelled ? { ...prepared, ...aim(prepared.context, fault.trial.steps) } : prepared,
  };
}

/** Writes a reproducer for the first implementation on which the case fails, or else the first that runs it. */
export async function repro(options: ReproOptions): Promise<{ files: string[]; summary: string }> {
  const isFile = /\.(json|ya?ml|[cm]?js)$/i.test(options.query) && existsSync(options.query);
  const own = await loadOwnCases(isFile ? [options.query] : options.cases);
  const configurations = planConfigurations(options);
  const selection = select([...new Set(configurations.map(({ profile }) => profile))], {
    queries: isFile ? [] : [options.query],
    own,
  });
  const coordinator = new Coordinator(options);
  const outcomes: (Trial | string | undefined)[] = [];
  const failing = (): Trial | undefined =>
    outcomes.find((outcome): outcome is Trial => typeof outcome === 'object' && outcome.verdict.status !== 'pass');
  for (const cases of selection.values()) {
    if (cases.length > 1)
      throw new UsageError(
        `${options.query} selects ${cases.length} cases, and a reproducer is for one: ${someIds(cases)}`,
      );
  }
  checkWritable(options.out, ['repro.c', 'repro.cjs', 'repro.html', FOREIGN_FILE, 'bug-report.md']);
  await coordinator.supervise(async () => {
    for (const configuration of configurations) {
      const [selected] = selection.get(configuration.profile)!;
      if (selected && !failing())
        await coordinator.attempt(
          configuration,
          async () => void outcomes.push(await tryOn(coordinator, configuration, selected)),
        );
    }
  });
  const trial = failing() ?? outcomes.find((outcome) => typeof outcome === 'object');
  if (!trial) {
    const { complete } = coordinator.results([]);
    throw new UsageError(
      complete
        ? `no implementation can run the case. ${outcomes.filter((outcome) => typeof outcome === 'string').join('; ')}`
        : 'interrupted',
    );
  }

  const { selected, recorder, prepared } = trial;
  const result = recorder.cases[0]!;
  const plan = planOf(selected.id, prepared, recorder.faults[0]?.trial.failure.picture);
  const { files, howToRun } = programFor(plan, recorder.configuration, prepared.context);
  const run = recorder.finish({ queries: [selected.id], quick: false, caseFiles: [] }, 1);
  const all = Object.entries({ ...files, 'bug-report.md': bugReport(run, result, howToRun) }).map(
    ([name, content]) => [join(options.out, name), content] as const,
  );
  const where = `${run.runner} ${run.profile} (${run.implementation.renderer})`;
  const summary = result.message
    ? `Fails on ${where}: ${result.message}`
    : `Passes on ${where}, so its reproducer passes there too.`;
  try {
    writeTogether(all);
  } catch (error) {
    throw new UsageError(`${messageOf(error)}\n${summary}`);
  }
  return { files: all.map(([file]) => file), summary };
}
