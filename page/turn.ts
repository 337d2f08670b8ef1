const LONGEST_TURN_MS = 25;

let lastTurn = 0;

/** Lets the browser paint and take input, if it has waited long enough. A timer would be throttled in a hidden tab. */
export async function giveTurn(): Promise<void> {
  if (performance.now() - lastTurn < LONGEST_TURN_MS) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  lastTurn = performance.now();
}
