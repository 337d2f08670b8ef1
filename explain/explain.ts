// Plays each subject on one implementation, and gives an account of every step.
import { planConfigurations } from '../engine/configurations.js';
import { Coordinator } from '../engine/coordinator.js';
import type { CoordinatorOptions } from '../engine/coordinator.js';
import type { Configuration } from '../engine/protocol.js';
import type { SupervisedWorker } from '../engine/supervised-worker.js';
import type { Observation } from '../gl/calls.js';
import type { Profile } from '../gl/profiles.js';
import { outlineOf } from '../judge/evaluate.js';
import { oversize } from '../judge/footprint.js';
import { judge } from '../judge/judge.js';
import { prepare } from '../judge/prepare.js';
import type { Prepared } from '../judge/prepare.js';
import { Context } from '../model/context.js';
import { UsageError } from '../results/errors.js';
import { describeUnavailable } from '../results/status.js';
import { accountOf, unportable } from './account.js';
import type { StepAccount } from './account.js';
import { ruleText } from './reason.js';
import { caseOfSnippet } from './snippet-case.js';
import type { Remark } from './snippet-case.js';
import { findSubjects } from './subjects.js';
import type { Subject } from './subjects.js';

export interface ExplainOptions extends CoordinatorOptions {
  /** A case id, a case file, or a file of code. */
  query: string;
  cases?: readonly string[];
}

export interface Explanation {
  subject: Subject;
  /** The runner, profile and driver. */
  where: string;
  /** Why that profile, if the user named none. */
  choice?: string;
  /** The rules that a case is there to check. */
  rules: string[];
  steps: StepAccount[];
  /** What the implementation did that it may not. */
  faults: string[];
  unplayed: Remark[];
  unportable: string[];
  /** Why not every step could be judged. */
  skip?: string;
  invalid?: string;
}

interface Play {
  observations: Observation[];
  down?: { step: number; how: string };
}

/** A crash takes the observations with it, so the steps before it are played again. */
async function play(
  worker: SupervisedWorker,
  prepared: Prepared,
  count = prepared.steps.length,
): Promise<Play | string> {
  const { steps, extensions, attached, packing, large } = prepared;
  const outcome = await worker.observe({
    steps: steps.slice(0, count),
    extensions,
    attached,
    packing,
    large,
    disposable: true,
  });
  if ('unplayable' in outcome) return outcome.unplayable;
  if ('observations' in outcome) return outcome;
  const step = Math.min(Math.max(0, outcome.step), count - 1);
  const before = step > 0 ? await play(worker, prepared, step) : { observations: [] };
  const how = `${outcome.type === 'crash' ? 'crashes' : 'hangs'} (${outcome.description})`;
  return typeof before === 'string' ? before : { down: { step, how }, ...before };
}

async function explainOn(worker: SupervisedWorker, base: Context, subject: Subject): Promise<Explanation> {
  const { runner, profile } = worker.configuration;
  const made = subject.snippet && caseOfSnippet(base, subject.snippet);
  const outline = outlineOf(made ? { id: subject.id, requirements: [], steps: made.steps } : subject.item, profile);
  const blank: Explanation = {
    subject,
    where: `${runner} ${profile} (${base.implementation.renderer}, ${base.implementation.version})`,
    rules: outline.requirements.map((id) => ruleText(base, id)),
    steps: [],
    faults: [],
    unplayed: made?.unplayed ?? [],
    unportable: [],
  };
  const prepared = prepare(base, outline);
  if (typeof prepared === 'string') return { ...blank, skip: `needs ${prepared}` };
  const excess = prepared.own ? undefined : oversize(prepared.context, prepared.steps, worker.configuration.maxMemory);
  if (excess) return { ...blank, skip: excess };
  const played = prepared.hazard ?? (await play(worker, prepared));
  if (typeof played === 'string') return { ...blank, skip: `cannot be played: ${played}` };
  const { context } = prepared;
  const { observations, down } = played;
  const { mismatches, skip, invalid } = judge(
    context,
    prepared.steps.slice(0, observations.length),
    observations,
    prepared,
  );
  const steps = accountOf(context, prepared.steps, observations, mismatches, made?.origins);
  const faults = mismatches.map(
    ({ step, cause, allowed, observed }) => `Step ${step + 1}: ${cause}. Allowed: ${allowed}. Observed: ${observed}.`,
  );
  if (down) {
    Object.assign(steps[down.step]!, { wrong: true, observed: `it ${down.how}` });
    faults.push(`Step ${down.step + 1}: the implementation ${down.how}.`);
  }
  return {
    ...blank,
    steps,
    faults,
    skip: skip?.reason,
    invalid,
    unportable: made ? unportable(context, prepared.steps, steps) : [],
  };
}

/** The likeliest profile first. If the runners that were named have none that the code suggests, any of theirs will do. */
function candidates(subject: Subject, configurations: readonly Configuration[], named: boolean): Configuration[] {
  const having = (profiles: readonly Profile[]): Configuration[] =>
    profiles.flatMap((profile) => configurations.filter((configuration) => configuration.profile === profile));
  const suggested = having(subject.profiles);
  if (suggested.length > 0 || !subject.snippet || !named) return suggested;
  return having(/webgl1|gles2/.test(subject.profiles[0]!) ? ['webgl1', 'gles2'] : ['webgl2', 'gles3']);
}

/** Each subject is explained on the first implementation that can play all of it, or else on the one that plays most. */
export async function explain(options: ExplainOptions): Promise<Explanation[]> {
  const configurations = planConfigurations(options);
  const subjects = await findSubjects(options.query, options.cases, options.profiles);
  const coordinator = new Coordinator(options);
  const opened = new Map<Configuration, Awaited<ReturnType<Coordinator['open']>>>();
  const lack = ({ steps, unplayed }: Explanation): number => (steps.length === 0 ? Infinity : unplayed.length);
  const explanations: Explanation[] = [];
  await coordinator.supervise(async () => {
    for (const subject of subjects) {
      let best: Explanation | undefined;
      for (const configuration of candidates(subject, configurations, Boolean(options.runners?.length))) {
        await coordinator.attempt(configuration, async () => {
          if (!opened.has(configuration)) opened.set(configuration, await coordinator.open(configuration));
          const { worker, recorder } = opened.get(configuration) ?? {};
          if (!worker || !recorder) return;
          const one = await explainOn(worker, new Context(configuration.profile, recorder.implementation), subject);
          // An endpoint that takes one session at a time must be free for the next profile.
          await worker.close();
          const hint = configuration.profile === subject.profiles[0] ? subject.hint : undefined;
          if (!options.profiles?.length)
            one.choice = `The profile is ${configuration.profile}${hint ? `, since ${hint}` : ''}`;
          if (!best || lack(one) < lack(best)) best = one;
        });
        if (best && lack(best) === 0) break;
      }
      if (best) explanations.push(best);
    }
  });
  if (options.signal?.aborted) throw new UsageError('interrupted');
  if (explanations.length === subjects.length) return explanations;
  const { unavailable, problems = [] } = coordinator.results([]);
  const { id, profiles } = subjects.find((subject) => !explanations.some((one) => one.subject === subject))!;
  throw new UsageError(
    [
      `no implementation has ${profiles.join(' or ')}, to play ${id}`,
      ...unavailable.map(describeUnavailable),
      ...problems,
    ].join('\n'),
  );
}
