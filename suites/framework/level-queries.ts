import type { Step } from '../../gl/calls.js';
import type { Enum } from '../../gl/enums.js';
import { LEVEL_QUERIES } from '../../model/calls/level-queries.js';
import type { Context } from '../../model/context.js';
import { keysOf } from './rows.js';
import { gl } from './steps.js';

/** Every query of a level that the context has. */
export function askLevel(context: Context, target: Enum, level = 0): Step[] {
  return keysOf(LEVEL_QUERIES)
    .filter((pname) => context.supports(LEVEL_QUERIES[pname].availability))
    .map((pname) => gl.getTexLevelParameter(target, level, pname));
}
