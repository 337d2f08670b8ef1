import type { Label } from '../gl/calls.js';
import { isStale, withoutStaleMark } from '../gl/labels.js';
import type { Words } from './commands.js';
import type { Commands, Handle, ObjectKind } from './idioms.js';

/** A native name that no driver hands out in a run. */
const UNUSED_NAME = 0x3fff_fff0;
/** A driver may count on from the largest name in use, so those that a case makes up lie far below that, and apart. */
const [FIRST_MADE_UP, MADE_UP_GAP] = [0x10_0000, 0x1_0000];

/** The objects of one kind that a case has made, by label. */
export class CaseObjects {
  readonly live = new Map<string, Handle>();
  /** Those deleted since the last one was made, whose names the driver cannot have used again. */
  private readonly deleted = new Map<string, Handle>();
  private madeUp = 0;

  constructor(
    private readonly commands: Commands,
    readonly kind: ObjectKind,
  ) {}

  /** The label's object, made now if it has none. */
  obtain(label: Label): Handle | number | null {
    return label === null || isStale(label) ? this.nameOf(label) : (this.live.get(label) ?? this.create(label));
  }

  create(label: string, target?: number): Handle {
    this.remove(label);
    this.deleted.clear();
    const handle = this.commands.create(this.kind, undefined, target);
    this.live.set(label, handle);
    return handle;
  }

  /** Adds a native call that writes new names into a list, and gives them to the labels. */
  createAll(call: string, args: readonly number[], count: number, labels: readonly Label[]): void {
    for (const label of labels) this.remove(label);
    this.deleted.clear();
    // A driver that goes one past the count makes an object of a name that a case can ask about.
    const values = Array<number>(Math.max(0, count) + 1).fill(UNUSED_NAME);
    const words: Words = { kind: 'words', type: 'uint', values, hint: `${this.kind.toLowerCase()}s` };
    this.commands.add(call, ...args, words);
    labels.forEach((label, index) => label !== null && this.live.set(label, { kind: 'word', words, index }));
  }

  /** The name to pass for a label that need not exist. */
  nameOf(label: Label): Handle | number | null {
    if (label === null) return this.commands.none;
    const known = this.live.get(label) ?? this.deleted.get(withoutStaleMark(label));
    if (known || this.commands.native || !isStale(label)) return known ?? UNUSED_NAME;
    // WebGL has no bare names, so only a deleted object can stand for none.
    const spent = this.commands.create(this.kind);
    this.commands.delete(this.kind, spent);
    return spent;
  }

  /** Takes a bare name into use, as ES does when it is bound. */
  adopt(label: string): void {
    if (this.live.has(label)) return;
    const values = [FIRST_MADE_UP + MADE_UP_GAP * this.madeUp++];
    const words: Words = { kind: 'words', type: 'uint', values, hint: 'name' };
    this.live.set(label, this.deleted.get(withoutStaleMark(label)) ?? { kind: 'word', words, index: 0 });
    this.deleted.delete(withoutStaleMark(label));
  }

  remove(label: Label): void {
    const handle = this.release(label);
    if (handle) this.commands.delete(this.kind, handle);
  }

  /** Notes that the label's object, if it has one, is being deleted. */
  release(label: Label): Handle | undefined {
    const handle = label === null ? undefined : this.live.get(label);
    if (handle === undefined) return undefined;
    this.live.delete(label!);
    this.deleted.set(withoutStaleMark(label!), handle);
    return handle;
  }

  removeAll(): void {
    for (const handle of this.live.values()) this.commands.delete(this.kind, handle);
  }
}
