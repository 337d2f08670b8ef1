// Lookups in the stages that few programs use them in, and with coordinates that no shader has touched.
import type { Step } from '../../gl/calls.js';
import { LOOKUPS, referenceComponent } from '../../gl/lookups.js';
import type { ProbeRequest } from '../../gl/lookups.js';
import { TARGETS } from '../../gl/targets.js';
import type { TargetName } from '../../gl/targets.js';
import { MODERN, MODERN_NATIVE, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { seamless } from '../framework/scenes.js';
import { ARRAY_2D, CUBE, MULTISAMPLE, MULTISAMPLE_ARRAY, T2D, T3D, gl } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { filteredTargets } from '../framework/targets.js';
import { LATER_STAGES } from './scenes.js';
import { filled, halvingSize, plainFunction, rulesIn } from './scenes.js';
import { BUFFER } from '../buffer-textures/steps.js';

const FUNCTIONS = [
  'texture',
  'textureProjLodOffset',
  'textureGrad',
  'texelFetch',
  'textureGather',
  'textureSize',
] as const;

export const laterStages = sweep({
  name: 'stages/lookups',
  description: 'The geometry, tessellation and compute stages each read every target, and use each kind of lookup.',
  profiles: MODERN_NATIVE,
  quick: [['stage'], ['function']],
  rows: (profile) => {
    const stage = LATER_STAGES;
    return cross({
      stage,
      target: [...filteredTargets(profile), BUFFER, MULTISAMPLE, MULTISAMPLE_ARRAY],
      sampler: ['float'],
    })
      .expand(({ target }) => ({
        function: [plainFunction(target) ?? (TARGETS[target].mipmapped ? 'textureLod' : 'texture')],
      }))
      .concat(cross({ stage, target: [T2D], sampler: ['float'], function: FUNCTIONS }))
      .concat(cross({ stage, target: [T3D], sampler: ['int'], function: ['textureLod', 'textureSize'] }))
      .concat(cross({ stage, target: [ARRAY_2D], sampler: ['uint'], function: ['texelFetch'] }))
      .concat(cross({ stage, target: [T2D], sampler: ['shadow'], function: ['textureLod'] }))
      .concat(cross({ stage, target: [CUBE], sampler: ['shadow'], function: ['texture'] }));
  },
  requirements: ({ stage }) => rulesIn(stage),
  steps: ({ target, ...request }) => {
    const { rule, lod } = LOOKUPS[request.function];
    const { mipmapped, cube } = TARGETS[target];
    const chooses = mipmapped && (lod === 'explicit' || lod === 'gradients');
    const requests: ProbeRequest[] = [
      {},
      ...(rule === 'filter' || rule === 'gather' ? [{ spread: true, face: cube ? 3 : undefined }] : []),
      ...(chooses ? [{ lod: lod === 'gradients' ? 0.75 : 1 }, { lod: lod === 'gradients' ? 1.75 : 2 }] : []),
    ];
    return [
      ...filled(target, { sampler: request.sampler }),
      ...requests.map((more) => gl.sample(target, { ...request, ...more })),
    ];
  },
});

const WIDTH = 16;

/** Both derivatives at once. The larger asks for level 2, and the smaller, on another axis, for level 0. */
function onBothAxes(target: TargetName, request: ProbeRequest): Step[] {
  const { cube, filteredAxes, normalized } = TARGETS[target];
  if (cube || !normalized) return [];
  const size = halvingSize(target, WIDTH);
  const along = (axis: number, texels: number): number[] => [0, 1, 2].map((i) => (i === axis ? texels / size[i]! : 0));
  const origin = [0.11, filteredAxes === 1 ? 1 : 0.23, filteredAxes === 3 ? 0.37 : 1, 0.5].slice(
    0,
    referenceComponent(TARGETS[target]) + 1,
  );
  const grid = { ...request, columns: 4, rows: 2, origin, across: [0.26], up: filteredAxes === 1 ? [] : [0, 0.49] };
  return Array.from({ length: filteredAxes }, (_, axis) => {
    const [large, small] = [along(axis, 3.1), along((axis + 1) % filteredAxes, -0.4)];
    return [
      gl.sample(target, { ...grid, gradient: large, gradientY: small }),
      gl.sample(target, { ...grid, gradient: small, gradientY: large.map((rate) => 0 - rate) }),
    ];
  }).flat();
}

export const varyings = sweep({
  name: 'stages/varyings',
  description: 'A coordinate goes from a varying straight to a lookup, and changes along either window axis or both.',
  quick: [['filter'], ['function']],
  rows: (profile) => {
    const nearest = { function: ['texture'], filter: ['NEAREST'] } as const;
    return cross({
      target: filteredTargets(profile),
      sampler: ['float'],
      function: ['texture'],
      filter: ['NEAREST', 'LINEAR'],
    })
      .concat(cross({ target: [T2D], sampler: onlyOn(MODERN, profile, 'int', 'uint', 'shadow'), ...nearest }))
      .concat(cross({ target: onlyOn(MODERN, profile, CUBE, ARRAY_2D), sampler: ['shadow'], ...nearest }))
      .concat(
        cross({
          target: [T2D],
          sampler: ['float'],
          function: ['textureProj', ...onlyOn(MODERN, profile, 'textureOffset')],
          filter: ['NEAREST'],
        }),
      );
  },
  requirements: ['stage.varying'],
  steps: ({ target, filter, ...lookup }, context) => {
    const { mipmapped, filteredAxes } = TARGETS[target];
    const request = { ...lookup, interpolated: true };
    const blending = { MAG_FILTER: 'LINEAR', MIN_FILTER: mipmapped ? 'LINEAR_MIPMAP_LINEAR' : 'NEAREST' } as const;
    const axes = (['s', 't', 'r'] as const).slice(0, filteredAxes);
    const single = [...cross({ axis: axes, along: ['x', 'y'] }).list()];
    return [
      ...seamless(context, TARGETS[target].cube ? CUBE : target),
      ...filled(target, {
        sampler: lookup.sampler,
        size: halvingSize(target, WIDTH),
        settings: filter === 'LINEAR' ? blending : {},
      }),
      gl.sample(target, request),
      gl.sample(target, { ...request, spread: true }),
      ...single.map((how, face) => gl.sample(target, { ...request, ...how, face, lod: 0.75, spread: true })),
      ...onBothAxes(target, request),
    ];
  },
});
