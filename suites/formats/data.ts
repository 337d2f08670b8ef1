// Every legal triple, face and level, read back at full precision.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { isWebgl } from '../../gl/profiles.js';
import { isColor } from '../../model/formats/internal-formats.js';
import { levelsBelow } from '../../model/state/targets.js';
import { PLAIN_RGB, PLAIN_RGBA, allTriples, coreTriples, dataTriples } from '../framework/encodings.js';
import { directTriples, extensionsOfTriple, formatTriples, requirementOf } from '../framework/encodings.js';
import { takesData } from '../framework/encodings.js';
import type { Triple } from '../framework/encodings.js';
import { FACES, bindingFor } from '../framework/names.js';
import { levelQueries, observe, sizeQueries } from '../framework/observe.js';
import { halfBits } from '../framework/patterns.js';
import { DESKTOP_GL, isEs2, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { extentsOf } from '../framework/spelling.js';
import { CUBE, MIPMAPPED, PLAIN, T2D, chain, dataFor, gl, look, lookAtLevels, read } from '../framework/steps.js';
import { texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

export const formats = sweep({
  name: 'data/formats',
  description: 'Each triple keeps its boundary values, and every byte value in each channel.',
  quick: [['internalformat', 'type']],
  rows: (profile) => cross({ triple: dataTriples(profile) }),
  requirements: ({ triple }) => [requirementOf(triple)],
  extensions: extensionsOfTriple,
  steps: ({ triple }, context) => [
    ...texture(T2D, PLAIN),
    upload(T2D, triple, [20, 14], { boundaries: true }),
    ...observe(context, triple),
    ...levelQueries(context, T2D),
  ],
});

function conversionRequirement({ format, effective }: Triple): string {
  if (format.startsWith('BGR')) return 'teximage.format.desktop';
  return format.startsWith(effective.base) ? 'teximage.combo.type-mismatch' : 'teximage.combo.format-mismatch';
}

export const conversions = sweep({
  name: 'data/conversions',
  description: 'Desktop GL converts from any format and type to any internal format.',
  profiles: DESKTOP_GL,
  quick: [['internalformat'], ['format', 'type']],
  rows: (profile) => {
    const direct = new Set(directTriples(profile));
    return cross({ triple: allTriples(profile) }).filter(
      ({ triple }) => !direct.has(triple) && triple.effective.storage !== 'lossy',
    );
  },
  requirements: ({ triple }) => [conversionRequirement(triple)],
  extensions: extensionsOfTriple,
  steps: ({ triple }, context) => [
    ...texture(T2D, PLAIN),
    upload(T2D, triple, [7, 3], { boundaries: true }),
    // The specs do not say how a float becomes a stencil index, so there is only the image's state to see.
    ...(triple.format === 'STENCIL_INDEX' && triple.type.endsWith('FLOAT')
      ? levelQueries(context, T2D)
      : observe(context, triple)),
  ],
});

const FLOAT_TYPES: readonly EnumName[] = ['FLOAT', 'HALF_FLOAT', 'HALF_FLOAT_OES'];

export const specials = sweep({
  name: 'data/specials',
  description: 'NaN and infinity may become anything, but leave the texels around them alone.',
  quick: [['type']],
  rows: (profile) =>
    cross({ triple: directTriples(profile) }).filter(({ triple }) => FLOAT_TYPES.includes(triple.type)),
  requirements: ({ triple }) => [requirementOf(triple)],
  extensions: extensionsOfTriple,
  steps: ({ triple }) => {
    const data = dataFor(triple, [5, 3]);
    const odd = (['NaN', 'Infinity', '-Infinity'] as const).map((value) =>
      triple.type === 'FLOAT' ? value : halfBits(Number(value)),
    );
    return [
      ...texture(T2D, PLAIN),
      upload(T2D, triple, [5, 3], { pixels: { ...data, values: [...odd, ...data.values.slice(3)] } }),
      ...look(T2D),
    ];
  },
});

export const nullData = sweep({
  name: 'data/null',
  description: 'Whatever an image held before, a null upload defines it anew, and it can then be filled.',
  quick: [['format']],
  rows: (profile) => cross({ triple: isWebgl(profile) ? directTriples(profile) : formatTriples(profile) }),
  requirements: ({ triple }) => [triple.extensions.length > 0 ? 'extension.formats' : 'teximage.null.allocates'],
  extensions: extensionsOfTriple,
  steps: ({ triple }, context) => {
    const { format, type, effective } = triple;
    const filled = takesData(context.profile, triple);
    const patched = filled && triple.extensions.length === 0 && effective.storage !== 'lossy';
    return [
      ...texture(T2D, PLAIN),
      ...(filled ? [upload(T2D, triple, [6, 3]), ...look(T2D)] : []),
      upload(T2D, triple, [6, 3], { pixels: null }),
      ...(context.webgl ? look(T2D) : []),
      upload(T2D, triple, [7, 5], { pixels: null }),
      ...(patched ? [gl.texSubImage2D(T2D, 0, 3, 2, 4, 3, format, type, dataFor(triple, [4, 3], { seed: 2 }))] : []),
      ...(patched || context.webgl ? observe(context, triple) : []),
    ];
  },
});

export const cubeFormats = sweep({
  name: 'data/cube-formats',
  description: 'Each triple fills each face of a cube.',
  quick: [['type']],
  rows: (profile) => cross({ triple: dataTriples(profile) }),
  requirements: ['teximage.target.cube-face'],
  extensions: ({ triple }, profile) =>
    isEs2(profile) && !isColor(triple.effective)
      ? [...triple.extensions, 'OES_depth_texture_cube_map']
      : triple.extensions,
  steps: ({ triple }) => [...texture(CUBE, PLAIN), ...chain(CUBE, triple, [3, 3], { levels: 1 }), ...look(CUBE)],
});

const ORDERS: Record<string, (steps: Step[]) => Step[]> = {
  ascending: (steps) => steps,
  descending: (steps) => steps.toReversed(),
  interleaved: (steps) => [...steps.filter((_, i) => i % 2), ...steps.filter((_, i) => i % 2 === 0).toReversed()],
};

const CHAIN_REQUIREMENTS = {
  [T2D]: 'teximage.level.chain',
  [CUBE]: 'teximage.level.select',
  TEXTURE_1D_ARRAY: 'teximage.target.1d-array',
};

export const chains = sweep({
  name: 'data/chains',
  description: 'A chain of any shape, uploaded in any order, keeps each level and face apart.',
  rows: (profile) =>
    cross({ target: [T2D], size: ['8x8', '16x2', '2x16', '1x8', '64x64', '1024x2', '7x5', '6x12', '13x1'] })
      .concat(cross({ target: [CUBE], size: ['8x8', '5x5'] }))
      .concat(cross({ target: onlyOn(DESKTOP_GL, profile, 'TEXTURE_1D_ARRAY'), size: ['8x3'] }))
      .cross({ internalformat: [PLAIN_RGBA, PLAIN_RGB], order: keysOf(ORDERS) }),
  requirements: ({ target }) => [CHAIN_REQUIREMENTS[target]],
  steps: ({ target, size, internalformat: as, order }, context) => {
    const extents = extentsOf(size);
    const levels = levelsBelow(target, extents) + 1;
    const faces = target === CUBE ? FACES : [target];
    const perLevel = (level: number): Step[] => [
      ...(context.es2 || target !== T2D ? [] : [read(T2D, level)]),
      ...sizeQueries(context, faces[level % faces.length]!, level),
    ];
    return [
      ...texture(target, MIPMAPPED),
      ...ORDERS[order]!(chain(target, as, extents)),
      ...lookAtLevels(target, levels),
      ...Array.from({ length: levels }, (_, level) => perLevel(level)).flat(),
    ];
  },
});

export const renderTargets = sweep({
  name: 'data/render-targets',
  description: 'A null image of each renderable format holds what is drawn to it, until it is replaced.',
  rows: (profile) =>
    cross({ triple: coreTriples(profile), target: [T2D, 'TEXTURE_CUBE_MAP_NEGATIVE_Y'] }).filter(
      ({ triple: { effective } }) => effective.storage === 'unorm' && Boolean(effective.renderable) && !effective.srgb,
    ),
  requirements: ['teximage.null.render-target'],
  steps: ({ triple, target }, context) => {
    const binding = bindingFor(target);
    return [
      ...texture(binding, PLAIN),
      ...chain(binding, triple, [3, 3], { levels: 1, pixels: null }),
      gl.clearTexels(target, 0, [0.2, 0.4, 0.8, 1]),
      ...observe(context, triple, target),
      upload(target, triple, [3, 3]),
      ...observe(context, triple, target),
    ];
  },
});
