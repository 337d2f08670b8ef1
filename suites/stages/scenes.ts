// What the sweeps of stages and units share.
import type { Step } from '../../gl/calls.js';
import { GL } from '../../gl/enums.js';
import { gl } from '../framework/steps.js';

export function onUnit(unit: number): Step {
  return gl.activeTexture(GL.TEXTURE0 + unit);
}
