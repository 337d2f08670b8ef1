// The traits of the GLSL function that a lookup calls, and of its optional arguments.
import { LOOKUPS, functionOf } from '../../gl/lookups.js';
import type { LookupName, ProbeRequest } from '../../gl/lookups.js';
import type { Steps } from './survey.js';
import { RANKS } from './trait.js';
import type { Trait } from './trait.js';

function isLookupName(name: string): name is LookupName {
  return Object.hasOwn(LOOKUPS, name);
}

/** The same lookup by a function with one part less in its name, and by those that every other is a form of. */
function plainerFunctions(request: ProbeRequest): ProbeRequest[] {
  const name = request.function ?? 'texture';
  const bare = { offset: undefined, offsets: undefined, divisor: undefined, wide: undefined, component: undefined };
  const shorter = [/Offsets?$/, /Proj/, /Lod|Grad/].map((part) => name.replace(part, '')).filter(isLookupName);
  return [
    { ...bare, function: undefined },
    ...shorter.filter((other) => other !== name).map((other) => ({ function: other })),
    ...(functionOf(request).rule === 'filter' ? [] : [{ ...bare, function: 'textureLod' } as const]),
  ];
}

export function functionTraits(request: ProbeRequest, changed: (change: ProbeRequest) => Steps): Trait[] {
  const { function: name = 'texture', bias, wide, lod } = request;
  const traits: Trait[] = [];
  if (name !== 'texture') {
    const { requirement } = LOOKUPS[name];
    const plainer = (): Steps[] => plainerFunctions(request).map(changed);
    traits.push({ name, kind: requirement ?? name, requirement, rank: RANKS.lookup, plainer });
  }
  if (lod && functionOf(request).rule !== 'filter')
    traits.push({ name: 'a level', rank: RANKS.levels, plainer: () => [changed({ lod: undefined })] });
  if (wide) traits.push({ name: 'a vec4', rank: RANKS.lookup - 1, plainer: () => [changed({ wide: undefined })] });
  if (bias) {
    const plainer = (): Steps[] => [changed({ bias: 0 })];
    traits.push({ name: 'a bias', kind: 'a bias', requirement: 'lookup.bias', rank: RANKS.lookup - 1, plainer });
  }
  return traits;
}
