import type { Label } from '../gl/calls.js';
import type { Handle } from './gl.js';

/** A native name that no driver hands out in a run. */
export const UNUSED_NAME = 0x3fff_fff0;

/** The objects of one kind that a case has made, by label. */
export class CaseObjects {
  private readonly live = new Map<string, Handle>();
  private readonly deleted = new Map<string, Handle>();

  constructor(
    private readonly create: () => Handle,
    private readonly destroy: (handle: Handle) => void,
  ) {}

  /** The label's object, made now if it has none. */
  obtain(label: Label): Handle | null {
    if (label === null) return null;
    if (!this.live.has(label)) this.live.set(label, this.create());
    return this.live.get(label)!;
  }

  adopt(label: string, handle: Handle): void {
    this.remove(label);
    this.live.set(label, handle);
  }

  /** The name to pass for a label that need not exist. A deleted one keeps its name until the driver reuses it. */
  nameOf(label: Label): Handle | null {
    if (label === null) return null;
    const stale = this.deleted.get(label);
    const former = stale === undefined || this.labelOf(stale) ? UNUSED_NAME : stale;
    return this.live.get(label) ?? former;
  }

  labelOf(handle: unknown): string | undefined {
    return [...this.live].find(([, own]) => own === handle)?.[0];
  }

  remove(label: Label): void {
    const handle = label === null ? undefined : this.live.get(label);
    if (handle === undefined) return;
    this.destroy(handle);
    this.live.delete(label!);
    this.deleted.set(label!, handle);
  }

  removeAll(): void {
    for (const handle of this.live.values()) this.destroy(handle);
  }
}
