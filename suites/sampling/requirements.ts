// What each setting does to a lookup.
import type { Context } from '../../model/context.js';
import { BORDER_EXTENSIONS } from '../../gl/parameters.js';
import type { Step } from '../../gl/calls.js';
import { CUBE_FACES } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import {
  CUBE,
  DEPTH16,
  MIPMAPPED,
  NEAREST,
  RGB,
  RGBA,
  T2D,
  atLevel,
  drawOtherLayout,
  encoding,
  gl,
  pnameFor,
  set,
  setSampler,
  store,
  texture,
  upload,
} from '../framework/steps.js';
import {
  BLENDED,
  BLACK,
  BLUE,
  CLEAR,
  CYAN,
  ENUM,
  FILTERED,
  FOUR,
  GREEN,
  OPERATION,
  RED,
  THREE_TILES,
  WHITE,
  YELLOW,
} from '../framework/answers.js';
import {
  array,
  bytes,
  colors,
  fails,
  figure,
  holds,
  image,
  plain,
  samples,
  succeeds,
  threeLevels,
} from '../framework/answers.js';
import type { LiteralCases } from '../framework/answers.js';

const MINIFIED = { lod: 1.75 };
/** A level of detail of 1¼ may be taken as up to 1¾, and be a little out besides. Neither level alone is near enough. */
const BETWEEN_LEVELS = 0.34;
const MAUVE = [0.8, 0.4, 1, 0.2] as const;
const PASS = [1, 1, 1, 1];
const FAIL = [0, 0, 0, 0];
const COMPARING = { COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE' };
const STENCIL_MODE = 'DEPTH_STENCIL_TEXTURE_MODE';

/** The steps if a setting exists, and its rejection if not. */
function whereLegal(legal: boolean, name: string, value: Enum, steps: Step[]): Step[] {
  return legal ? steps : [...texture(T2D), fails(gl.texParameteri(T2D, pnameFor(name), value), ENUM)];
}

function wrapped(mode: string, digits: string): Step[] {
  return [...plain({ WRAP_S: mode }), image([4, 1], FOUR), samples(figure(digits), THREE_TILES)];
}

function borders(context: Context): boolean {
  return context.nativeSince(32) || context.has(...BORDER_EXTENSIONS);
}

function depth(value: number): Step {
  return upload(T2D, encoding('DEPTH_COMPONENT32F', 'DEPTH_COMPONENT', 'FLOAT'), [1, 1], {
    pixels: array('Float32Array', value),
  });
}

/** Three lookups whose references are below, at and above a half. */
const AROUND_HALF = { sampler: 'shadow', columns: 3, origin: [0.5, 0.5, 0, 0.25], across: [0, 0, 0, 0.25] } as const;
const COMPARISONS = {
  LEQUAL: '110',
  GEQUAL: '011',
  LESS: '100',
  GREATER: '001',
  EQUAL: '010',
  NOTEQUAL: '101',
  ALWAYS: '111',
  NEVER: '000',
};

/** A quarter of the way from the first texel's centre to the second's. */
const QUARTER = { origin: [0.375, 0.5] };

export const SAMPLING: LiteralCases = {
  'texparam.min.incomplete': () => [
    ...texture(T2D, { MAG_FILTER: 'NEAREST' }),
    image([2, 2], FOUR),
    samples([BLACK]),
    ...set(T2D, NEAREST),
    samples(FOUR),
  ],
  'texparam.min.nearest': () => [
    ...plain({ MAG_FILTER: 'LINEAR' }),
    image([2, 1], [RED, GREEN]),
    image([1, 1], [BLUE], 1),
    samples([RED], { ...QUARTER, gradient: [2] }, BLENDED),
  ],
  'texparam.min.linear': () => [
    ...plain({ MIN_FILTER: 'LINEAR' }),
    image([2, 1], [RED, GREEN]),
    image([1, 1], [BLUE], 1),
    samples([[0.75, 0.25, 0, 1]], { ...QUARTER, gradient: [2] }, FILTERED),
  ],
  'texparam.min.mipmap-nearest': () =>
    ['NEAREST_MIPMAP_NEAREST', 'LINEAR_MIPMAP_NEAREST'].flatMap((filter) => [
      ...texture(T2D, { ...MIPMAPPED, MIN_FILTER: filter }),
      ...threeLevels(),
      samples([GREEN], { lod: 0.75 }, 3 / 255),
      samples([BLUE], MINIFIED, 3 / 255),
    ]),
  'texparam.min.mipmap-linear': () =>
    ['NEAREST_MIPMAP_LINEAR', 'LINEAR_MIPMAP_LINEAR'].flatMap((filter) => [
      ...texture(T2D, { ...MIPMAPPED, MIN_FILTER: filter }),
      ...threeLevels(),
      samples([[0, 0.5, 0.5, 1]], { lod: 1.25 }, BETWEEN_LEVELS),
    ]),
  'texparam.mag.nearest': () => [
    ...plain({ MIN_FILTER: 'LINEAR' }),
    image([2, 1], [RED, GREEN]),
    samples([RED], QUARTER, BLENDED),
  ],
  'texparam.mag.linear': () => [
    ...plain({ MAG_FILTER: 'LINEAR' }),
    image([2, 1], [RED, GREEN]),
    samples([[0.75, 0.25, 0, 1]], QUARTER, FILTERED),
  ],

  'texparam.wrap.repeat': () => wrapped('REPEAT', '0123 0123 0123'),
  'texparam.wrap.mirrored-repeat': () => wrapped('MIRRORED_REPEAT', '3210 0123 3210'),
  'texparam.wrap.clamp-to-edge': () => wrapped('CLAMP_TO_EDGE', '0000 0123 3333'),
  'texparam.wrap.clamp-to-border': (c) =>
    whereLegal(borders(c), 'WRAP_S', 'CLAMP_TO_BORDER', wrapped('CLAMP_TO_BORDER', 'bbbb 0123 bbbb')),
  'texparam.wrap.mirror-clamp': (c) =>
    whereLegal(
      c.desktop || c.has('EXT_texture_mirror_clamp_to_edge'),
      'WRAP_S',
      'MIRROR_CLAMP_TO_EDGE',
      wrapped('MIRROR_CLAMP_TO_EDGE', '3210 0123 3333'),
    ),
  'texparam.wrap.border-color': (c) =>
    whereLegal(borders(c), 'BORDER_COLOR', 0, [
      ...plain({ WRAP_S: 'CLAMP_TO_BORDER' }),
      holds('TEXTURE_BORDER_COLOR', CLEAR),
      fails(gl.texParameteri(T2D, 'TEXTURE_BORDER_COLOR', 1), ENUM),
      gl.texParameterfv(T2D, 'TEXTURE_BORDER_COLOR', CYAN),
      image([4, 1], FOUR),
      samples([CYAN], { origin: [1.5, 0.5] }),
    ]),
  'texparam.wrap.axes': () => [
    ...plain({ WRAP_S: 'REPEAT' }),
    image([2, 2], FOUR),
    samples([BLUE], { origin: [1.25, 1.25] }),
    ...set(T2D, { WRAP_S: 'CLAMP_TO_EDGE', WRAP_T: 'REPEAT' }),
    samples([GREEN], { origin: [1.25, 1.25] }),
  ],
  'texparam.wrap.r': (c) => {
    if (c.es2)
      return [
        ...texture(T2D),
        fails(gl.texParameteri(T2D, 'TEXTURE_WRAP_R', 'REPEAT'), c.has('OES_texture_3D') ? 'NO_ERROR' : ENUM),
      ];
    return [
      ...texture('TEXTURE_3D', { ...NEAREST, WRAP_R: 'MIRRORED_REPEAT' }, 'volume'),
      upload('TEXTURE_3D', RGBA, [1, 1, 4], { pixels: colors(...FOUR) }),
      samples(
        figure('3210 0123 3210'),
        { columns: 12, origin: [0.5, 0.5, -0.875], across: [0, 0, 0.25] },
        undefined,
        'TEXTURE_3D',
      ),
      ...texture(T2D, { WRAP_R: 'MIRRORED_REPEAT' }),
      ...wrapped('REPEAT', '0123 0123 0123'),
    ];
  },

  'texparam.level.base': (c) =>
    whereLegal(!c.es2, 'BASE_LEVEL', 1, [
      ...texture(T2D, { ...MIPMAPPED, BASE_LEVEL: 1 }),
      ...threeLevels(),
      samples([GREEN]),
      samples([BLUE], atLevel(1)),
    ]),
  'texparam.level.max': (c) =>
    whereLegal(!c.es2 || c.has('APPLE_texture_max_level'), 'MAX_LEVEL', 1, [
      ...texture(T2D, { ...MIPMAPPED, MAX_LEVEL: 1 }),
      ...threeLevels().slice(0, 2),
      samples([GREEN], MINIFIED),
    ]),
  'texparam.level.immutable': () => [
    ...texture(T2D, MIPMAPPED),
    gl.texStorage2D(T2D, 2, 'RGBA8', 4, 4),
    gl.texSubImage2D(T2D, 1, 0, 0, 2, 2, 'RGBA', 'UNSIGNED_BYTE', colors(...FOUR)),
    ...set(T2D, { BASE_LEVEL: 5 }),
    samples(FOUR),
  ],
  'texparam.lod': (c) => [
    ...whereLegal(!c.es2, 'MIN_LOD', 1, [
      ...texture(T2D, { ...MIPMAPPED, MIN_LOD: 1 }),
      ...threeLevels(),
      samples([GREEN]),
      ...set(T2D, { MIN_LOD: -1000, MAX_LOD: 1 }),
      samples([GREEN], MINIFIED),
    ]),
    ...whereLegal(c.desktop, 'LOD_BIAS', 1, [...set(T2D, { MAX_LOD: 1000, LOD_BIAS: 1 }), samples([BLUE], atLevel(1))]),
  ],

  'texparam.compare.mode': (c) => {
    if (c.es2)
      return [
        ...texture(T2D),
        fails(gl.texParameteri(T2D, 'TEXTURE_COMPARE_MODE', 'NONE'), c.has('EXT_shadow_samplers') ? 'NO_ERROR' : ENUM),
      ];
    return [
      ...plain(COMPARING),
      depth(0.5),
      samples([PASS, PASS, FAIL], AROUND_HALF),
      image([1, 1], [CYAN]),
      samples([CYAN]),
    ];
  },
  'texparam.compare.func': () => [
    ...plain(COMPARING),
    depth(0.5),
    ...Object.entries(COMPARISONS).flatMap(([name, results]) => [
      ...set(T2D, { COMPARE_FUNC: name }),
      samples(
        results.split('').map((result) => (result === '1' ? PASS : FAIL)),
        AROUND_HALF,
      ),
    ]),
  ],
  'texparam.sampler.override': () => [
    ...texture(T2D),
    image([4, 1], FOUR),
    ...setSampler({ ...NEAREST, WRAP_S: 'MIRRORED_REPEAT' }),
    gl.bindSampler(0, 'sampler'),
    ...set(T2D, { WRAP_S: 'CLAMP_TO_EDGE' }),
    samples(figure('3210 0123 3210'), THREE_TILES),
    gl.bindSampler(0, null),
    samples([BLACK]),
  ],
  'texparam.swizzle': (c) => [
    ...whereLegal(c.nativeSince(30), 'SWIZZLE_R', 'BLUE', [
      ...plain({ SWIZZLE_R: 'BLUE', SWIZZLE_G: 'ONE', SWIZZLE_B: 'ZERO', SWIZZLE_A: 'RED' }),
      upload(T2D, RGBA, [1, 1], { pixels: bytes(51, 102, 153, 204) }),
      samples([[0.6, 1, 0, 0.2]]),
    ]),
    fails(gl.texParameteri(T2D, 'TEXTURE_SWIZZLE_RGBA', 'RED'), ENUM),
  ],
  'texparam.depth-stencil-mode': (c) =>
    whereLegal(c.nativeSince(31) || c.has('ANGLE_stencil_texturing'), STENCIL_MODE, 'STENCIL_INDEX', [
      ...plain(),
      upload(T2D, encoding('DEPTH24_STENCIL8', 'DEPTH_STENCIL', 'UNSIGNED_INT_24_8'), [1, 1], {
        pixels: array('Uint32Array', 0x4000002a),
      }),
      samples([[0.25, 0, 0, 1]]),
      ...set(T2D, { [STENCIL_MODE]: 'STENCIL_INDEX' }),
      samples([[42, null, null, null]], { sampler: 'uint' }),
    ]),

  'complete.npot': (c) => [
    ...plain({ WRAP_S: 'REPEAT' }),
    image([3, 1], [RED]),
    samples([c.es2 && !c.has('OES_texture_npot') ? BLACK : RED]),
  ],
  'complete.chain-mismatch': () => [
    ...texture(T2D, MIPMAPPED),
    ...threeLevels(),
    image([1, 1], [GREEN], 1),
    samples([BLACK]),
    upload(T2D, RGB, [2, 2], { level: 1 }),
    samples([BLACK]),
    image([2, 2], [GREEN], 1),
    samples([RED]),
  ],
  'complete.cube': () => [
    ...texture(CUBE, NEAREST),
    ...CUBE_FACES.slice(0, 5).map((face) => image([2, 2], [RED], 0, face)),
    samples([BLACK], {}, undefined, CUBE),
    fails(gl.generateMipmap(CUBE), OPERATION),
    image([1, 1], [RED], 0, CUBE_FACES[5]),
    samples([BLACK], {}, undefined, CUBE),
  ],
  'complete.filterable': (c) => [
    ...plain({ MAG_FILTER: 'LINEAR' }),
    ...(c.webgl
      ? []
      : [upload(T2D, encoding('RGBA8UI', 'RGBA_INTEGER'), [1, 1]), samples([BLACK], { sampler: 'float' })]),
    upload(T2D, encoding('R32F', 'RED', 'FLOAT'), [1, 1], { pixels: array('Float32Array', 1) }),
    samples([c.desktop || c.has('OES_texture_float_linear') ? RED : BLACK]),
    upload(T2D, DEPTH16, [1, 1], {
      pixels: array('Uint16Array', 65535, 0),
    }),
    samples([c.desktop ? RED : BLACK]),
  ],
  'complete.base-above-max': () => [
    ...drawOtherLayout(),
    ...texture(T2D, MIPMAPPED),
    image([8, 8], [RED]),
    // A colour that no other case leaves in a driver's memory.
    image([4, 4], [MAUVE], 1),
    succeeds(gl.texParameteri(T2D, 'TEXTURE_MAX_LEVEL', 0)),
    succeeds(gl.texParameteri(T2D, 'TEXTURE_BASE_LEVEL', 1)),
    samples([BLACK]),
    ...set(T2D, NEAREST),
    samples([MAUVE]),
  ],

  'scenario.load-image': (c) => [
    ...texture(T2D),
    ...store({ UNPACK_ALIGNMENT: 1 }),
    // A file holds white over yellow, so the reversed rows start with yellow.
    succeeds(upload(T2D, RGB, [1, 2], { pixels: bytes(255, 255, 0, 255, 255, 255) })),
    succeeds(gl.generateMipmap(T2D)),
    samples([YELLOW, WHITE], {}, FILTERED),
    image([3, 2], [CYAN]),
    ...(c.es2 && !c.has('OES_texture_npot')
      ? [fails(gl.generateMipmap(T2D), OPERATION), samples([BLACK])]
      : [succeeds(gl.generateMipmap(T2D)), samples([CYAN], {}, FILTERED)]),
  ],
  'scenario.trilinear-repeat': () => {
    const settings = { WRAP_S: 'REPEAT', WRAP_T: 'REPEAT', MIN_FILTER: 'LINEAR_MIPMAP_LINEAR', MAG_FILTER: 'LINEAR' };
    return [
      ...texture(T2D),
      ...set(T2D, settings).map(succeeds),
      ...Object.entries(settings).map(([name, value]) => holds(pnameFor(name), value)),
      image([4, 1], FOUR),
      samples([BLACK]),
      image([2, 1], [RED], 1),
      image([1, 1], [BLUE], 2),
      samples(figure('0123 0123 0123'), THREE_TILES, FILTERED),
      samples([[0.5, 0, 0.5, 1]], { lod: 1.25 }, BETWEEN_LEVELS),
    ];
  },
  'scenario.wrap-figure': (c) => [
    ...wrapped('REPEAT', '0123 0123 0123'),
    ...wrapped('MIRRORED_REPEAT', '3210 0123 3210'),
    ...wrapped('CLAMP_TO_EDGE', '0000 0123 3333'),
    ...(borders(c) ? wrapped('CLAMP_TO_BORDER', 'bbbb 0123 bbbb') : []),
  ],
};
