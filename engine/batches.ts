import type { Selected } from './select.js';

const BATCH_SIZE = 150;

/** The cases from `next` up to `end`, which one worker plays in order. */
interface Stretch {
  next: number;
  end: number;
}

function lengthOf({ next, end }: Stretch): number {
  return end - next;
}

/**
 * Hands cases out to workers. Neighbours need the same shaders, contexts and code, which each process compiles for
 * itself, so each worker keeps to a stretch of its own. Hazardous cases come last, one at a time.
 */
export class Batches {
  private readonly plain: readonly Selected[];
  private readonly hazards: Selected[];
  private readonly stretches: Stretch[] = [];

  constructor(cases: readonly Selected[]) {
    this.plain = cases.filter(({ hazardous }) => !hazardous);
    this.hazards = cases.filter(({ hazardous }) => hazardous).toReversed();
  }

  get waiting(): number {
    const unclaimed = this.stretches.length === 0 ? this.plain.length : 0;
    return this.stretches.reduce((sum, one) => sum + lengthOf(one), unclaimed + this.hazards.length);
  }

  /** The batches of one worker. */
  *forWorker(): Generator<Selected[]> {
    const own = { next: 0, end: this.stretches.length === 0 ? this.plain.length : 0 };
    this.stretches.push(own);
    while (lengthOf(own) > 0 || this.refill(own))
      yield this.plain.slice(own.next, (own.next = Math.min(own.next + BATCH_SIZE, own.end)));
    for (let hazard = this.hazards.pop(); hazard; hazard = this.hazards.pop()) yield [hazard];
  }

  /** Takes over the back half of the longest stretch, or all of it if that is one batch. False if none is left. */
  private refill(own: Stretch): boolean {
    const longest = this.stretches.reduce((most, one) => (lengthOf(one) > lengthOf(most) ? one : most));
    const kept = lengthOf(longest) > BATCH_SIZE ? lengthOf(longest) >> 1 : 0;
    [own.next, own.end, longest.end] = [longest.next + kept, longest.end, longest.next + kept];
    return lengthOf(own) > 0;
  }
}
