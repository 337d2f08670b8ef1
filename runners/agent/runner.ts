import { isDesktop } from '../../gl/profiles.js';
import { Executor } from '../../executor/executor.js';
import type { PipedContext } from '../../executor/gl.js';
import { HarnessError } from '../../executor/harness-error.js';
import { Commands, textOf, valueOf } from '../../executor/idioms.js';
import { GL } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { checkProfileMask, checkVersion, noteOverrides } from '../profile-check.js';
import { Unavailable, messageOf } from '../runner.js';
import type { Runner } from '../runner.js';
import { Connection } from './connection.js';
import { AGENT_PROFILES, OPERATION } from './protocol.js';
import { Transmission } from './transmission.js';

/** Opening and closing travel with the next list of commands. */
function openContext(connection: Connection, profile: Profile, tellsOfResets: () => boolean): PipedContext {
  connection.message.add(OPERATION.OPEN, (AGENT_PROFILES as readonly Profile[]).indexOf(profile));
  return {
    play: (blocks, paddedBytes, trace) =>
      new Transmission(connection, tellsOfResets()).play(blocks, paddedBytes, trace),
    destroy: () => void connection.message.add(OPERATION.CLOSE),
  };
}

async function start(connection: Connection, profile: Profile): Promise<Executor> {
  let tellsOfResets = false;
  const open = (): PipedContext => openContext(connection, profile, () => tellsOfResets);
  const first = open();
  const commands = new Commands(true);
  commands.begin('all');
  const version = commands.text(GL.VERSION);
  const mask = isDesktop(profile) ? commands.query('getParameter', [GL.CONTEXT_PROFILE_MASK]) : undefined;
  await first.play(commands.take(), 0, {});
  checkVersion(profile, textOf(version));
  if (mask) checkProfileMask(profile, Number(valueOf(mask)));
  const executor = await Executor.start(profile, { open }, first);
  tellsOfResets = executor.implementation.extensions.includes(mask ? 'GL_ARB_robustness' : 'GL_EXT_robustness');
  return executor;
}

export const runner: Runner = {
  profiles: AGENT_PROFILES,
  apart: true,
  async open(profile, { agentCommand }) {
    if (!agentCommand?.trim()) throw new Unavailable('it needs --agent-command, such as "ssh board ./agent"');
    const connection = new Connection(agentCommand);
    const executor = await start(connection, profile).catch(async (error: unknown) => {
      await connection.close();
      // Until it has started, trouble with an agent is no reason to stop the other runners.
      throw error instanceof HarnessError ? new Unavailable(messageOf(error)) : error;
    });
    noteOverrides(profile, executor.implementation);
    return {
      implementation: executor.implementation,
      play: (scripts, trace) => executor.play(scripts, trace),
      async close() {
        await connection.close();
      },
    };
  },
};
