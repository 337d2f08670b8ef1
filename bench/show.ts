/** Prints one row, and whether it meets its target if it has one. */
export function show(name: string, figure: string, met?: boolean): void {
  console.log(`  ${name.padEnd(52)} ${figure}${met === undefined ? '' : met ? '  [met]' : '  [MISSED]'}`);
}

/** How many times as fast as a peer we are, if the peer was run. */
export function showSpeedUp(name: string, ours: number, theirs: number | undefined, unit: string, least: number): void {
  const figure = `${ours.toFixed(1)} ${unit}`;
  if (theirs === undefined) show(name, figure);
  else show(name, `${figure}, ${(theirs / ours).toFixed(1)}x as fast (target ${least}x)`, theirs / ours >= least);
}

/** How many times as long as another one thing takes. */
export function showShare(name: string, seconds: number, other: number, most?: number): void {
  const share = seconds / other;
  const figure = `${seconds.toFixed(1)} s against ${other.toFixed(1)} s, ${share.toFixed(2)}`;
  if (most === undefined) show(name, figure);
  else show(name, `${figure} (target ${most})`, share <= most);
}
