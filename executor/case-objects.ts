import type { Label } from '../gl/calls.js';
import type { Argument } from './commands.js';
import type { Commands, Handle, ObjectKind } from './idioms.js';

/** A native name that no driver hands out in a run. */
const UNUSED_NAME = 0x3fff_fff0;

/** The objects of one kind that a case has made, by label. */
export class CaseObjects {
  readonly live = new Map<string, Handle>();
  /** Those deleted since the last one was made, whose names the driver cannot have used again. */
  private readonly deleted = new Map<string, Handle>();

  constructor(
    private readonly commands: Commands,
    private readonly kind: ObjectKind,
  ) {}

  /** The label's object, made now if it has none. */
  obtain(label: Label): Argument {
    return label === null ? this.commands.none : (this.live.get(label) ?? this.create(label));
  }

  create(label: string, target?: number): Handle {
    this.remove(label);
    this.deleted.clear();
    const handle = this.commands.create(this.kind, undefined, target);
    this.live.set(label, handle);
    return handle;
  }

  /** The name to pass for a label that need not exist. */
  nameOf(label: Label): Argument {
    return label === null ? this.commands.none : (this.live.get(label) ?? this.deleted.get(label) ?? UNUSED_NAME);
  }

  remove(label: Label): void {
    const handle = label === null ? undefined : this.live.get(label);
    if (handle === undefined) return;
    this.commands.delete(this.kind, handle);
    this.live.delete(label!);
    this.deleted.set(label!, handle);
  }

  removeAll(): void {
    for (const handle of this.live.values()) this.commands.delete(this.kind, handle);
  }
}
