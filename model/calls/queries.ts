import type { Arguments, Value } from '../../gl/calls.js';
import { enumName, GL } from '../../gl/enums.js';
import type { Spelling } from '../../gl/enums.js';
import { TARGETS } from '../../gl/targets.js';
import { objectQuery } from './object-queries.js';
import { listedFormats } from '../formats/compressed-formats.js';
import { pixelStoreIn } from './pixel-store.js';
import { ANY_ERROR, Validation } from './validation.js';
import type { Prediction, State } from '../state/state.js';
import { canBind } from '../state/targets.js';

// Queries are how cases look at state, not what they test. One that is wrong in itself may do anything.
function unjudged(): Prediction {
  return { validation: new Validation().mayReject(ANY_ERROR) };
}

function answer(...values: Value[]): Prediction {
  return { validation: new Validation(), values };
}

const LEAST_SIZES: { [Name in Spelling]?: [es2: number, es3: number, gl33: number, gl41: number] } = {
  MAX_TEXTURE_SIZE: [64, 2048, 1024, 16384],
  MAX_CUBE_MAP_TEXTURE_SIZE: [16, 2048, 1024, 16384],
  MAX_3D_TEXTURE_SIZE: [0, 256, 256, 2048],
  MAX_ARRAY_TEXTURE_LAYERS: [0, 256, 256, 2048],
};

export function getParameter(state: State, [pnameEnum]: Arguments<'getParameter'>): Prediction {
  const { context } = state;
  const pname = enumName(pnameEnum);
  const least = LEAST_SIZES[pname];
  if (least?.[context.es2 ? 0 : 1])
    return {
      validation: new Validation(),
      atLeast: least[context.es2 ? 0 : context.es3 ? 1 : context.desktopBefore(41) ? 2 : 3],
    };
  const ofObjects = objectQuery(state, pname);
  if (ofObjects) return ofObjects;
  if (pname === 'COMPRESSED_TEXTURE_FORMATS') return answer(listedFormats(context).map(({ name }) => GL[name]));
  if (pname === 'NUM_COMPRESSED_TEXTURE_FORMATS')
    return { validation: new Validation(), atLeast: listedFormats(context).length };
  if (pname === 'ACTIVE_TEXTURE') return answer(GL.TEXTURE0 + state.unit);
  const stored = pixelStoreIn(context, pname);
  if (stored) return answer(state[stored.direction][stored.field]);
  const target = Object.values(TARGETS).find(({ bindingQuery }) => bindingQuery === pname)?.name;
  return target && canBind(context, target) ? answer(state.bound(target)?.label ?? null) : unjudged();
}
