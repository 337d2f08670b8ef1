// Calls that set and query parameters.
import { ES3, ES31, ES32, EVERYWHERE, NAMED_CALLS, NATIVE } from '../availability.js';
import type { Availability } from '../availability.js';
import { NO_MEMORY, level, param, pname, sampler, target, texture } from '../call-row.js';
import type { CallRows } from '../call-row.js';

const NATIVE_ES3: Availability = { name: 'a native API from ES 3.0', es: 30, gl: 10 };

const float = ['param', 'float'] as const;
const params = ['params', 'vector'] as const;
const SETTER = { effect: 'set', footprint: NO_MEMORY } as const;
const GETTER = { effect: 'query', footprint: NO_MEMORY } as const;
const OF_SAMPLER = { requirement: 'texparam.sampler.override' } as const;

const VECTOR = { ...SETTER, args: [target, pname, params] } as const;
const NAMED_VECTOR = { ...SETTER, args: [texture, pname, params], availability: NAMED_CALLS } as const;
const SAMPLER_VECTOR = { ...SETTER, ...OF_SAMPLER, args: [sampler, pname, params] } as const;
const QUERY = { ...GETTER, args: [target, pname] } as const;
const NAMED_QUERY = { ...GETTER, args: [texture, pname], availability: NAMED_CALLS } as const;
const SAMPLER_QUERY = { ...GETTER, args: [sampler, pname], requirement: 'texparam.sampler.state' } as const;

export const SETTERS = {
  texParameteri: { ...SETTER, args: [target, pname, param], availability: EVERYWHERE, named: 'textureParameteri' },
  texParameterf: { ...SETTER, args: [target, pname, float], availability: EVERYWHERE, named: 'textureParameterf' },
  texParameteriv: { ...VECTOR, availability: NATIVE, named: 'textureParameteriv' },
  texParameterfv: { ...VECTOR, availability: NATIVE, named: 'textureParameterfv' },
  texParameterIiv: { ...VECTOR, availability: ES32, named: 'textureParameterIiv' },
  texParameterIuiv: { ...VECTOR, availability: ES32, named: 'textureParameterIuiv' },

  textureParameteri: { ...SETTER, args: [texture, pname, param], availability: NAMED_CALLS },
  textureParameterf: { ...SETTER, args: [texture, pname, float], availability: NAMED_CALLS },
  textureParameteriv: NAMED_VECTOR,
  textureParameterfv: NAMED_VECTOR,
  textureParameterIiv: NAMED_VECTOR,
  textureParameterIuiv: NAMED_VECTOR,

  samplerParameteri: { ...SETTER, ...OF_SAMPLER, args: [sampler, pname, param], availability: ES3 },
  samplerParameterf: { ...SETTER, ...OF_SAMPLER, args: [sampler, pname, float], availability: ES3 },
  samplerParameteriv: { ...SAMPLER_VECTOR, availability: NATIVE_ES3 },
  samplerParameterfv: { ...SAMPLER_VECTOR, availability: NATIVE_ES3 },
  samplerParameterIiv: { ...SAMPLER_VECTOR, availability: ES32 },
  samplerParameterIuiv: { ...SAMPLER_VECTOR, availability: ES32 },
} as const satisfies CallRows;

/** One without a suffix asks in the parameter's own type. WebGL has no other, and plays `iv` and `fv` as that. */
export const GETTERS = {
  getTexParameter: { ...QUERY, availability: EVERYWHERE, named: 'getTextureParameter' },
  getTexParameteriv: { ...QUERY, availability: EVERYWHERE, named: 'getTextureParameteriv' },
  getTexParameterfv: { ...QUERY, availability: EVERYWHERE, named: 'getTextureParameterfv' },
  getTexParameterIiv: { ...QUERY, availability: ES32, named: 'getTextureParameterIiv' },
  getTexParameterIuiv: { ...QUERY, availability: ES32, named: 'getTextureParameterIuiv' },

  getTextureParameter: NAMED_QUERY,
  getTextureParameteriv: NAMED_QUERY,
  getTextureParameterfv: NAMED_QUERY,
  getTextureParameterIiv: NAMED_QUERY,
  getTextureParameterIuiv: NAMED_QUERY,

  getSamplerParameter: { ...SAMPLER_QUERY, availability: ES3 },
  getSamplerParameteriv: { ...SAMPLER_QUERY, availability: ES3 },
  getSamplerParameterfv: { ...SAMPLER_QUERY, availability: ES3 },
  getSamplerParameterIiv: { ...SAMPLER_QUERY, availability: ES32 },
  getSamplerParameterIuiv: { ...SAMPLER_QUERY, availability: ES32 },
} as const satisfies CallRows;

export type SetterName = keyof typeof SETTERS;
export type GetterName = keyof typeof GETTERS;

/** What a setter takes or a getter gives. */
export type Suffix = '' | 'i' | 'f' | 'iv' | 'fv' | 'Iiv' | 'Iuiv';

const PARTS = new Map(
  Object.keys({ ...SETTERS, ...GETTERS }).map((call) => {
    const [stem, suffix = ''] = call.split(/(?<=Parameter)/);
    return [call, { stem: stem!, suffix: suffix as Suffix }];
  }),
);

/** The name of a setter or a getter in two parts. Undefined for any other call. */
export function partsOf(call: string): { stem: string; suffix: Suffix } | undefined {
  return PARTS.get(call);
}

export const PARAMETER_CALLS = {
  ...SETTERS,
  getParameter: { ...GETTER, args: [pname], availability: EVERYWHERE },
  ...GETTERS,
  getTexLevelParameter: {
    ...GETTER,
    args: [target, level, pname],
    availability: ES31,
    named: 'getTextureLevelParameter',
  },
} as const satisfies CallRows;
