// Every way in which the arguments of a sub-image can be wrong.
import type { Label, Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { COMMON_FORMATS, PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import { canBind } from '../../model/state/targets.js';
import { inBatches } from '../framework/covering.js';
import { allTriples, extensionsOfTriple, formatTriples } from '../framework/encodings.js';
import { FACES, asNames } from '../framework/names.js';
import { namedPatch, patch } from '../framework/patches.js';
import { DESKTOP_GL, MODERN, onlyOn, perProfile } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { limitsOf, withTarget } from '../framework/slices.js';
import {
  CUBE,
  MIPMAPPED,
  PLAIN,
  RGB,
  RGBA,
  T2D,
  T3D,
  atLevel,
  chain,
  dataFor,
  gl,
  look,
  texture,
  upload,
} from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { ANY_TARGETS, BINDINGS, bindEverything } from '../framework/targets.js';
import { formsOfSite, sitesOn } from './sites.js';

const ONE = [1, 1, 1];
const INT_MAX = 2 ** 31 - 1;

/** Offsets and extents to try along an axis of this length. */
const EDGES: Record<string, (length: number) => [offset: number, extent: number][]> = {
  negative: () => [
    [-1, 1],
    [-1, 2],
    [-1, 0],
    [0, -1],
    [2, -1],
    [-INT_MAX - 1, 1],
    [0, -INT_MAX - 1],
  ],
  beyond: (length) => [
    [length, 1],
    [length - 1, 2],
    [0, length + 1],
    [65536, 1],
  ],
  empty: (length) => [
    [0, 0],
    [1, 0],
    [length, 0],
  ],
  'empty-beyond': (length) => [[length + 1, 0]],
};

export const edges = sweep({
  name: 'subimage/edges',
  description: 'A region that leaves its level along any axis is refused, and neither it nor an empty one changes it.',
  quick: [['edge', 'axis'], ['target']],
  rows: (profile) =>
    cross({ target: sitesOn(profile), edge: keysOf(EDGES) }).expand(({ target, edge }) => ({
      axis: ['x', 'y', 'z'].slice(0, target.dimensions),
      level: edge === 'beyond' && target.levels > 1 ? [0, 1] : [0],
    })),
  forms: formsOfSite,
  requirements: ['subimage.region'],
  steps: ({ target, edge, axis, level }, context) =>
    withTarget(context, target.binding, () => {
      const along = 'xyz'.indexOf(axis);
      const pixels = dataFor(RGBA, [20, 1], { seed: 70 });
      return [
        ...target.filled(RGBA),
        ...EDGES[edge]!(target.extents(level)[along]!).map(([offset, extent]) =>
          target.patch(RGBA, [0, 0, 0].with(along, offset), ONE.with(along, extent), { level, pixels }),
        ),
        ...target.scan(context, level),
      ];
    }),
});

export const overflows = sweep({
  name: 'subimage/overflows',
  description: 'An offset and an extent whose sum overflows an int are refused like any others that leave the image.',
  quick: [],
  rows: (profile) => cross({ axis: ['x', 'y', ...onlyOn(MODERN, profile, 'z')] }),
  requirements: ['subimage.region'],
  hazardous: true,
  steps: ({ axis }) => {
    const [target, size] = axis === 'z' ? ([T3D, [2, 2, 2]] as const) : ([T2D, [2, 2]] as const);
    const offset = [0, 0, 0].with('xyz'.indexOf(axis), INT_MAX);
    return [...texture(target), upload(target, RGBA, size), patch(target, RGBA, offset, ONE.slice(0, size.length))];
  },
});

export const levels = sweep({
  name: 'subimage/levels',
  description: 'A level that is negative, beyond the limit of its target or not defined is refused.',
  quick: [['level']],
  rows: (profile) => cross({ target: sitesOn(profile), level: ['negative', 'undefined', 'beyond', 'empty'] }),
  forms: formsOfSite,
  requirements: ({ level }) => [level === 'undefined' || level === 'empty' ? 'subimage.no-image' : 'subimage.level'],
  steps: ({ target, level: kind }, context) =>
    withTarget(context, target.binding, () => {
      const last = Math.log2(limitsOf(context, target.binding)[0]!);
      const tried = {
        negative: [-1, -INT_MAX - 1],
        undefined: [target.levels, last],
        beyond: [last + 1, 32, INT_MAX],
        empty: [0],
      };
      const zero = target.size.map(() => 0);
      return [
        ...(kind === 'empty'
          ? [...texture(target.binding, {}, 'texture'), ...chain(target.binding, RGBA, zero)]
          : target.filled(RGBA)),
        ...tried[kind].map((level) => target.patch(RGBA, [], ONE, { level })),
        ...(kind === 'empty' ? [] : target.scan(context)),
      ];
    }),
});

export const targets = sweep({
  name: 'subimage/targets',
  description: 'Each call takes only the targets of its own number of dimensions.',
  quick: [['dimensions']],
  rows: (profile) =>
    cross({ dimensions: [...onlyOn(DESKTOP_GL, profile, 1), 2, ...onlyOn(MODERN, profile, 3)], target: ANY_TARGETS }),
  requirements: ['subimage.target'],
  steps: ({ dimensions, target }, context) => [
    ...bindEverything(context, target.value),
    ...sitesOn(context.profile)
      .filter(({ binding, allFaces }) => canBind(context, binding) && !allFaces)
      .flatMap(({ binding, size }) => chain(binding, RGBA, [1, 1, 6].slice(0, size.length), { levels: 1 })),
    patch(target.value, RGBA, [], ONE.slice(0, dimensions)),
  ],
});

export const namedTextures = sweep({
  name: 'subimage/named-textures',
  description: 'Each named call takes only a texture that exists and has its own number of dimensions.',
  profiles: DESKTOP_GL,
  quick: [['dimensions']],
  rows: () => cross({ dimensions: [1, 2, 3], texture: [...BINDINGS, 'zero', 'never-bound', 'deleted'] }),
  requirements: ['subimage.named.target'],
  steps: ({ dimensions, texture: kind }, context) => {
    const write = (label: Label): Step => namedPatch(label, RGBA, [], ONE.slice(0, dimensions));
    if (kind === 'zero') return [write(null)];
    if (kind === 'never-bound') return [gl.genTexture('texture'), write('texture')];
    if (kind === 'deleted') return [...texture(T2D), gl.deleteTexture('texture'), write('texture')];
    const site = sitesOn(context.profile).find(({ binding }) => binding === kind);
    return [...(site?.filled(RGBA) ?? texture(kind)), write('texture')];
  },
});

const CUBE_DEFECTS: Record<string, (faces: Step[]) => Step[]> = {
  'missing-face': (faces) => faces.slice(0, 5),
  'other-size': (faces) => [...faces, upload(FACES[4]!, RGBA, [4, 4])],
  'other-format': (faces) => [...faces, upload(FACES[4]!, RGB, [2, 2])],
};

export const incompleteCubes = sweep({
  name: 'subimage/incomplete-cubes',
  description: 'A face of an incomplete cube can be changed through its target, and not through the name of the cube.',
  rows: (profile) => cross({ defect: keysOf(CUBE_DEFECTS), through: ['face', ...onlyOn(DESKTOP_GL, profile, 'name')] }),
  requirements: ({ through }) => [through === 'name' ? 'subimage.named.cube' : 'subimage.2d'],
  steps: ({ defect, through }) => [
    ...texture(CUBE, PLAIN),
    ...CUBE_DEFECTS[defect]!(chain(CUBE, RGBA, [2, 2], { levels: 1 })),
    through === 'name' ? namedPatch('cube', RGBA, [1, 0, 1], ONE) : patch(FACES[1]!, RGBA, [1, 0], [1, 1]),
    ...FACES.slice(4).map((face) => upload(face, RGBA, [2, 2], { seed: 30 })),
    ...look(CUBE),
  ],
});

export const partialLevels = sweep({
  name: 'subimage/partial-levels',
  description: 'Only the base level must be a whole cube for the named call to change a face of another level.',
  profiles: DESKTOP_GL,
  quick: [],
  rows: () => cross({ reaches: ['defined-face', 'missing-face'] }),
  requirements: ['subimage.named.cube'],
  steps: ({ reaches }) => {
    const images = chain(CUBE, RGBA, [2, 2]);
    return [
      ...texture(CUBE, MIPMAPPED),
      ...images.slice(0, -1),
      namedPatch('cube', RGBA, [0, 0, reaches === 'defined-face' ? 1 : 5], ONE, { level: 1 }),
      images.at(-1)!,
      ...look(CUBE, atLevel(1)),
    ];
  },
});

const FORMATS = inBatches('subimage/mismatches formats', COMMON_FORMATS);
const TYPES = inBatches('subimage/mismatches types', asNames(PIXEL_TYPES.keys()));

/** The formats and types that go together in some upload of the core. */
const legalPairs = perProfile(
  (profile) =>
    new Set(
      allTriples(profile)
        .filter(({ extensions }) => extensions.length === 0)
        .map(({ format, type }) => `${format} ${type}`),
    ),
);

function trial(format: Enum, type: Enum): Step {
  const array = PIXEL_TYPES.get(enumName(type))?.array ?? 'Uint8Array';
  return gl.texSubImage2D(T2D, 0, 0, 0, 1, 1, format, type, { array, values: [0], length: 8 });
}

export const mismatches = sweep({
  name: 'subimage/mismatches',
  description: 'An image of each internal format takes or refuses each format and type of its API.',
  quick: [['varied']],
  rows: (profile) =>
    cross({ triple: formatTriples(profile), varied: ['format', 'type', 'junk'] })
      .expand(({ varied }) => ({
        batch: varied === 'junk' ? [undefined] : (varied === 'format' ? FORMATS : TYPES).numbers,
      }))
      .filter(({ triple, varied }) => varied !== 'junk' || triple.effective.name === 'RGBA8'),
  requirements: ['subimage.format'],
  extensions: extensionsOfTriple,
  steps: ({ triple, varied, batch }, { profile }) => {
    const { format, type } = triple;
    // A pair that suits no image is refused by the checks that glTexImage2D shares, and is tried there.
    const legal = (pairs: [Enum, Enum][]): Step[] =>
      pairs.filter((pair) => legalPairs(profile).has(pair.join(' '))).map((pair) => trial(...pair));
    const trials = {
      format: legal(FORMATS.of(batch).map((other): [Enum, Enum] => [other, type])),
      type: legal(TYPES.of(batch).map((other): [Enum, Enum] => [format, other])),
      junk: [0, 0x1234, 'RGBA8' as const].flatMap((junk) => [trial(junk, type), trial(format, junk)]),
    };
    return [...texture(T2D), upload(T2D, triple, [4, 1]), trial(format, type), ...trials[varied]];
  },
});
