// The egl runner beside piglit, and the agent and --quick beside that.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { piglit } from './peers.js';
import { show, showShare, showSpeedUp } from './show.js';
import { SCRATCH, emptyCache, run, texproof } from './texproof.js';

function buildAgent(): string {
  const agent = join(SCRATCH, 'agent');
  texproof('agent', '--out', SCRATCH);
  execFileSync('cc', ['-O2', `${agent}.c`, '-o', agent, '-ldl']);
  return quote([agent]);
}

export function native(peers: boolean, piglitFolder: string | undefined): void {
  const [cold, warm] = peers ? [1, 2].map(() => piglit(piglitFolder, join(SCRATCH, 'piglit')).cpu) : [];
  if (cold && warm) show('piglit', `${cold.toFixed(1)} CPU-s cold, ${warm.toFixed(1)} warm`);
  const agent = buildAgent();
  for (const profile of ['gles2', 'gles3', 'gl45']) {
    const egl = ['--runner', 'egl', '--profile', profile];
    emptyCache();
    // piglit's tests are run one at a time too. A second worker compiles some code and shaders again.
    showSpeedUp(`egl ${profile} --jobs 1, cold`, run(...egl, '--jobs', '1').cpu, cold, 'CPU-s', 7);
    showSpeedUp(`egl ${profile} --jobs 1, warm`, run(...egl, '--jobs', '1').cpu, warm, 'CPU-s', 10);
    const full = run(...egl);
    showSpeedUp(`egl ${profile}, warm`, full.cpu, warm, 'CPU-s', 10);
    showShare(`egl ${profile}, --quick against full`, run(...egl, '--quick').wall, full.wall, 0.2);
    const piped = run('--runner', 'agent', '--agent-command', agent, '--profile', profile);
    showShare(`${profile}, agent against egl`, piped.wall, full.wall, 1);
  }
}
