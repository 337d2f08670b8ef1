// Plays the cases of one profile in batches, and finds which of them ended the tab.
import { blame } from '../engine/blame.js';
import type { Selected } from '../engine/select.js';
import type { SupervisedWorker } from '../engine/supervised-worker.js';
import type { Mishap } from '../engine/worker-pool.js';
import type { Profile } from '../gl/profiles.js';
import { ranOutOfMemory, settleMemory } from '../judge/memory.js';
import { Context } from '../model/context.js';
import type { Batch, Journal, KeptVerdict } from './journal.js';
import { BATCH_SIZE } from './workers.js';

const TAB_DIED: Mishap = { type: 'crash', description: 'the tab died', output: '', item: 0, step: -1 };

export class PageCases {
  /** By the place of each case in the selection. */
  readonly verdicts: (KeptVerdict | undefined)[];

  constructor(
    private readonly journal: Journal,
    private readonly profile: Profile,
    readonly cases: readonly Selected[],
  ) {
    this.verdicts = Array<undefined>(cases.length);
    for (const at of cases.keys())
      journal.entries[`verdicts ${profile} ${at}`]?.forEach((verdict, i) => (this.verdicts[at + i] = verdict));
  }

  /** The tab died in this batch. `latest` is the id of the last case that is known to have begun. */
  noteDeath({ at, count }: Batch, latest: string): void {
    if (count === 1) return this.blame(at);
    const place = this.cases.slice(at, at + count).findIndex(({ id }) => id === latest);
    this.journal.note(`death ${this.profile}`, { at, count, suspect: at + Math.max(place, 0) });
  }

  /** Plays each case that has no verdict yet. `onBatch` gets the first case of each batch, as it begins. */
  async play(worker: SupervisedWorker, onBatch: (first: Selected) => void): Promise<void> {
    const play = async (at: number, count: number): Promise<void> => {
      onBatch(this.cases[at]!);
      await this.journal.moveTo({ profile: this.profile, batch: { at, count } });
      this.record(at, await verdictsOn(worker, this.cases.slice(at, at + count)));
    };
    const death = this.journal.entries[`death ${this.profile}`];
    if (death) {
      // The suspect may be wrong, so it is blamed only if each of the others gets through alone.
      const { at, count, suspect } = death;
      for (let other = at; other < at + count; other++)
        if (other !== suspect && !this.verdicts[other]) await play(other, 1);
      if (!this.verdicts.slice(at, at + count).some((verdict) => verdict?.fatal)) this.blame(suspect);
      this.journal.note(`death ${this.profile}`, undefined);
    }
    for (const at of this.cases.keys()) if (!this.verdicts[at]) await play(at, this.batchSize(at));
  }

  /** A hazardous case comes by itself. */
  private batchSize(at: number): number {
    const batch = this.cases.slice(at, at + BATCH_SIZE);
    const end = batch.findIndex(({ hazardous }, i) => hazardous || this.verdicts[at + i]);
    return end < 0 ? batch.length : Math.max(end, 1);
  }

  private blame(at: number): void {
    const context = new Context(this.profile, this.journal.entries[`implementation ${this.profile}`]!);
    this.record(at, [{ ...blame(context, this.cases[at]!.id, TAB_DIED, 'not known'), fatal: true }]);
  }

  private record(at: number, verdicts: KeptVerdict[]): void {
    this.verdicts.splice(at, verdicts.length, ...verdicts);
    this.journal.note(`verdicts ${this.profile} ${at}`, verdicts);
  }
}

async function verdictsOn(worker: SupervisedWorker, batch: readonly Selected[]): Promise<KeptVerdict[]> {
  const ids = batch.map(({ id }) => id);
  if (!batch[0]!.hazardous) return worker.settledVerdicts(ids);
  const verdict = await worker.hazard(ids[0]!);
  return ranOutOfMemory(verdict) ? settleMemory(worker, ids) : [verdict];
}
