// Most faults act on few calls. A case that makes none of those plays as if there were no fault, so it need not be played.
import { CALLS } from '../../gl/calls.js';

/** The executor's own commands, such as those that build a shader, serve later cases too. */
export const canWatch = ({ trigger, notes }) =>
  Boolean(trigger) && !notes && (!trigger.command || trigger.command in CALLS);

/** Stands where a fault does, but bends no call. `take` names the faults that would have acted since it was last called. */
export function watcherOf(faults) {
  const acted = new Set();
  const hooks = { commands: {} };
  for (const { name, trigger } of faults.filter(canWatch)) {
    const [table, key] = trigger.command ? [hooks.commands, trigger.command] : [hooks, trigger.hook];
    const earlier = table[key];
    table[key] = (call, driver) => {
      earlier?.(call, driver);
      if (!acted.has(name) && trigger.when(call, driver)) acted.add(name);
    };
  }
  const take = () => {
    const names = [...acted];
    acted.clear();
    return names;
  };
  return { name: 'watcher', hooks, take };
}
