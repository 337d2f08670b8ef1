// Where an upload goes, and when it is refused.
import { PROFILES } from '../../gl/profiles.js';
import { BLACK, BLENDED, BLUE, CLEAR, CYAN, ENUM, FOUR, GREEN, JUNK, OPERATION } from '../framework/answers.js';
import { RED, VALUE, WHITE, bytes, colors, empty, equals, expecting, fails } from '../framework/answers.js';
import { holds, image, plain, reads, samples, succeeds, threeLevels } from '../framework/answers.js';
import { FACES } from '../framework/names.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { CUBE, MIPMAPPED, NEAREST, RECTANGLE, RGB, RGBA, T2D, atLevel, encoding } from '../framework/steps.js';
import { gl, store, texture, upload } from '../framework/steps.js';

const SIX = [...FOUR, CYAN, WHITE];

const DIRECTIONS = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'teximage.target.2d',
    profiles: PROFILES,
    behaviour: 'Upload to TEXTURE_2D',
    answer:
      'glTexImage2D with the target TEXTURE_2D defines one level of the texture that is bound to that target. ' +
      'Lookups and reads then return the uploaded texels.',
    topics: ['imageStructure'],
    steps: () => [...plain(), succeeds(image([2, 2], FOUR)), samples(FOUR), reads(FOUR)],
  },
  {
    id: 'teximage.target.cube-face',
    profiles: PROFILES,
    behaviour: 'Upload to a face of a cube map',
    answer:
      'glTexImage2D with one of the six targets from TEXTURE_CUBE_MAP_POSITIVE_X to TEXTURE_CUBE_MAP_NEGATIVE_Z ' +
      'defines only that face. In the order of their enums the faces are +X, -X, +Y, -Y, +Z and -Z, and a lookup in ' +
      'each direction finds its face.',
    topics: ['imageStructure', 'cubes'],
    sections: ['ES 2.0 4.4.5'],
    steps: () => [
      ...texture(CUBE, NEAREST),
      ...FACES.map((face, i) => succeeds(image([1, 1], [SIX[i]!], 0, face))),
      ...DIRECTIONS.map((origin, i) => samples([SIX[i]!], { origin }, undefined, CUBE)),
    ],
  },
  {
    id: 'teximage.target.invalid',
    profiles: PROFILES,
    behaviour: 'A target that takes no 2D image',
    answer:
      'glTexImage2D gives INVALID_ENUM for any target other than TEXTURE_2D and the six faces, even for ' +
      'TEXTURE_CUBE_MAP itself. OpenGL 4.5 also accepts TEXTURE_RECTANGLE, TEXTURE_1D_ARRAY and the proxy targets.',
    topics: ['imageStructure', 'errors'],
    steps: () => [
      ...plain(),
      ...texture(CUBE),
      fails(empty(RGBA, [1, 1], 0, CUBE), ENUM),
      fails(empty(RGBA, [1, 1], 0, JUNK), ENUM),
    ],
  },
  {
    id: 'teximage.binding.active-unit',
    profiles: PROFILES,
    behaviour: 'Active unit and target select the texture',
    answer:
      'A call changes only the texture that is bound to its target on the unit that glActiveTexture chose. Each ' +
      'unit has a binding for every target, so it can hold a TEXTURE_2D and a TEXTURE_CUBE_MAP texture at once.',
    topics: ['objects', 'units'],
    sections: ['WebGL 2.0 4.7.2'],
    steps: () => [
      ...plain(),
      image([1, 1], [RED]),
      gl.activeTexture('TEXTURE1'),
      ...texture(T2D, NEAREST, 'second'),
      ...texture(CUBE, NEAREST),
      image([1, 1], [GREEN]),
      ...FACES.map((face) => image([1, 1], [BLUE], 0, face)),
      samples([RED], { unit: 0 }),
      samples([GREEN]),
      samples([BLUE], {}, undefined, CUBE),
    ],
  },
  {
    id: 'teximage.binding.delete',
    profiles: PROFILES,
    behaviour: 'Deleting a bound texture',
    answer: 'When glDeleteTextures deletes a texture that is bound, the binding goes back to 0, or to null in WebGL.',
    topics: ['objects'],
    steps: () => [
      ...plain(),
      image([1, 1], [RED]),
      equals(gl.getParameter('TEXTURE_BINDING_2D'), 'texture'),
      gl.deleteTexture('texture'),
      equals(gl.getParameter('TEXTURE_BINDING_2D'), null),
      samples([BLACK]),
    ],
  },
  {
    id: 'teximage.level.select',
    profiles: PROFILES,
    behaviour: 'Upload to one level',
    answer: 'glTexImage2D changes only the level that it names. Level 0 is the image at full size.',
    topics: ['imageStructure', 'mipmapping'],
    steps: () => [
      ...texture(T2D, MIPMAPPED),
      ...threeLevels(),
      image([2, 2], [WHITE], 1),
      samples([RED]),
      samples([WHITE], atLevel(1)),
      samples([BLUE], atLevel(2)),
    ],
  },
  {
    id: 'teximage.level.chain',
    profiles: PROFILES,
    behaviour: 'A mipmap chain uploaded level by level',
    answer:
      'A chain is complete when all its levels have one format and each is half the size of the one before, rounded ' +
      'down but at least 1, until 1 × 1 is reached. Lookups then find each level as it was uploaded.',
    topics: ['mipmapping', 'completeness'],
    steps: () => [
      ...texture(T2D, MIPMAPPED),
      image([4, 1], [RED]),
      image([2, 1], [GREEN], 1),
      samples([BLACK]),
      image([1, 1], [BLUE], 2),
      samples([RED]),
      samples([BLUE], atLevel(2)),
    ],
  },
  {
    id: 'teximage.level.negative',
    profiles: PROFILES,
    behaviour: 'Negative level',
    answer: 'glTexImage2D gives INVALID_VALUE if the level is negative.',
    topics: ['imageStructure', 'errors'],
    steps: () => [...plain(), fails(empty(RGBA, [1, 1], -1), VALUE)],
  },
  {
    id: 'teximage.level.too-large',
    profiles: PROFILES,
    behaviour: 'A level beyond the longest possible chain',
    answer:
      'glTexImage2D gives INVALID_VALUE if the level is greater than the base 2 logarithm of the size limit, which ' +
      'is MAX_TEXTURE_SIZE for a 2D texture. A 1 × 1 image at exactly that level is legal.',
    topics: ['imageStructure'],
    steps: (c) => {
      const last = Math.floor(Math.log2(c.limit('MAX_TEXTURE_SIZE')));
      return [
        ...plain(),
        // A texel at the last level would imply a base of the largest size. ES 2.0 may refuse an empty image there.
        succeeds(empty(RGBA, [1, 1], Math.min(last, 10))),
        ...(c.es2 ? [] : [succeeds(empty(RGBA, [0, 0], last))]),
        fails(empty(RGBA, [0, 0], last + 1), VALUE),
        fails(empty(RGBA, [1, 1], 31), VALUE),
      ];
    },
  },
  {
    id: 'teximage.level.npot',
    profiles: PROFILES,
    behaviour: 'A size that is not a power of two, above level 0',
    answer:
      'In OpenGL ES 2.0 and WebGL 1, glTexImage2D gives INVALID_VALUE if the level is above 0 and the width or ' +
      'height is not a power of two. Later versions accept such an image.',
    topics: ['imageStructure'],
    steps: (c) => [
      ...plain(),
      fails(image([3, 3], [RED], 1), c.es2 && !c.has('OES_texture_npot') ? VALUE : 'NO_ERROR'),
    ],
  },
  {
    id: 'teximage.size.kept',
    profiles: PROFILES,
    behaviour: 'An image keeps its size',
    answer:
      'An image has exactly the width and height that glTexImage2D was given. It is not rescaled, even if they are ' +
      'not powers of two.',
    topics: ['imageStructure'],
    steps: () => [
      ...plain(),
      image([3, 1], [RED, GREEN, BLUE]),
      samples([RED, RED, GREEN, GREEN, BLUE, BLUE], { columns: 6, origin: [1 / 12, 0.5], across: [1 / 6] }),
    ],
  },
  {
    id: 'teximage.size.limits',
    profiles: PROFILES,
    behaviour: 'The least size limits',
    answer:
      'MAX_TEXTURE_SIZE and MAX_CUBE_MAP_TEXTURE_SIZE can be queried. They are at least 64 and 16 in OpenGL ES 2.0 ' +
      'and WebGL 1. Both are at least 2048 in OpenGL ES 3 and WebGL 2, and at least 16384 in OpenGL 4.5.',
    topics: ['limits', 'imageStructure'],
    steps: (c) => [
      expecting(gl.getParameter('MAX_TEXTURE_SIZE'), {
        atLeast: c.es2 ? 64 : c.es3 ? 2048 : c.desktopBefore(41) ? 1024 : 16384,
      }),
      expecting(gl.getParameter('MAX_CUBE_MAP_TEXTURE_SIZE'), {
        atLeast: c.es2 ? 16 : c.es3 ? 2048 : c.desktopBefore(41) ? 1024 : 16384,
      }),
    ],
  },
  {
    id: 'teximage.size.negative',
    profiles: PROFILES,
    behaviour: 'Negative width or height',
    answer: 'glTexImage2D gives INVALID_VALUE if the width or the height is negative.',
    topics: ['imageStructure'],
    steps: () => [...plain(), fails(empty(RGBA, [-1, 1]), VALUE), fails(empty(RGBA, [1, -1]), VALUE)],
  },
  {
    id: 'teximage.size.too-large',
    profiles: PROFILES,
    behaviour: 'A width or height above the limit',
    answer:
      'glTexImage2D gives INVALID_VALUE if the width or the height is greater than MAX_TEXTURE_SIZE, or than ' +
      'MAX_CUBE_MAP_TEXTURE_SIZE for a face. A side of exactly the limit is legal.',
    topics: ['imageStructure'],
    steps: (c) => {
      const max = c.limit('MAX_TEXTURE_SIZE');
      return [
        ...plain(),
        succeeds(empty(RGBA, [max, 1])),
        fails(empty(RGBA, [max + 1, 1]), VALUE),
        fails(empty(RGBA, [1, max + 1]), VALUE),
      ];
    },
  },
  {
    id: 'teximage.size.cube-nonsquare',
    profiles: PROFILES,
    behaviour: 'Non-square cube face',
    answer: 'glTexImage2D gives INVALID_VALUE if the width and the height of a cube map face differ.',
    topics: ['imageStructure'],
    steps: () => [...texture(CUBE), fails(empty(RGBA, [2, 1], 0, FACES[0]), VALUE)],
  },
  {
    id: 'teximage.border.nonzero',
    profiles: PROFILES,
    behaviour: 'Border other than 0',
    answer: 'glTexImage2D gives INVALID_VALUE if its border argument is not 0.',
    topics: ['imageStructure'],
    steps: () => [...plain(), fails(gl.texImage2D(T2D, 0, 'RGBA', 4, 4, 1, 'RGBA', 'UNSIGNED_BYTE', null), VALUE)],
  },
  {
    id: 'teximage.data.order',
    profiles: PROFILES,
    behaviour: 'Texel order in memory',
    answer:
      'The first texel in memory lies at the corner where s and t are 0. Texels follow along a row as s grows, and ' +
      'rows follow as t grows, so the last texel lies at the corner where both are 1.',
    topics: ['imageStructure'],
    sections: ['WebGL 2.0 4.7.6'],
    steps: () => [
      ...plain(),
      image([2, 2], FOUR),
      samples(FOUR, { columns: 2, rows: 2, origin: [0.25, 0.25], across: [0.5, 0], up: [0, 0.5] }),
    ],
  },
  {
    id: 'teximage.data.flip',
    profiles: PROFILES,
    behaviour: 'An image that is stored top row first',
    answer:
      'The first row in memory lies at t = 0. An image that is stored top row first therefore appears upside down ' +
      'when t points up, and upright once its rows are reversed.',
    topics: ['imageStructure'],
    steps: () => [
      ...plain(),
      image([1, 2], [RED, BLUE]),
      samples([RED], { origin: [0.5, 0.25] }),
      image([1, 2], [BLUE, RED]),
      samples([RED], { origin: [0.5, 0.75] }),
    ],
  },
  {
    id: 'teximage.data.copied',
    profiles: PROFILES,
    behaviour: 'Client memory changed or freed after the call',
    answer:
      'glTexImage2D has copied the data by the time that it returns. Changing or freeing that memory afterwards ' +
      'does not change the texture.',
    topics: ['imageStructure', 'commandOrder'],
    // The executor overwrites client memory after every call, and checks first that the call left it alone.
    steps: () => [...plain(), image([2, 2], FOUR), samples(FOUR)],
  },
  {
    id: 'teximage.data.replace',
    profiles: PROFILES,
    behaviour: 'Second upload to a defined level',
    answer:
      'A second glTexImage2D to a level replaces its texels, its size and its format. The other levels and the ' +
      'parameters of the texture stay as they were.',
    topics: ['images'],
    steps: () => [
      ...plain(),
      image([2, 2], FOUR),
      upload(T2D, RGB, [1, 1], { pixels: bytes(0, 255, 255, 0) }),
      samples([CYAN], { columns: 2, origin: [0.25, 0.75], across: [0.5] }),
      holds('TEXTURE_MAG_FILTER', 'NEAREST'),
    ],
  },
  {
    id: 'teximage.null.allocates',
    profiles: PROFILES,
    behaviour: 'Null data',
    answer:
      'glTexImage2D with null data defines the image, and raises the same errors as it would with data. In WebGL ' +
      'every stored colour channel is then 0, and depth is 0 or 1. In OpenGL and OpenGL ES the contents are unspecified.',
    topics: ['webglInitialization', 'imageStructure'],
    sections: ['WebGL 2.0 4.7.6'],
    steps: (c) => [
      ...plain(),
      image([2, 2], FOUR),
      succeeds(empty(RGBA, [2, 2])),
      ...(c.webgl ? [samples([CLEAR]), empty(RGB, [2, 2]), samples([BLACK])] : []),
      fails(empty(RGBA, [2, -2]), VALUE),
    ],
  },
  {
    id: 'teximage.null.subimage',
    profiles: PROFILES,
    behaviour: 'glTexSubImage2D fills a defined image',
    answer:
      'glTexSubImage2D replaces texels of an image that is already defined, whether it was given data or null. ' +
      'Lookups then return the new texels.',
    topics: ['subImages'],
    steps: () => [
      ...plain(),
      empty(RGBA, [2, 2]),
      succeeds(gl.texSubImage2D(T2D, 0, 0, 0, 2, 2, 'RGBA', 'UNSIGNED_BYTE', colors(...FOUR))),
      samples(FOUR),
    ],
  },
  {
    id: 'teximage.null.render-target',
    profiles: PROFILES,
    behaviour: 'A null image as a render target',
    answer:
      'An image that was defined with null data in a renderable format can be attached with glFramebufferTexture2D. ' +
      'It then holds what is drawn or cleared into it.',
    topics: ['attachments', 'framebufferCompleteness'],
    steps: () => [...plain(), empty(RGBA, [2, 2]), gl.clearTexels(T2D, 0, CYAN), samples([CYAN]), reads([CYAN])],
  },
  {
    id: 'teximage.error.no-effect',
    profiles: PROFILES,
    behaviour: 'A rejected upload changes nothing',
    answer:
      'When glTexImage2D raises an error, the image and the parameters of the texture stay as they were. glGetError ' +
      'returns that error once, and then NO_ERROR.',
    topics: ['errors'],
    steps: () => [
      ...plain(),
      image([2, 2], FOUR),
      fails(gl.texImage2D(T2D, 0, 'RGBA', 1, 1, 1, 'RGBA', 'UNSIGNED_BYTE', colors(WHITE)), VALUE),
      succeeds(gl.getError()),
      samples(FOUR),
      holds('TEXTURE_MIN_FILTER', 'NEAREST'),
    ],
  },
  {
    id: 'teximage.size.zero',
    profiles: PROFILES,
    behaviour: 'Zero width or height at level 0',
    answer:
      'glTexImage2D accepts a width or height of 0. A texture whose base level is empty or undefined is incomplete, ' +
      'and samples as opaque black (0, 0, 0, 1).',
    topics: ['completeness', 'lookups', 'imageStructure'],
    steps: () => [...plain(), image([1, 1], [RED]), succeeds(empty(RGBA, [0, 1])), samples([BLACK])],
  },
  {
    id: 'teximage.unbound',
    profiles: PROFILES,
    behaviour: 'Upload with no texture bound',
    answer:
      'In WebGL, texImage2D gives INVALID_OPERATION if no texture is bound to its target. In OpenGL and OpenGL ES, ' +
      'glTexImage2D then changes the default texture, whose name is 0.',
    topics: ['webglDefaultTextures', 'objects'],
    sections: ['WebGL 1.0 5.14.8', 'WebGL 2.0 4.7.6'],
    steps: (c) =>
      c.webgl
        ? [fails(image([1, 1], [RED]), OPERATION)]
        : [succeeds(image([1, 1], [RED])), samples([RED], {}, BLENDED)],
  },
  {
    id: 'teximage.immutable',
    profiles: MODERN,
    behaviour: 'Upload after glTexStorage2D',
    answer:
      'glTexImage2D gives INVALID_OPERATION on a texture that glTexStorage2D has made immutable, even if the size ' +
      'and format would stay the same.',
    sections: ['ES 3.0 3.8.4', 'ES 3.1 8.17', 'ES 3.2 8.18', 'GL 4.5 8.19.1'],
    steps: () => [...plain(), gl.texStorage2D(T2D, 1, 'RGBA8', 1, 1), fails(image([1, 1], [RED]), OPERATION)],
  },
  {
    id: 'teximage.target.rectangle',
    profiles: DESKTOP_GL,
    behaviour: 'TEXTURE_RECTANGLE',
    answer:
      'A TEXTURE_RECTANGLE texture is sampled with coordinates that count texels, and do not run from 0 to 1. It ' +
      'has only level 0, and glTexImage2D gives INVALID_VALUE for any other.',
    topics: ['imageStructure', 'levelOfDetail'],
    steps: () => [
      ...texture(RECTANGLE, NEAREST),
      image([4, 1], FOUR, 0, RECTANGLE),
      samples([BLUE], { origin: [2.5, 0.5] }, undefined, RECTANGLE),
      fails(empty(RGBA, [1, 1], 1, RECTANGLE), VALUE),
    ],
  },
  {
    id: 'teximage.target.1d-array',
    profiles: DESKTOP_GL,
    behaviour: 'TEXTURE_1D_ARRAY',
    answer:
      'For TEXTURE_1D_ARRAY, the height that glTexImage2D takes is the number of layers, and the second coordinate ' +
      'of a lookup chooses one. A height above MAX_ARRAY_TEXTURE_LAYERS gives INVALID_VALUE.',
    topics: ['imageStructure', 'texelSelection'],
    steps: (c) => [
      ...texture('TEXTURE_1D_ARRAY', NEAREST),
      image([1, 4], FOUR, 0, 'TEXTURE_1D_ARRAY'),
      samples(FOUR, { rows: 4, origin: [0.5, 0], up: [0, 1] }, undefined, 'TEXTURE_1D_ARRAY'),
      fails(empty(RGBA, [1, c.limit('MAX_ARRAY_TEXTURE_LAYERS') + 1], 0, 'TEXTURE_1D_ARRAY'), VALUE),
    ],
  },
  {
    id: 'teximage.target.proxy',
    profiles: DESKTOP_GL,
    behaviour: 'Proxy targets',
    answer:
      'glTexImage2D with a proxy target, such as PROXY_TEXTURE_2D, changes no texture. It records the size and ' +
      'format if the image could be supported. If not, it sets the state of the proxy to zero and raises no error.',
    topics: ['initialState'],
    steps: (c) => [
      ...plain(),
      image([1, 1], [RED]),
      succeeds(empty(RGBA, [8, 4], 0, 'PROXY_TEXTURE_2D')),
      equals(gl.getTexLevelParameter('PROXY_TEXTURE_2D', 0, 'TEXTURE_WIDTH'), 8),
      succeeds(empty(RGBA, [c.limit('MAX_TEXTURE_SIZE') * 2, 1], 0, 'PROXY_TEXTURE_2D')),
      equals(gl.getTexLevelParameter('PROXY_TEXTURE_2D', 0, 'TEXTURE_WIDTH'), 0),
      samples([RED]),
    ],
  },
  {
    id: 'teximage.level.query',
    profiles: MODERN_NATIVE,
    behaviour: 'glGetTexLevelParameteriv',
    answer:
      'In OpenGL ES 3.1 and later and in OpenGL 4.5, glGetTexLevelParameteriv returns the TEXTURE_WIDTH, ' +
      'TEXTURE_HEIGHT and TEXTURE_INTERNAL_FORMAT of a level. A level with no image has a width of 0.',
    topics: ['levelQueries'],
    steps: () => [
      ...plain(),
      empty(encoding('RGBA8', 'RGBA'), [5, 3], 1),
      equals(gl.getTexLevelParameter(T2D, 1, 'TEXTURE_WIDTH'), 5),
      equals(gl.getTexLevelParameter(T2D, 1, 'TEXTURE_HEIGHT'), 3),
      equals(gl.getTexLevelParameter(T2D, 1, 'TEXTURE_INTERNAL_FORMAT'), 'RGBA8'),
      equals(gl.getTexLevelParameter(T2D, 0, 'TEXTURE_WIDTH'), 0),
    ],
  },
  {
    id: 'teximage.data.untouched',
    profiles: PROFILES,
    behaviour: 'Client memory after an upload',
    answer:
      'glTexImage2D only reads the memory that it is given. That memory is unchanged afterwards, whatever the ' +
      'unpack state, even when WebGL flips or premultiplies the texels.',
    topics: ['imageStructure', 'unpacking'],
    steps: (c) => [
      ...plain(),
      ...store(c.webgl ? { UNPACK_FLIP_Y_WEBGL: 1, UNPACK_PREMULTIPLY_ALPHA_WEBGL: 1 } : {}),
      succeeds(upload(T2D, RGBA, [2, 2])),
    ],
  },
  {
    id: 'teximage.drawing-state',
    profiles: PROFILES,
    behaviour: 'Drawing state does not affect an upload',
    answer:
      'An upload does not pass through the stages of drawing. SCISSOR_TEST, CULL_FACE, RASTERIZER_DISCARD and ' +
      'FRAMEBUFFER_SRGB have no effect on what glTexImage2D stores.',
    topics: ['pixels', 'images'],
    steps: () => [
      ...plain(),
      gl.enable('SCISSOR_TEST'),
      succeeds(image([2, 2], FOUR)),
      gl.disable('SCISSOR_TEST'),
      samples(FOUR),
    ],
  },
  {
    id: 'teximage.attached',
    profiles: PROFILES,
    behaviour: 'Upload to an image that a framebuffer holds',
    answer:
      'When glTexImage2D replaces an image that is attached to a framebuffer, the framebuffer has the new image, ' +
      'with its size and format. If that image is the base level and is renderable, the framebuffer is complete ' +
      'whatever the other levels hold.',
    topics: ['framebufferCompleteness', 'attachments'],
    sections: ['WebGL 1.0 6.8'],
    steps: () => [...plain(), image([1, 1], [CYAN]), reads([CYAN]), image([2, 2], FOUR), reads(FOUR)],
  },
];
