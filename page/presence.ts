// Tells a tab that died from one that was reloaded, closed, or discarded while out of sight.
// Each of those gets an event first, and takes its mark away. Only localStorage is sure to be written that late.
const KEY = 'texproof in sight ';

/** One load of the page, while it runs cases. */
export class Presence {
  readonly visit = `${Date.now()} ${Math.random()}`;
  private readonly ended = new AbortController();

  constructor() {
    const { signal } = this.ended;
    let left = false;
    const update = (): void => this.mark(!left && !document.hidden);
    addEventListener('pagehide', () => ((left = true), update()), { signal });
    addEventListener('pageshow', () => ((left = false), update()), { signal });
    document.addEventListener('visibilitychange', update, { signal });
    update();
  }

  /** Whether an earlier visit ended with no warning. Where nothing can be marked, none is taken to have. */
  static died(visit: string): boolean {
    try {
      const marked = localStorage.getItem(KEY + visit) !== null;
      localStorage.removeItem(KEY + visit);
      return marked;
    } catch {
      return false;
    }
  }

  end(): void {
    this.ended.abort();
    this.mark(false);
  }

  private mark(inSight: boolean): void {
    try {
      if (inSight) localStorage.setItem(KEY + this.visit, '');
      else localStorage.removeItem(KEY + this.visit);
    } catch {
      // With no mark, no case is blamed.
    }
  }
}
