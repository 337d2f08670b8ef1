import { join } from 'node:path';
import { checkWritable, writeTogether } from '../files/io.js';
import { AGENT_SOURCE } from '../runners/agent/source.js';

export function agentCommand({ out }: { out: string }): number {
  const file = join(out, 'agent.c');
  checkWritable(out, ['agent.c']);
  writeTogether([[file, AGENT_SOURCE]]);
  console.log(`Wrote ${file}. Build it for the device (on Linux: cc agent.c -o agent -ldl), and then:
  texproof run --agent-command "ssh board ./agent"`);
  return 0;
}
