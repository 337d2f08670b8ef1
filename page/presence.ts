// Tells a tab that died from one that was reloaded, closed, or discarded while out of sight.
// Each of those gets an event first, and takes its mark away. Only localStorage is sure to be written that late.
const KEY = 'texproof in sight ';

/** One load of the page, while it runs cases. */
export class Presence {
  readonly visit = `${Date.now()} ${Math.random()}`;
  private readonly ended = new AbortController();
  private inSight = false;
  private text = '';

  constructor() {
    const { signal } = this.ended;
    let left = false;
    const update = (): void => this.mark(!left && !document.hidden);
    addEventListener('pagehide', () => ((left = true), update()), { signal });
    addEventListener('pageshow', () => ((left = false), update()), { signal });
    document.addEventListener('visibilitychange', update, { signal });
    update();
  }

  /** What the mark of an earlier visit says, if it ended with no warning. Where nothing can be marked, none has. */
  static markLeftBy(visit: string): string | undefined {
    try {
      const text = localStorage.getItem(KEY + visit) ?? undefined;
      localStorage.removeItem(KEY + visit);
      return text;
    } catch {
      return undefined;
    }
  }

  /** Changes what the mark says. */
  say(text: string): void {
    this.text = text;
    if (this.inSight) this.mark(true);
  }

  end(): void {
    this.ended.abort();
    this.mark(false);
  }

  private mark(inSight: boolean): void {
    this.inSight = inSight;
    try {
      if (inSight) localStorage.setItem(KEY + this.visit, this.text);
      else localStorage.removeItem(KEY + this.visit);
    } catch {
      // With no mark, no case is blamed.
    }
  }
}
