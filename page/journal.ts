// What a run has done so far, kept where it outlasts the tab. IndexedDB, unlike localStorage, says when it has written.
import { createStore, get, promisifyRequest, set, setMany } from 'idb-keyval';
import type { Implementation, Profile } from '../gl/profiles.js';
import type { Verdict } from '../judge/evaluate.js';
import { UsageError } from '../results/errors.js';
import type { Results, Run } from '../results/schema.js';
import { Presence } from './presence.js';

/** Cases that are played together: the place of the first in the selection, and how many there are. */
export interface Batch {
  at: number;
  count: number;
}

/** The batch that is being played. With none, it is the experiments that follow the cases. */
export interface Position {
  profile: Profile;
  batch?: Batch;
}

/** A `fatal` case ended the tab, and is never played again. */
export type KeptVerdict = Verdict & { fatal?: boolean };

export interface Entries {
  clock: { startedAt: string; seconds: number };
  position: (Position & { visit: string }) | undefined;
  [key: `implementation ${string}`]: Implementation;
  /** Those of a batch, by the place of its first case. */
  [key: `verdicts ${string} ${number}`]: KeptVerdict[];
  /** A batch that ended the tab, until one of its cases has the blame. */
  [key: `death ${string}`]: (Batch & { suspect: number }) | undefined;
  [key: `fatal diagnosis ${string}`]: boolean;
  [key: `run ${string}`]: Run;
}

/** A reloaded page may start before the browser has taken the lock from the one that died. */
const LOCK_WAIT_MS = 3000;

const store = createStore('texproof', 'journals');

/** Keys are a run's name and then an entry's, and an array sorts after every string. */
function keysOf(name: string): IDBKeyRange {
  return IDBKeyRange.bound([name], [name, []]);
}

async function read(name: string): Promise<Partial<Entries>> {
  const [keys, values] = await store('readonly', (journals) =>
    Promise.all([promisifyRequest(journals.getAllKeys(keysOf(name))), promisifyRequest(journals.getAll(keysOf(name)))]),
  );
  return Object.fromEntries(keys.map((key, i) => [(key as string[])[1]!, values[i] as unknown])) as Partial<Entries>;
}

async function erase(name: string): Promise<void> {
  await store('readwrite', (journals) => promisifyRequest((journals.delete(keysOf(name)), journals.transaction)));
}

/** Keeps other tabs off a journal until `release` is called. A page that is served without TLS has no locks. */
function lock(name: string): Promise<() => void> {
  return new Promise((resolve, reject) => {
    if (!('locks' in navigator)) return resolve(() => {});
    navigator.locks
      .request(`texproof ${name}`, { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, () => new Promise<void>(resolve))
      .catch((error: Error) =>
        error.name === 'SecurityError'
          ? resolve(() => {})
          : reject(new UsageError('another tab is running these cases')),
      );
  });
}

const LATEST = 'latest results';

/** A phone may reload the tab before its user has saved the results, so the latest are kept. */
export async function keepResults(name: string, results: Results): Promise<void> {
  try {
    await set(LATEST, { name, results }, store);
  } catch {
    // They are still on the screen.
  }
}

export async function keptResults(name: string): Promise<Results | undefined> {
  try {
    const latest = await get<{ name: string; results: Results }>(LATEST, store);
    return latest?.name === name ? latest.results : undefined;
  } catch {
    return undefined;
  }
}

export class Journal {
  private readonly presence = new Presence();
  private readonly openedAt = performance.now();
  private readonly before: Entries['clock'];
  private unwritten: Partial<Entries> = {};
  private writable = true;

  private constructor(
    private readonly name: string,
    readonly entries: Partial<Entries>,
    private readonly release: () => void,
    private readonly onUnwritable: () => void,
  ) {
    this.before = entries.clock ?? { startedAt: new Date().toISOString(), seconds: 0 };
  }

  static async exists(name: string): Promise<boolean> {
    try {
      return (await store('readonly', (journals) => promisifyRequest(journals.count(keysOf(name))))) > 0;
    } catch {
      return false;
    }
  }

  /** Storage that is full or forbidden does not stop a run: `onUnwritable` is called, and the run goes on in memory. */
  static async open(name: string, afresh: boolean, onUnwritable: () => void): Promise<Journal> {
    const release = await lock(name);
    if (afresh) await erase(name).catch(() => {});
    return new Journal(name, await read(name).catch(() => ({})), release, onUnwritable);
  }

  get clock(): Entries['clock'] {
    return { ...this.before, seconds: this.before.seconds + (performance.now() - this.openedAt) / 1000 };
  }

  /** Where the tab last was, if it died there, and the id that `beginCase` is last known to have had. It says so once. */
  takeDeath(): (Position & { latest: string }) | undefined {
    const { position } = this.entries;
    const latest = position && Presence.markLeftBy(position.visit);
    return position && latest !== undefined ? { ...position, latest } : undefined;
  }

  /** Unlike `moveTo`, it takes no time. But it is only a hint, since a browser may write it late or not at all. */
  beginCase(id: string): void {
    this.presence.say(id);
  }

  /** It is written together with the next position. */
  note<K extends keyof Entries>(key: K, value: Entries[K]): void {
    this.entries[key] = this.unwritten[key] = value;
  }

  /** Once this resolves, the tab's death is put down to that position. */
  async moveTo(position: Position | undefined): Promise<void> {
    this.note('position', position && { ...position, visit: this.presence.visit });
    this.note('clock', this.clock);
    const written = Object.entries(this.unwritten);
    this.unwritten = {};
    if (!this.writable) return;
    try {
      await setMany(
        written.map(([key, value]) => [[this.name, key], value]),
        store,
      );
    } catch {
      // The stored position is now behind, and its case must not be blamed.
      this.presence.end();
      this.writable = false;
      this.onUnwritable();
    }
  }

  /** A run that is `finished` leaves nothing to go on from. */
  async close(finished: boolean): Promise<void> {
    this.presence.end();
    await (finished ? erase(this.name).catch(() => {}) : this.moveTo(undefined));
    this.release();
  }
}
