import { GL } from '../gl/enums.js';
import type { Validation } from '../model/calls/validation.js';

function union(a: readonly number[], b: readonly number[]): number[] {
  return [...new Set([...a, ...b])];
}

/** What a run of calls whose errors have not been read may have left in the error flags. */
export class Unread {
  calls = 0;
  /** The codes that any of them may give. */
  any: readonly number[] = [];
  /** Those that only an earlier edition of GL gives. */
  earlier: readonly number[] = [];
  /** The errors that may have come first. */
  private first: readonly number[] = [];
  /** One of the calls had to fail. */
  private raised = false;

  add({ allowed, broken, earlier }: Validation): void {
    this.calls++;
    this.any = union(this.any, allowed);
    this.earlier = union(this.earlier, earlier);
    this.first = this.firstWith(allowed.filter((code) => code !== GL.NO_ERROR));
    this.raised ||= broken !== undefined;
  }

  /** What may be read first after one more call. The flag keeps the first error, so its own show only if none came. */
  firstWith(allowed: readonly number[]): readonly number[] {
    return this.raised ? this.first : union(this.first, allowed);
  }
}
