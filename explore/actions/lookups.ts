import fc from 'fast-check';
import { functionOf } from '../../gl/lookups.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import type { Context } from '../../model/context.js';
import { missingForLookup } from '../../model/sampling/availability.js';
import { CUBE, T2D, gl } from '../../suites/framework/steps.js';
import { face, pick } from './action.js';
import type { Actions } from './action.js';

/** Each costs a software driver a shader for every theme, so there is one for each way of coming by a level. */
const REQUESTS: readonly ProbeRequest[] = [
  { function: 'textureLod', stage: 'vertex' },
  { function: 'textureGrad' },
  { function: 'texelFetch' },
  { function: 'textureSize' },
];

/** Looks at whatever the other actions have left bound, by the functions other than `texture`. */
export const lookupActions: Actions = (context) => {
  const lookups = [
    ...REQUESTS.flatMap((request) => levelsFor(context, request).map((lod) => [T2D, { ...request, lod }] as const)),
    ...([T2D, CUBE] as const).map((to) => [to, { function: 'textureGather', component: 1 }] as const),
  ].filter(([to, request]) => !missingForLookup(context, to, request));
  if (lookups.length === 0) return [];
  return [
    [3, fc.tuple(pick(lookups), face).map(([[to, request], index]) => [gl.sample(to, { ...request, face: index })])],
  ];
};

function levelsFor({ webgl }: Context, request: ProbeRequest): number[] {
  const { rule } = functionOf(request);
  // WebGL's rule for a level out of range has a sweep of its own, and would end most sequences early in every browser.
  if (rule === 'fetch' && webgl) return [0];
  // A filtered lookup aims a little below its level, where every allowed approximation picks it.
  return [0, 1, 2].map((level) => (rule === 'filter' ? level - 0.25 : level));
}
