import type { Arguments, Value } from '../../gl/calls.js';
import { enumName, GL } from '../../gl/enums.js';
import type { Enum, Spelling } from '../../gl/enums.js';
import { isParameterName } from '../../gl/parameters.js';
import type { ParameterName } from '../../gl/parameters.js';
import { TARGETS } from '../../gl/targets.js';
import type { Context } from '../context.js';
import { pixelStoreIn } from './pixel-store.js';
import { parameterIn } from './parameters.js';
import { ANY_ERROR, ENUM, Validation } from './validation.js';
import type { Addressed } from './address.js';
import type { Prediction, State } from '../state/state.js';
import { canBind } from '../state/targets.js';
import type { Texture } from '../state/texture.js';

// Queries are how cases look at state, not what they test. One that is wrong in itself may do anything.
function unjudged(): Prediction {
  return { validation: new Validation().mayReject(ANY_ERROR) };
}

function answer(...values: Value[]): Prediction {
  return { validation: new Validation(), values };
}

function allowedSettings(context: Context, texture: Texture, pname: ParameterName): Value[] {
  const value = texture.settings.get(pname);
  if (value === undefined) return [];
  if (pname === 'TEXTURE_BORDER_COLOR' && ['int', 'uint'].includes(texture.settings.borderKind)) return [];
  if (pname === 'TEXTURE_MAX_ANISOTROPY')
    return [value, Math.min(Number(value), context.limit('MAX_TEXTURE_MAX_ANISOTROPY'))];
  const top = texture.immutableLevels - 1;
  if (top < 0 || (pname !== 'TEXTURE_BASE_LEVEL' && pname !== 'TEXTURE_MAX_LEVEL')) return [value];
  // The specs clamp these for an immutable texture without saying whether a query sees it, or when.
  const least = Math.min(Number(value), top);
  return pname === 'TEXTURE_BASE_LEVEL'
    ? [value, least]
    : [value, ...Array.from({ length: top - least + 1 }, (_, i) => least + i)];
}

export function getSetting(state: State, { validation, texture }: Addressed, pnameEnum: Enum): Prediction {
  const { context } = state;
  const pname = enumName(pnameEnum);
  // WebGL lists all that can be asked for. A native API has more than the model follows.
  const known = parameterIn(context, pname) || (!context.es2 && pname.startsWith('TEXTURE_IMMUTABLE_'));
  if (context.webgl && !known) validation.reject('webgl.query.pname', ENUM);
  if (context.webgl && validation.broken) return { validation };
  if (validation.errors || !texture) return unjudged();
  if (pname === 'TEXTURE_IMMUTABLE_FORMAT' && !context.es2) return answer(texture.immutableLevels ? 1 : 0);
  if (pname === 'TEXTURE_IMMUTABLE_LEVELS' && !context.es2) return answer(texture.immutableLevels);
  const parameter = parameterIn(context, pname);
  if (!parameter || !isParameterName(pname) || (parameter.samplerState && texture.kind.multisample)) return unjudged();
  const values = allowedSettings(context, texture, pname);
  return values.length > 0 ? answer(...values) : { validation };
}

const LEAST_SIZES: { [Name in Spelling]?: [es2: number, es3: number, desktop: number] } = {
  MAX_TEXTURE_SIZE: [64, 2048, 16384],
  MAX_CUBE_MAP_TEXTURE_SIZE: [16, 2048, 16384],
  MAX_3D_TEXTURE_SIZE: [0, 256, 2048],
  MAX_ARRAY_TEXTURE_LAYERS: [0, 256, 2048],
};

export function getParameter(state: State, [pnameEnum]: Arguments<'getParameter'>): Prediction {
  const { context } = state;
  const pname = enumName(pnameEnum);
  const least = LEAST_SIZES[pname];
  if (least?.[context.es2 ? 0 : 1])
    return { validation: new Validation(), atLeast: least[context.es2 ? 0 : context.es3 ? 1 : 2] };
  if (pname === 'ACTIVE_TEXTURE') return answer(GL.TEXTURE0 + state.unit);
  const stored = pixelStoreIn(context, pname);
  if (stored) return answer(state[stored.direction][stored.field]);
  const target = Object.values(TARGETS).find(({ bindingQuery }) => bindingQuery === pname)?.name;
  return target && canBind(context, target) ? answer(state.bound(target)?.label ?? null) : unjudged();
}
