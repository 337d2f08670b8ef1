const LINE_INTERVAL_MS = 5000;

export interface Progress {
  update: (done: number, total: number) => void;
  stop: () => void;
}

/** A bar on a terminal that it has to itself, and a plain line now and then elsewhere. */
export async function startProgress(unit: string, shared = false): Promise<Progress> {
  if (process.stderr.isTTY && !process.env.CI && !shared) {
    const { SingleBar, Presets } = (await import('cli-progress')).default;
    const bar = new SingleBar(
      { format: `{bar} {value}/{total} ${unit}`, clearOnComplete: true, gracefulExit: false },
      Presets.shades_classic,
    );
    return {
      update: (done, total) => (bar.isActive ? (bar.setTotal(total), bar.update(done)) : bar.start(total, done)),
      stop: () => bar.stop(),
    };
  }
  let last = performance.now();
  const update = (done: number, total: number): void => {
    if (performance.now() - last < LINE_INTERVAL_MS) return;
    last = performance.now();
    console.error(`${done}/${total} ${unit}`);
  };
  return { update, stop: () => {} };
}
