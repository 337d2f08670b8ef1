// Lookups through a view, and the parameters that they go by.
import type { Step } from '../../gl/calls.js';
import { TARGETS } from '../../gl/targets.js';
import { queryAll } from '../framework/observe.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { storageTargets, unfiltered } from '../framework/slices.js';
import { ARRAY_2D, CUBE, MIPMAPPED, PLAIN, T2D, T3D, gl, set } from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { ORIGINAL, VIEW, bind, boundView, everyLevel, layersOf, mostOf, newView } from './scenes.js';
import { filledSite, originalOf, partOf, scan, targetPairs, viewOf } from './scenes.js';
import type { Site } from './scenes.js';

const profiles = MODERN_NATIVE;

/** Lookups past the last level and outside the layers, which must stay within the view. */
function beyond(view: Site): Step[] {
  const { target } = view;
  const { mipmapped, layerAxis, cube } = TARGETS[target];
  const inLayer = (layer: number): number[] => (cube ? [1, 0.3, 0.3, layer] : [0.3, 0.3, 0.3].with(layerAxis!, layer));
  return [
    ...(mipmapped ? [gl.sample(target, { function: 'textureLod', lod: view.levels })] : []),
    ...(layerAxis ? [-1, layersOf(view) / (cube ? 6 : 1)] : []).map((layer) =>
      gl.sample(target, { function: 'textureLod', lod: 0, origin: inLayer(layer) }),
    ),
  ];
}

function unfilteredLookups(view: Site): Step[] {
  const { target } = view;
  const { cube, mipmapped } = TARGETS[target];
  const functions = cube ? (['textureSize'] as const) : (['textureSize', 'texelFetch'] as const);
  return everyLevel(view).flatMap((lod) =>
    functions.map((name) => gl.sample(target, { function: name, ...(mipmapped && { lod }) })),
  );
}

export const lookups = sweep({
  name: 'views/lookups',
  description: 'A lookup in a view, or in a view of a view, finds its levels and layers, and none of the others.',
  profiles,
  quick: [['to'], ['range']],
  rows: (profile) => targetPairs(profile).cross({ range: ['most', 'part', 'nested'] }),
  requirements: ({ range }) =>
    range === 'most' ? ['view.create'] : range === 'nested' ? ['view.nested'] : ['view.levels', 'view.layers'],
  steps: ({ from, to, range }, context) => {
    const original = originalOf(from);
    // The first view is an array where it can be, and leaves out the first level and, if it can, the first layer.
    const middle = TARGETS[from].filteredAxes === 2 && TARGETS[from].mipmapped ? ARRAY_2D : from;
    const [minLevel, minLayer] = [Number(original.levels > 1), Number(layersOf(original) > (TARGETS[to].cube ? 6 : 1))];
    const rest = { minLevel, levels: original.levels - minLevel, minLayer, layers: layersOf(original) - minLayer };
    const viewed = range === 'nested' ? viewOf(original, middle, rest, 'RGBA8UI', 'first') : original;
    const taken = (range === 'most' ? mostOf : partOf)(viewed, to);
    const view = viewOf(viewed, to, taken, 'RGBA8');
    return [
      ...filledSite(original),
      ...(range === 'nested' ? newView(context, viewed, original, rest) : []),
      ...boundView(context, view, viewed, taken),
      ...scan(view),
      ...beyond(view),
      ...unfilteredLookups(view),
    ];
  },
});

export const levels = sweep({
  name: 'views/levels',
  description: 'The base and max levels of a view count from its first level, and those of its original have no say.',
  profiles,
  quick: [['base'], ['max']],
  rows: () =>
    cross({ target: [T2D, CUBE, T3D], base: [0, 1, 2], max: [0, 1, 3], limited: [VIEW, ORIGINAL] }).filter(
      ({ target, base, max, limited }) => target === T2D || (base === 1 && max > 0 && limited === VIEW),
    ),
  requirements: ['view.levels'],
  steps: ({ target, base, max, limited }, context) => {
    const original = originalOf(target, 'RGBA8', target === T3D ? [16, 2, 4] : [16, 16]);
    const range = partOf(original, target);
    const view = viewOf(original, target, range);
    const limits = set(target, { BASE_LEVEL: base, MAX_LEVEL: max });
    const looks = [0, 1, 2, 3].map((lod) => gl.sample(target, { function: 'textureLod', lod }));
    return [
      ...filledSite(original),
      ...(limited === ORIGINAL ? [...limits, ...looks] : []),
      ...boundView(context, view, original, range),
      ...(limited === VIEW ? [looks[0]!, ...limits] : []),
      ...looks,
      gl.sample(target, { function: 'textureSize', lod: 0 }),
      gl.sample(target, { lod: 0.75 }),
      bind(original),
      ...looks,
    ];
  },
});

const UNUSUAL: Settings = {
  MIN_FILTER: 'LINEAR',
  MAG_FILTER: 'NEAREST',
  WRAP_S: 'CLAMP_TO_BORDER',
  WRAP_T: 'CLAMP_TO_BORDER',
  WRAP_R: 'CLAMP_TO_BORDER',
  MAX_LEVEL: 0,
  MIN_LOD: 1,
  MAX_LOD: 2,
  COMPARE_FUNC: 'GREATER',
  SWIZZLE_R: 'GREEN',
  SWIZZLE_A: 'ZERO',
};

export const parameters = sweep({
  name: 'views/parameters',
  description: 'A view starts with the initial parameters of its target, and shares none with its original.',
  profiles,
  quick: [['changed']],
  rows: (profile) => cross({ target: storageTargets(profile), changed: [ORIGINAL, VIEW] }),
  requirements: ['view.parameters'],
  steps: ({ target, changed }, context) => {
    if (!context.nativeSince(32)) return 'ES 3.2';
    const original = originalOf(target);
    const range = mostOf(original, target);
    const view = viewOf(original, target, range);
    const make = [...newView(context, view, original, range), bind(view)];
    const single = set(target, TARGETS[target].mipmapped ? { ...PLAIN, ...MIPMAPPED } : PLAIN);
    return [
      ...filledSite(original),
      ...(changed === ORIGINAL
        ? [...set(target, UNUSUAL), ...make]
        : [...make, ...set(target, UNUSUAL), bind(original)]),
      ...queryAll(context, target),
      ...single,
      ...scan(view).slice(-1),
    ];
  },
});

export const extensionCalls = sweep({
  name: 'views/extensions',
  description: 'Each of the two extensions of ES makes a view.',
  profiles: ['gles3'],
  rows: () => cross({ suffix: ['OES', 'EXT'] }),
  requirements: ['view.create'],
  steps: ({ suffix }) => {
    const original = originalOf(ARRAY_2D);
    const range = partOf(original, ARRAY_2D);
    const { minLevel, minLayer, layers } = range;
    return [
      ...filledSite(original),
      gl.genTexture(VIEW),
      gl[`textureView${suffix}`](VIEW, ARRAY_2D, ORIGINAL, 'R32UI', minLevel, range.levels, minLayer, layers),
      ...unfiltered(ARRAY_2D, VIEW),
      ...scan(viewOf(original, ARRAY_2D, range)),
    ];
  },
});
