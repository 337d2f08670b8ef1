// The engine's view of worker processes, with no process behind it.
import { setImmediate as turn } from 'node:timers/promises';
import { Supervisor } from '../engine/supervisor.js';

export const IMPLEMENTATION = {
  vendor: 'fake',
  renderer: 'fake',
  version: 'OpenGL ES 3.0',
  extensions: [],
  limits: { MAX_TEXTURE_SIZE: 2048, MAX_COMBINED_TEXTURE_IMAGE_UNITS: 32 },
  imageSources: false,
};

export const PASS = { status: 'pass' };
export const crash = (step, description = 'SIGSEGV') => ({ type: 'crash', description, output: '', step });

/** `play(item, earlier)` gives a verdict or a mishap. `earlier` has the ids that the same process has played. */
export class FakeSupervisor extends Supervisor {
  batches = [];
  alive = 0;
  mostAlive = 0;
  opens = 0;

  constructor(play = () => PASS, starts = () => true) {
    super();
    Object.assign(this, { play, starts });
  }

  spawn() {
    this.mostAlive = Math.max(this.mostAlive, ++this.alive);
    const earlier = [];
    return {
      stop: async () => this.alive--,
      request: async ({ type, items }) => {
        await turn();
        if (type === 'open')
          return this.starts(this.opens++) ? { type: 'ready', implementation: IMPLEMENTATION } : crash(-1);
        this.batches.push(items.map((item) => item.id ?? item));
        const verdicts = [];
        for (const [index, item] of items.entries()) {
          const outcome = this.play(item, earlier);
          if (outcome.type) return { ...outcome, item: index };
          verdicts.push(outcome);
          earlier.push(item.id ?? item);
        }
        return { type: 'verdicts', verdicts };
      },
    };
  }
}
