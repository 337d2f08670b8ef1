// What a run on six configurations takes up, and how the other commands grow with their input.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CHROME } from './peers.js';
import { scaling } from './scale.js';
import { show } from './show.js';
import { CLI, OUT, SCRATCH, node, texproof } from './texproof.js';

const MEGABYTE = 1e6;

export function sizes(): void {
  const peakFile = join(SCRATCH, 'peak');
  const recordPeak = `import { writeFileSync } from 'node:fs';
    process.on('exit', () => writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`;
  const six = ['--runner', 'headless-gl', ...CHROME, '--runner', 'egl'];
  node(['--import', `data:text/javascript,${encodeURIComponent(recordPeak)}`, CLI, 'run', ...six, '--out', OUT]);
  const peak = (Number(readFileSync(peakFile, 'utf8')) * 1024) / MEGABYTE;
  show('six configurations, peak memory of the main process', `${peak.toFixed(0)} MB (target 500)`, peak <= 500);
  const report = statSync(join(OUT, 'report.html')).size / MEGABYTE;
  show('six configurations, report.html', `${report.toFixed(2)} MB (target 2)`, report <= 2);
  for (const [name, [usual, large]] of Object.entries(scaling(join(OUT, 'results.json'), SCRATCH, texproof)))
    show(name, `${usual!.toFixed(1)} s, and ${large!.toFixed(1)} s at ten times the size`, large! <= usual! * 10);
}
