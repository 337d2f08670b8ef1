// Turns the failures on one implementation into faults, by experiment.
import type { Context } from '../../model/context.js';
import { groupBy, isOneFault } from '../../results/findings.js';
import { stemOf } from '../../suites/framework/ids.js';
import { attribute, needsOf, questionOf } from './attribute.js';
import { faultOf, isMishap, joinByArgument, presume, trialOf } from './fault.js';
import type { Failing, Fault, PlayedCase } from './fault.js';
import { withSubject } from './format-traits.js';
import { itemFor, minimise, sameEffect } from './minimise.js';
import type { Evaluator, Trial } from './minimise.js';
import { bisect, failsAfter, withCleanUp } from './order.js';
import { survey } from './survey.js';
import type { Steps } from './survey.js';
import type { Trait } from './trait.js';
import { traitsOf } from './traits.js';

/** These bound the cost when much fails. They count experiments, and not time, so that a run can be repeated. */
const MOST_MINIMISED = 240;
const MOST_MISHAPS = 8;
const MOST_NEUTRALISED = 1500;
const MOST_BISECTED = 3;
const MOST_EARLIER = 2048;
const MOST_TRIED_ALONE = 48;
const MOST_SURVEYED = 4000;

/** A failure that no fault has been found for yet. */
interface Suspect {
  failing: Failing;
  trial: Trial;
  /** Whole traits hold the model's state, which is too much to keep for thousands of failures. */
  traits: Pick<Trait, 'kind' | 'subject'>[];
  needs: string[];
}

export class Diagnosis {
  private readonly faults: Fault[] = [];
  private pending: Suspect[] = [];
  private readonly spent = { minimised: 0, neutralised: 0, bisected: 0, alone: 0 };

  /** `played` are the cases of each process, in the order in which it played them. */
  constructor(
    private readonly evaluator: Evaluator,
    private readonly context: Context,
    private readonly played: readonly (readonly PlayedCase[])[] = [],
  ) {}

  /** For failures that a baseline already puts down to one fault. Only their example is minimised. */
  async ofKnown(members: readonly Failing[]): Promise<Fault> {
    const fault = presume(this.context, members, () => '')[0]!;
    if (isMishap(fault.trial.failure)) return fault;
    return {
      ...faultOf(this.context, fault.origin, await minimise(this.evaluator, this.context, fault.trial)),
      members: [...members],
    };
  }

  /** `restart` ends the implementation's process, where starting another is quick. */
  async of(failings: readonly Failing[], restart?: () => Promise<void>): Promise<Fault[]> {
    // The shortest come first, and of each family and effect some are sure of a turn.
    const turns = [
      ...groupBy(
        failings.filter(({ failure }) => !isMishap(failure)),
        ({ id, failure }) => `${stemOf(id)} ${failure.effect}`,
      ).values(),
    ]
      .flatMap((alike) =>
        alike.toSorted((a, b) => a.failure.step - b.failure.step).map((failing, turn) => ({ failing, turn })),
      )
      .toSorted((a, b) => a.turn - b.turn)
      .map(({ failing }) => failing);
    this.pending = turns.slice(0, MOST_SURVEYED).map((failing) => this.suspect(failing));
    const unsteady: Failing[] = [];
    while (this.pending.length > 0 && this.spent.minimised++ < MOST_MINIMISED) {
      const suspect = this.pending.shift()!;
      const fault = await this.examine(suspect);
      // One that does not come again says nothing of the others.
      if (!fault) {
        unsteady.push(suspect.failing);
        continue;
      }
      const family = stemOf(suspect.failing.id);
      const again = this.faults.some((one) => stemOf(one.origin.id) === family && isOneFault(one, fault));
      this.faults.push(fault);
      await (fault.after ? this.gatherVictims(fault) : this.gatherAlike(fault));
      if (again) this.gatherFamily(fault, family);
    }
    const culprit = this.faults.find(({ after }) => after);
    const unexplained = culprit ? [] : unsteady;
    culprit?.members.push(...unsteady);
    for (const { failing, needs } of [
      ...this.pending,
      ...turns.slice(MOST_SURVEYED).map((failing) => ({ failing, needs: undefined })),
    ]) {
      const alike = this.faults.filter(({ trial }) => sameEffect(trial.failure, failing.failure));
      const home = alike.find((fault) =>
        needs ? fault.needs.every((need) => needs.includes(need)) : fault.needs.length === 1,
      );
      (home?.members ?? unexplained).push(failing);
    }
    const doubted = this.faults.filter(({ after }) => !after);
    // After the others, since each try may end the process.
    const mishaps = presume(
      this.context,
      failings.filter(({ failure }) => isMishap(failure)),
      ({ failure, requirements }) => `${failure.cause} ${requirements[0]}`,
    );
    for (const [i, mishap] of mishaps.entries())
      this.faults.push(i < MOST_MISHAPS ? await this.ofMishap(mishap) : mishap);
    if (restart && doubted.length > 0) await this.confirm(doubted, restart);
    return [...joinByArgument(this.faults), ...presume(this.context, unexplained)];
  }

  /** A crash is too dear to minimise in full. What it needs is what all of its cases have. */
  private async ofMishap({ origin, trial, members }: Fault): Promise<Fault> {
    const minimal = await minimise(this.evaluator, this.context, trial);
    const others = members.slice(0, MOST_TRIED_ALONE).map((failing) => this.suspect(failing).traits);
    const shared = ({ kind }: Trait): boolean => others.every((traits) => traits.some((one) => one.kind === kind));
    return { ...attribute(this.context, minimal, origin.requirements, shared), trial: minimal, origin, members };
  }

  private suspect(failing: Failing): Suspect {
    const trial = trialOf(this.context, failing);
    const traits = this.traitsOf(trial);
    return {
      failing,
      trial,
      traits: traits.map(({ kind, subject }) => ({ kind, subject })),
      needs: [...needsOf(traits, trial), ...questionOf(trial)],
    };
  }

  private traitsOf({ steps, needs, failure }: Trial): Trait[] {
    return steps.length > 0 && failure.step >= 0
      ? traitsOf(survey(this.context.enabling(needs?.extensions), steps), failure)
      : [];
  }

  private async fails(trials: readonly (readonly [Trial, Steps])[], fresh = false): Promise<boolean[]> {
    const verdicts =
      trials.length > 0
        ? await this.evaluator.verdicts(
            trials.map(([trial, steps]) => itemFor(trial, steps)),
            fresh,
          )
        : [];
    return trials.map(([{ failure }], i) => verdicts[i]!.failures?.some((one) => sameEffect(one, failure)) ?? false);
  }

  private async examine({ failing, trial }: Suspect): Promise<Fault | undefined> {
    const { evaluator, context } = this;
    const minimal = await minimise(evaluator, context, trial);
    // Tries share a context, so one may have failed for what another left behind.
    const found = faultOf(context, failing, minimal);
    const isNew = !this.faults.some((fault) => !fault.after && isOneFault(fault, found));
    if ((!isNew && minimal !== trial) || (await this.fails([[minimal, minimal.steps]], true))[0]) return found;
    if (await failsAfter(evaluator, [], failing.item, failing.failure))
      return faultOf(context, failing, await minimise(evaluator, context, trial, true));
    return this.afterEarlierCases(failing, trial);
  }

  /** State that lives in the process outlasts a new context. So each fault is tried once more, in a new process. */
  private async confirm(doubted: readonly Fault[], restart: () => Promise<void>): Promise<void> {
    const { evaluator, context } = this;
    await restart();
    const origins = doubted.map(({ origin }) => trialOf(context, origin));
    const recurs = await this.fails(origins.map((trial) => [trial, trial.steps]));
    const isolated: Evaluator = {
      verdicts: async (items, fresh) => (fresh && (await restart()), evaluator.verdicts(items)),
    };
    for (const [i, fault] of doubted.entries()) {
      const found = recurs[i] ? undefined : await this.afterEarlierCases(fault.origin, origins[i]!, isolated);
      if (found) Object.assign(fault, { trial: found.trial, after: found.after });
    }
  }

  private async afterEarlierCases(
    failing: Failing,
    trial: Trial,
    evaluator = this.evaluator,
  ): Promise<Fault | undefined> {
    const { context } = this;
    const played = this.played.find((cases) => cases.some(({ id }) => id === failing.id)) ?? [];
    const place = played.findIndex(({ id }) => id === failing.id);
    if (place < 1 || this.spent.bisected++ >= MOST_BISECTED) return undefined;
    const culprits = await bisect(
      evaluator,
      played.slice(Math.max(0, place - MOST_EARLIER), place),
      failing.item,
      failing.failure,
    );
    if (!culprits) return undefined;
    const whole = { ...failing.failure, step: Infinity };
    const before = culprits.flatMap(({ item }, i) =>
      withCleanUp(trialOf(context, { item, failure: whole }).steps, String(i + 1)),
    );
    const steps = [...before, ...trial.steps];
    const joined = { ...trial, steps, failure: { ...trial.failure, step: steps.length - 1 } };
    const [fails] = evaluator === this.evaluator ? await this.fails([[joined, steps]], true) : [];
    const fault = faultOf(context, failing, fails ? await minimise(evaluator, context, joined, true) : joined);
    return { ...fault, after: culprits.map(({ id }) => id) };
  }

  private claim(fault: Fault, suspects: readonly Suspect[]): void {
    const claimed = new Set(suspects);
    for (const { failing } of claimed) fault.members.push(failing);
    this.pending = this.pending.filter((suspect) => !claimed.has(suspect));
  }

  /** Two cases of a family have led to one fault, so those of the rest that have its calls and settings would too. */
  private gatherFamily(fault: Fault, family: string): void {
    const [effect, ...strong] = fault.needs.filter((need) => !need.startsWith('~'));
    const calls = strong.filter((need) => !need.startsWith('format '));
    const telling = calls.length > 0 ? calls : strong;
    const alike = ({ failing, needs }: Suspect): boolean =>
      stemOf(failing.id) === family && needs[0] === effect && telling.every((need) => needs.includes(need));
    if (telling.length > 0) this.claim(fault, this.pending.filter(alike));
  }

  /** What an earlier case leaves behind can make any other fail in any way. Those that pass alone are its victims. */
  private async gatherVictims(fault: Fault): Promise<void> {
    const tried = this.pending.slice(0, Math.max(0, MOST_TRIED_ALONE - this.spent.alone));
    this.spent.alone += tried.length;
    const failing = await this.fails(
      tried.map(({ trial }) => [trial, trial.steps]),
      true,
    );
    const victims = tried.filter((_, i) => !failing[i]);
    const mostly = (effect: string): boolean =>
      2 * victims.filter(({ needs }) => needs[0] === effect).length >
      tried.filter(({ needs }) => needs[0] === effect).length;
    const untried = this.pending.slice(tried.length).filter(({ needs }) => mostly(needs[0]!));
    this.claim(fault, [...victims, ...untried]);
  }

  /** Claims the failures that have all that a fault needs, and that go away when the most telling of that is taken out. */
  private async gatherAlike(fault: Fault): Promise<void> {
    const held = ({ needs }: Suspect): boolean =>
      fault.needs.every((need, i) =>
        i === 0 ? needs[0] === need : needs.includes(need) || needs.includes(need.slice(1)),
      );
    const alike = this.pending.filter(held);
    if (alike.length === 0) return;
    const traits = this.traitsOf(fault.trial);
    const format = traits.find(({ kind }) => kind?.startsWith('format '));
    const holders = format ? await this.withItsSubjects(fault, format, alike) : alike;
    const kind = traits.find(
      (trait) => trait.kind && fault.needs.some((need) => need.replace('~', '') === trait.kind),
    )?.kind;
    const tries = holders.slice(0, Math.max(0, MOST_NEUTRALISED - this.spent.neutralised)).flatMap((suspect) => {
      if (!kind || fault.trial.failure.situation) return [];
      const steps = this.traitsOf(suspect.trial)
        .find((trait) => trait.kind === kind)
        ?.plainer()[0];
      // The step that fails must still be there, and be what it was.
      return steps && steps.at(-1)?.call === suspect.trial.steps.at(-1)!.call ? [{ suspect, steps }] : [];
    });
    this.spent.neutralised += tries.length;
    const still = await this.fails(tries.map(({ suspect, steps }) => [suspect.trial, steps]));
    const others = new Set(tries.filter((_, i) => still[i]).map(({ suspect }) => suspect));
    this.claim(
      fault,
      holders.filter((suspect) => !others.has(suspect)),
    );
  }

  /** Those whose format, put into the minimal case, fails there too. It is then one of the fault's subjects. */
  private async withItsSubjects(fault: Fault, own: Trait, suspects: readonly Suspect[]): Promise<readonly Suspect[]> {
    const subjectsOf = ({ traits }: Suspect): string[] =>
      traits.flatMap(({ kind, subject }) =>
        kind && (kind === own.kind || !fault.needs.includes(own.kind!)) ? (subject ?? []) : [],
      );
    const candidates = [...new Set(suspects.flatMap(subjectsOf))].filter(
      (subject) => !fault.subjects.includes(subject),
    );
    if (!fault.needs.includes(own.kind!)) {
      fault.subjects.push(...candidates);
      return suspects;
    }
    const surveyed = survey(this.context.enabling(fault.trial.needs?.extensions), fault.trial.steps);
    const tries = candidates
      .slice(0, MOST_NEUTRALISED)
      .flatMap((subject) => withSubject(surveyed, own.subject!, subject).map((steps) => ({ subject, steps })));
    const failing = await this.fails(tries.map(({ steps }) => [fault.trial, steps]));
    fault.subjects.push(...new Set(tries.filter((_, i) => failing[i]).map(({ subject }) => subject)));
    const subjects = new Set(fault.subjects);
    return suspects.filter((suspect) => subjectsOf(suspect).some((subject) => subjects.has(subject)));
  }
}
