// Calls that set and query parameters.
import { ES3, ES31, ES32, EVERYWHERE, GL45, NATIVE } from '../availability.js';
import { NO_MEMORY, level, param, pname, sampler, target, texture } from '../call-row.js';
import type { CallRows } from '../call-row.js';

const params = ['params', 'vector'] as const;
const SETTER = { effect: 'set', footprint: NO_MEMORY } as const;
const GETTER = { effect: 'query', footprint: NO_MEMORY } as const;

export const PARAMETER_CALLS = {
  texParameteri: { ...SETTER, args: [target, pname, param], availability: EVERYWHERE, named: 'textureParameteri' },
  textureParameteri: { ...SETTER, args: [texture, pname, param], availability: GL45 },
  texParameterf: { ...SETTER, args: [target, pname, ['param', 'float']], availability: EVERYWHERE },
  texParameterfv: { ...SETTER, args: [target, pname, params], availability: NATIVE },
  texParameterIiv: { ...SETTER, args: [target, pname, params], availability: ES32 },
  texParameterIuiv: { ...SETTER, args: [target, pname, params], availability: ES32 },
  samplerParameteri: {
    ...SETTER,
    args: [sampler, pname, param],
    requirement: 'texparam.sampler.override',
    availability: ES3,
  },

  getParameter: { ...GETTER, args: [pname], availability: EVERYWHERE },
  getTexParameter: { ...GETTER, args: [target, pname], availability: EVERYWHERE, named: 'getTextureParameter' },
  getTextureParameter: { ...GETTER, args: [texture, pname], availability: GL45 },
  getTexLevelParameter: {
    ...GETTER,
    args: [target, level, pname],
    availability: ES31,
    named: 'getTextureLevelParameter',
  },
} as const satisfies CallRows;
