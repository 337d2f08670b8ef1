import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { Prediction, State } from '../state/state.js';
import { change } from './change.js';

/** Only one capability has a say in textures. */
export function switchTo(state: State, capability: Enum, on: boolean): Prediction {
  return change(state, () => enumName(capability) === 'TEXTURE_CUBE_MAP_SEAMLESS' && (state.seamlessEnabled = on));
}
