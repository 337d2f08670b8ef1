// Where an upload goes, and when it is refused.
import { CUBE_FACES } from '../../gl/enums.js';
import {
  CUBE,
  MIPMAPPED,
  NEAREST,
  RECTANGLE,
  RGB,
  RGBA,
  T2D,
  atLevel,
  encoding,
  gl,
  set,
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
  FOUR,
  GREEN,
  JUNK,
  OPERATION,
  RED,
  VALUE,
  WHITE,
  YELLOW,
} from '../framework/answers.js';
import {
  array,
  colors,
  empty,
  equals,
  expecting,
  fails,
  holds,
  image,
  oneTexel,
  plain,
  reads,
  samples,
  succeeds,
  threeLevels,
  unknownInternalformat,
  unlisted,
} from '../framework/answers.js';
import type { LiteralCases } from '../framework/answers.js';

const SIX = [...FOUR, CYAN, WHITE];
const DIRECTIONS = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

export const UPLOAD_RULES: LiteralCases = {
  'teximage.target.2d': () => [...plain(), succeeds(image([2, 2], FOUR)), samples(FOUR), reads(FOUR)],
  'teximage.target.cube-face': () => [
    ...texture(CUBE, NEAREST),
    ...CUBE_FACES.map((face, i) => succeeds(image([1, 1], [SIX[i]!], 0, face))),
    ...DIRECTIONS.map((origin, i) => samples([SIX[i]!], { origin }, undefined, CUBE)),
  ],
  'teximage.target.invalid': () => [
    ...plain(),
    ...texture(CUBE),
    fails(empty(RGBA, [1, 1], 0, CUBE), ENUM),
    fails(empty(RGBA, [1, 1], 0, JUNK), ENUM),
  ],
  'teximage.target.rectangle': () => [
    ...texture(RECTANGLE, NEAREST),
    image([4, 1], FOUR, 0, RECTANGLE),
    samples([BLUE], { origin: [2.5, 0.5] }, undefined, RECTANGLE),
    fails(empty(RGBA, [1, 1], 1, RECTANGLE), VALUE),
  ],
  'teximage.target.1d-array': (c) => [
    ...texture('TEXTURE_1D_ARRAY', NEAREST),
    image([1, 4], FOUR, 0, 'TEXTURE_1D_ARRAY'),
    samples(FOUR, { rows: 4, origin: [0.5, 0], up: [0, 1] }, undefined, 'TEXTURE_1D_ARRAY'),
    fails(empty(RGBA, [1, c.limit('MAX_ARRAY_TEXTURE_LAYERS') + 1], 0, 'TEXTURE_1D_ARRAY'), VALUE),
  ],
  'teximage.target.proxy': (c) => [
    ...plain(),
    image([1, 1], [RED]),
    succeeds(empty(RGBA, [8, 4], 0, 'PROXY_TEXTURE_2D')),
    equals(gl.getTexLevelParameter('PROXY_TEXTURE_2D', 0, 'TEXTURE_WIDTH'), 8),
    succeeds(empty(RGBA, [c.limit('MAX_TEXTURE_SIZE') * 2, 1], 0, 'PROXY_TEXTURE_2D')),
    equals(gl.getTexLevelParameter('PROXY_TEXTURE_2D', 0, 'TEXTURE_WIDTH'), 0),
    samples([RED]),
  ],
  'teximage.binding.active-unit': () => [
    ...plain(),
    image([1, 1], [RED]),
    gl.activeTexture('TEXTURE1'),
    ...texture(T2D, NEAREST, 'second'),
    ...texture(CUBE, NEAREST),
    image([1, 1], [GREEN]),
    ...CUBE_FACES.map((face) => image([1, 1], [BLUE], 0, face)),
    samples([RED], { unit: 0 }),
    samples([GREEN]),
    samples([BLUE], {}, undefined, CUBE),
  ],
  'teximage.binding.delete': () => [
    ...plain(),
    image([1, 1], [RED]),
    equals(gl.getParameter('TEXTURE_BINDING_2D'), 'texture'),
    gl.deleteTexture('texture'),
    equals(gl.getParameter('TEXTURE_BINDING_2D'), null),
    samples([BLACK]),
  ],
  'teximage.unbound': (c) =>
    c.webgl ? [fails(image([1, 1], [RED]), OPERATION)] : [succeeds(image([1, 1], [RED])), samples([RED], {}, BLENDED)],
  'teximage.immutable': () => [
    ...plain(),
    gl.texStorage2D(T2D, 1, 'RGBA8', 1, 1),
    fails(image([1, 1], [RED]), OPERATION),
  ],

  'teximage.level.select': () => [
    ...texture(T2D, MIPMAPPED),
    ...threeLevels(),
    image([2, 2], [WHITE], 1),
    samples([RED]),
    samples([WHITE], atLevel(1)),
    samples([BLUE], atLevel(2)),
  ],
  'teximage.level.chain': () => [
    ...texture(T2D, MIPMAPPED),
    image([4, 1], [RED]),
    image([2, 1], [GREEN], 1),
    samples([BLACK]),
    image([1, 1], [BLUE], 2),
    samples([RED]),
    samples([BLUE], atLevel(2)),
  ],
  'teximage.level.negative': () => [...plain(), fails(empty(RGBA, [1, 1], -1), VALUE)],
  'teximage.level.too-large': (c) => {
    const last = Math.floor(Math.log2(c.limit('MAX_TEXTURE_SIZE')));
    return [...plain(), succeeds(empty(RGBA, [1, 1], last)), fails(empty(RGBA, [1, 1], last + 1), VALUE)];
  },
  'teximage.level.npot': (c) => [
    ...plain(),
    fails(image([3, 3], [RED], 1), c.es2 && !c.has('OES_texture_npot') ? VALUE : 'NO_ERROR'),
  ],
  'teximage.level.query': () => [
    ...plain(),
    empty(encoding('RGBA8', 'RGBA'), [5, 3], 1),
    equals(gl.getTexLevelParameter(T2D, 1, 'TEXTURE_WIDTH'), 5),
    equals(gl.getTexLevelParameter(T2D, 1, 'TEXTURE_HEIGHT'), 3),
    equals(gl.getTexLevelParameter(T2D, 1, 'TEXTURE_INTERNAL_FORMAT'), 'RGBA8'),
    equals(gl.getTexLevelParameter(T2D, 0, 'TEXTURE_WIDTH'), 0),
  ],

  'teximage.size.kept': () => [
    ...plain(),
    image([3, 1], [RED, GREEN, BLUE]),
    samples([RED, RED, GREEN, GREEN, BLUE, BLUE], { columns: 6, origin: [1 / 12, 0.5], across: [1 / 6] }),
  ],
  'teximage.size.limits': (c) => [
    expecting(gl.getParameter('MAX_TEXTURE_SIZE'), { atLeast: c.es2 ? 64 : c.es3 ? 2048 : 16384 }),
    expecting(gl.getParameter('MAX_CUBE_MAP_TEXTURE_SIZE'), { atLeast: c.es2 ? 16 : c.es3 ? 2048 : 16384 }),
  ],
  'teximage.size.negative': () => [...plain(), fails(empty(RGBA, [-1, 1]), VALUE), fails(empty(RGBA, [1, -1]), VALUE)],
  'teximage.size.too-large': (c) => {
    const max = c.limit('MAX_TEXTURE_SIZE');
    return [
      ...plain(),
      succeeds(empty(RGBA, [max, 1])),
      fails(empty(RGBA, [max + 1, 1]), VALUE),
      fails(empty(RGBA, [1, max + 1]), VALUE),
    ];
  },
  'teximage.size.cube-nonsquare': () => [...texture(CUBE), fails(empty(RGBA, [2, 1], 0, CUBE_FACES[0]), VALUE)],
  'teximage.size.zero': () => [...plain(), image([1, 1], [RED]), succeeds(empty(RGBA, [0, 1])), samples([BLACK])],
  'teximage.border.nonzero': () => [
    ...plain(),
    fails(gl.texImage2D(T2D, 0, 'RGBA', 4, 4, 1, 'RGBA', 'UNSIGNED_BYTE', null), VALUE),
  ],

  'teximage.internalformat.invalid': (c) => [
    ...plain(),
    fails(gl.texImage2D(T2D, 0, JUNK, 1, 1, 0, 'RGBA', 'UNSIGNED_BYTE', null), ...unknownInternalformat(c)),
  ],
  'teximage.format.invalid': (c) => [
    ...plain(),
    fails(
      gl.texImage2D(T2D, 0, 'RGBA', 1, 1, 0, JUNK, 'UNSIGNED_BYTE', null),
      ENUM,
      ...(c.es2 ? [OPERATION] : unlisted(c)),
    ),
  ],
  'teximage.type.invalid': (c) => [
    ...plain(),
    fails(gl.texImage2D(T2D, 0, 'RGBA', 1, 1, 0, 'RGBA', JUNK, null), ENUM, ...unlisted(c)),
  ],
  'teximage.combo.valid': (c) => [
    ...plain(),
    ...[RGBA, RGB, encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5')].map((as) => succeeds(empty(as))),
    ...(c.es2 ? [] : [encoding('RGB565', 'RGB'), encoding('RG16F', 'RG', 'FLOAT')]).map((as) => succeeds(empty(as))),
  ],
  'teximage.combo.format-mismatch': (c) => [
    ...plain(),
    ...(c.desktop
      ? [
          ...oneTexel(encoding('RGBA', 'RG'), colors(WHITE), YELLOW),
          ...oneTexel(encoding('RG', 'RGBA'), colors([0, 1, 1, 0]), GREEN),
        ]
      : [fails(empty(encoding('RGB', 'RGBA')), OPERATION)]),
  ],
  'teximage.combo.type-mismatch': (c) => [
    ...plain(),
    ...(c.desktop
      ? oneTexel(encoding('RGBA8', 'RGBA', 'FLOAT'), array('Float32Array', 1, 0.5, 0, 1), [1, 0.5, 0, 1], 2 / 255)
      : [
          fails(
            empty(
              c.es2 ? encoding('LUMINANCE', 'LUMINANCE', 'UNSIGNED_SHORT_5_6_5') : encoding('RGBA8', 'RGBA', 'FLOAT'),
            ),
            OPERATION,
          ),
        ]),
  ],
  'teximage.combo.packed-mismatch': () => [
    ...plain(),
    fails(empty(encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_5_6_5')), OPERATION),
    fails(empty(encoding('RGB', 'RGB', 'UNSIGNED_SHORT_4_4_4_4')), OPERATION),
    fails(empty(encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_5_5_1')), OPERATION),
  ],
  'teximage.combo.depth-mismatch': () => [
    ...plain(),
    fails(empty(encoding('DEPTH_COMPONENT16', 'RED', 'UNSIGNED_SHORT')), OPERATION),
    fails(empty(encoding('R32F', 'DEPTH_COMPONENT', 'FLOAT')), OPERATION),
  ],
  'teximage.error.no-effect': () => [
    ...plain(),
    image([2, 2], FOUR),
    fails(gl.texImage2D(T2D, 0, 'RGBA', 1, 1, 1, 'RGBA', 'UNSIGNED_BYTE', colors(WHITE)), VALUE),
    succeeds(gl.getError()),
    samples(FOUR),
    holds('TEXTURE_MIN_FILTER', 'NEAREST'),
  ],

  'teximage.null.allocates': (c) => [
    ...plain(),
    image([2, 2], FOUR),
    succeeds(empty(RGBA, [2, 2])),
    ...(c.webgl ? [samples([CLEAR]), empty(RGB, [2, 2]), samples([BLACK])] : []),
    fails(empty(RGBA, [2, -2]), VALUE),
  ],
  'teximage.null.subimage': () => [
    ...plain(),
    empty(RGBA, [2, 2]),
    succeeds(gl.texSubImage2D(T2D, 0, 0, 0, 2, 2, 'RGBA', 'UNSIGNED_BYTE', colors(...FOUR))),
    samples(FOUR),
  ],
  'teximage.null.render-target': () => [
    ...plain(),
    empty(RGBA, [2, 2]),
    gl.clearTexels(T2D, 0, CYAN),
    samples([CYAN]),
    reads([CYAN]),
  ],
  'teximage.mipmap.generate': (c) => [
    ...texture(T2D, MIPMAPPED),
    image([4, 4], [YELLOW]),
    succeeds(gl.generateMipmap(T2D)),
    samples([YELLOW]),
    samples([YELLOW], atLevel(2), 5 / 255),
    image([3, 3], [RED]),
    fails(gl.generateMipmap(T2D), c.es2 && !c.has('OES_texture_npot') ? OPERATION : 'NO_ERROR'),
    ...(c.webgl ? [empty(RGBA, [0, 0]), fails(gl.generateMipmap(T2D), OPERATION)] : []),
    ...(c.es3
      ? [
          ...set(T2D, NEAREST),
          upload(T2D, encoding('RGBA8UI', 'RGBA_INTEGER'), [4, 4]),
          fails(gl.generateMipmap(T2D), OPERATION),
        ]
      : []),
  ],
};
