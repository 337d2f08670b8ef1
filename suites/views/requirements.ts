// What texture views must do.
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { Context } from '../../model/context.js';
import type { StorageRange } from '../../model/state/texture.js';
import { BLENDED, BLUE, FOUR, GREEN, OPERATION, RED, VALUE, WHITE, YELLOW } from '../framework/answers.js';
import { array, colors, empty, equals, fails, holds, samples, succeeds } from '../framework/answers.js';
import type { Color } from '../framework/answers.js';
import { patch } from '../framework/patches.js';
import { DESKTOP_GL, MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { unfiltered } from '../framework/slices.js';
import {
  ARRAY_2D,
  CUBE,
  CUBE_ARRAY,
  RGBA8,
  T2D,
  T3D,
  encoding,
  flatColor,
  gl,
  set,
  storage,
} from '../framework/steps.js';
import { ORIGINAL, RANGE_PNAMES, VIEW, viewCall } from './scenes.js';

/** ES has views only through an extension, which adds to its rules for immutable storage. */
const VIEWS = { profiles: MODERN_NATIVE, topics: ['views', 'storage'] } as const;

function paint(size: readonly number[], color: Color, level = 0, layer = 0): Step {
  const pixels = flatColor(
    size,
    color.map((channel) => 255 * channel),
  );
  return patch(size.length === 3 ? ARRAY_2D : T2D, RGBA8, [0, 0, layer], size, { level, pixels });
}

function original(target: typeof T2D | typeof ARRAY_2D, size: readonly number[], levels?: number): Step[] {
  return [...unfiltered(target, ORIGINAL), storage(target, 'RGBA8', size, levels), gl.genTexture(VIEW)];
}

function fourTexels(): Step[] {
  return [...original(T2D, [2, 2], 1), patch(T2D, RGBA8, [], [2, 2], { pixels: colors(...FOUR) })];
}

/** Red, green, blue and yellow levels, from 8×8 down. */
function fourLevels(): Step[] {
  return [...original(T2D, [8, 8]), ...FOUR.map((color, level) => paint([8 >> level, 8 >> level], color, level))];
}

/** Red, green, blue and yellow layers of one texel. */
function fourLayers(): Step[] {
  return [...original(ARRAY_2D, [1, 1, 4]), ...FOUR.map((color, layer) => paint([1, 1, 1], color, 0, layer))];
}

function view(context: Context, target: Enum, range: Partial<StorageRange> = {}, format: Enum = 'RGBA8'): Step {
  return viewCall(context, VIEW, target, ORIGINAL, format, range);
}

function shown(
  context: Context,
  target: typeof T2D | typeof ARRAY_2D,
  range?: Partial<StorageRange>,
  format?: Enum,
): Step[] {
  return [succeeds(view(context, target, range, format)), ...unfiltered(target, VIEW)];
}

const levelIs = (lod: number, color: Color): Step => samples([color], { function: 'textureLod', lod });
const layerIs = (layer: number, color: Color): Step =>
  samples([color], { origin: [0.5, 0.5, layer] }, undefined, ARRAY_2D);

function rangeIs(target: EnumName, ...values: number[]): Step[] {
  return RANGE_PNAMES.map((pname, i) => holds(pname, values[i]!, target));
}

/** GL 4.5 also has an error for a range of which nothing is left. */
const startsOutside = ({ desktop }: Context): Enum[] => (desktop ? [VALUE, OPERATION] : [VALUE]);

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    ...VIEWS,
    id: 'view.create',
    behaviour: 'A view shows the images of its original',
    answer:
      'glTextureView, which ES has through OES_texture_view and EXT_texture_view, makes an unused name an ' +
      'immutable texture whose images are those of another.',
    steps: (c) => [...fourTexels(), ...shown(c, T2D), samples(FOUR), fails(empty(RGBA8, [2, 2]), OPERATION)],
  },
  {
    ...VIEWS,
    id: 'view.names',
    behaviour: 'The names of glTextureView',
    answer:
      'glTextureView gives INVALID_OPERATION unless the view has a name from glGenTextures that has no target ' +
      'yet. It gives INVALID_VALUE if that name is 0, or if the original is no texture.',
    steps: (c) => [
      ...original(T2D, [1, 1]),
      fails(viewCall(c, null, T2D, ORIGINAL, 'RGBA8'), VALUE),
      fails(viewCall(c, 'absent', T2D, ORIGINAL, 'RGBA8'), OPERATION),
      fails(viewCall(c, VIEW, T2D, 'absent', 'RGBA8'), VALUE),
      gl.bindTexture(T2D, VIEW),
      fails(view(c, T2D), OPERATION),
    ],
  },
  {
    ...VIEWS,
    id: 'view.immutable',
    behaviour: 'Only an immutable texture has views',
    answer: 'glTextureView gives INVALID_OPERATION if TEXTURE_IMMUTABLE_FORMAT of the original is false.',
    steps: (c) => [gl.bindTexture(T2D, ORIGINAL), empty(RGBA8), gl.genTexture(VIEW), fails(view(c, T2D), OPERATION)],
  },
  {
    ...VIEWS,
    id: 'view.target',
    behaviour: 'The targets of a view',
    answer:
      'A view may turn an image into an array, an array into one of its layers, and layers into cube faces or ' +
      'back. Any other change of target gives INVALID_OPERATION, and so does any view of a buffer texture.',
    steps: (c) => [...fourLayers(), fails(view(c, T3D), OPERATION), ...shown(c, T2D), samples([RED])],
  },
  {
    ...VIEWS,
    id: 'view.format.class',
    behaviour: 'The formats of a view',
    answer:
      'glTextureView gives INVALID_OPERATION unless the format is that of the original or is in the same view ' +
      'class. Colour formats of one size form a class, except the packed ones of 16 bits, and so do the signed ' +
      'or sRGB forms of one compressed format.',
    steps: (c) => [
      ...original(T2D, [1, 1]),
      fails(view(c, T2D, {}, 'RG8'), OPERATION),
      fails(view(c, T2D, {}, 'DEPTH_COMPONENT32F'), OPERATION),
      succeeds(view(c, T2D, {}, 'RG16F')),
    ],
  },
  {
    ...VIEWS,
    id: 'view.format.bits',
    behaviour: 'A view reinterprets bits',
    answer:
      'A view in another format converts nothing. It reads and writes the bits of the storage as its own format lays them out.',
    steps: (c) => [
      ...unfiltered(T2D, ORIGINAL),
      storage(T2D, 'R32UI', [1, 1]),
      patch(T2D, encoding('R32UI', 'RED_INTEGER', 'UNSIGNED_INT'), [], [1, 1], {
        pixels: array('Uint32Array', 0x3f400000),
      }),
      gl.genTexture(VIEW),
      ...shown(c, T2D, {}, 'R32F'),
      samples([[0.75, 0, 0, 1]]),
    ],
  },
  {
    ...VIEWS,
    id: 'view.range.invalid',
    behaviour: 'A view starts within its original',
    answer:
      'glTextureView gives INVALID_VALUE if the first level or layer is past the last of the original, or if a ' +
      'target that has neither layers nor faces is given a count of layers other than 1.',
    steps: (c) => [
      ...fourLayers(),
      fails(view(c, T2D, { minLevel: 1 }), ...startsOutside(c)),
      fails(view(c, T2D, { minLayer: 4 }), ...startsOutside(c)),
      fails(view(c, T2D, { minLayer: 3, layers: 2 }), VALUE),
    ],
  },
  {
    id: 'view.range.empty',
    profiles: DESKTOP_GL,
    topics: ['views'],
    behaviour: 'A view has a level and a layer',
    answer: 'glTextureView gives INVALID_OPERATION if the view would have no levels or no layers.',
    steps: (c) => [...fourLayers(), fails(view(c, ARRAY_2D, { layers: 0 }), OPERATION)],
  },
  {
    ...VIEWS,
    id: 'view.cube',
    behaviour: 'A cube view has six square faces',
    answer:
      'glTextureView gives INVALID_VALUE unless the layers, once clamped, are 6 for a cube map and a multiple of ' +
      '6 for a cube map array. It gives INVALID_OPERATION if they are not square.',
    steps: (c) => [
      ...original(ARRAY_2D, [2, 2, 7]),
      fails(view(c, CUBE, { layers: 7 }), VALUE),
      fails(view(c, CUBE, { minLayer: 2, layers: 6 }), VALUE),
      ...(c.nativeSince(32) ? [fails(view(c, CUBE_ARRAY, { layers: 12 }), VALUE)] : []),
      succeeds(view(c, CUBE, { minLayer: 1, layers: 7 })),
    ],
  },
  {
    ...VIEWS,
    id: 'view.levels',
    behaviour: 'Levels count from the first of a view',
    answer:
      'Level 0 of a view is its first level, to every call and to TEXTURE_BASE_LEVEL and TEXTURE_MAX_LEVEL. No ' +
      'lookup reaches a level outside the view.',
    steps: (c) => [
      ...fourLevels(),
      ...shown(c, T2D, { minLevel: 1, levels: 2 }),
      levelIs(0, GREEN),
      levelIs(3, BLUE),
      ...set(T2D, { BASE_LEVEL: 1 }),
      levelIs(0, BLUE),
    ],
  },
  {
    ...VIEWS,
    id: 'view.layers',
    behaviour: 'Layers count from the first of a view',
    answer:
      'Layer 0 of a view is its first layer, and each face of a cube counts as one. A lookup clamps its layer to those of the view.',
    steps: (c) => [
      ...fourLayers(),
      ...shown(c, ARRAY_2D, { minLayer: 1, layers: 2 }),
      layerIs(-1, GREEN),
      layerIs(1, BLUE),
      layerIs(2, BLUE),
    ],
  },
  {
    ...VIEWS,
    id: 'view.nested',
    behaviour: 'A view of a view',
    answer: 'The levels and layers of a view of a view count from those of the first view, and are clamped to them.',
    steps: (c) => [
      ...fourLayers(),
      view(c, ARRAY_2D, { minLayer: 1, layers: 2 }),
      gl.genTexture('second'),
      succeeds(viewCall(c, 'second', ARRAY_2D, VIEW, 'RGBA8', { minLayer: 1, layers: 2 })),
      ...unfiltered(ARRAY_2D, 'second'),
      layerIs(1, BLUE),
      ...rangeIs(ARRAY_2D, 0, 1, 2, 1),
    ],
  },
  {
    ...VIEWS,
    id: 'view.queries',
    behaviour: 'The queries of a view',
    answer:
      'The four TEXTURE_VIEW parameters give the levels and layers of the storage that a texture has, and are 0 ' +
      'while it is mutable. TEXTURE_IMMUTABLE_LEVELS of a view is that of its original. Level queries describe ' +
      "the view's own levels.",
    topics: ['views', 'parameterQueries'],
    steps: (c) => [
      gl.bindTexture(ARRAY_2D, ORIGINAL),
      ...rangeIs(ARRAY_2D, 0, 0, 0, 0),
      ...original(ARRAY_2D, [8, 8, 5]),
      ...rangeIs(ARRAY_2D, 0, 4, 0, 5),
      ...shown(c, ARRAY_2D, { minLevel: 1, levels: 9, minLayer: 3, layers: 9 }),
      ...rangeIs(ARRAY_2D, 1, 3, 3, 2),
      holds('TEXTURE_IMMUTABLE_LEVELS', 4, ARRAY_2D),
      equals(gl.getTexLevelParameter(ARRAY_2D, 0, 'TEXTURE_WIDTH'), 4),
    ],
  },
  {
    ...VIEWS,
    id: 'view.parameters',
    behaviour: 'A view has parameters of its own',
    answer: 'A view starts with the initial parameters of its target. It shares no parameter with its original.',
    topics: ['views', 'initialState'],
    steps: (c) => [
      ...fourTexels(),
      ...set(T2D, { SWIZZLE_R: 'ZERO' }),
      view(c, T2D),
      gl.bindTexture(T2D, VIEW),
      holds('TEXTURE_MAG_FILTER', 'LINEAR'),
      ...unfiltered(T2D, VIEW),
      samples(FOUR),
    ],
  },
  {
    ...VIEWS,
    id: 'view.sharing',
    behaviour: 'A view shares its storage',
    answer:
      'Whatever is uploaded, copied, cleared or rendered through one texture is seen at once through every other ' +
      'that has the same storage. A read through a view gives those texels too.',
    steps: (c) => [
      ...fourLayers(),
      ...shown(c, T2D, { minLayer: 2 }),
      samples([BLUE]),
      paint([1, 1, 1], RED, 0, 2),
      samples([RED]),
      paint([1, 1], WHITE),
      layerIs(2, WHITE),
      layerIs(0, RED),
    ],
  },
  {
    ...VIEWS,
    id: 'view.mipmaps',
    behaviour: 'Mipmaps of a view',
    answer:
      'glGenerateMipmap on a view fills the levels of the view, in its own layers. The rest of the storage stays as it is.',
    topics: ['views', 'generation'],
    steps: (c) => [
      ...fourLevels(),
      ...shown(c, T2D, { minLevel: 1, levels: 2 }),
      succeeds(gl.generateMipmap(T2D)),
      gl.bindTexture(T2D, ORIGINAL),
      samples([GREEN], { function: 'textureLod', lod: 2 }, BLENDED),
      levelIs(3, YELLOW),
    ],
  },
  {
    ...VIEWS,
    id: 'view.lifetime',
    behaviour: 'A storage outlives its original',
    answer: 'A storage lasts until every texture that has it is deleted.',
    topics: ['views', 'deletion'],
    steps: (c) => [...fourTexels(), ...shown(c, T2D), gl.deleteTexture(ORIGINAL), samples(FOUR)],
  },
];
