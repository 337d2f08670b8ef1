// Immutable storage.
import { BLACK, BLUE, CLEAR, ENUM, GREEN, OPERATION, RED, VALUE, colors, equals } from '../framework/answers.js';
import { fails, holds, samples, succeeds, threeLevels } from '../framework/answers.js';
import { boundAndNamed } from '../framework/call-forms.js';
import { patch } from '../framework/patches.js';
import { DESKTOP_GL, MODERN } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import {
  ARRAY_2D,
  CUBE,
  MIPMAPPED,
  NEAREST,
  RGBA8,
  T2D,
  T3D,
  atLevel,
  gl,
  storage,
  texture,
} from '../framework/steps.js';

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'texstorage.allocates',
    profiles: MODERN,
    behaviour: 'glTexStorage makes the levels',
    answer:
      'glTexStorage1D, glTexStorage2D and glTexStorage3D give a texture that many levels, on every face, each half ' +
      'the size of the one before. Any other level is emptied, the texture is complete, and its texels can be replaced.',
    topics: ['storage'],
    forms: boundAndNamed,
    steps: () => [
      ...texture(T2D, MIPMAPPED),
      ...threeLevels(),
      succeeds(storage(T2D, 'RGBA8', [4, 2], 2)),
      succeeds(patch(T2D, RGBA8, [], [2, 1], { level: 1, pixels: colors(BLUE, GREEN) })),
      samples([BLUE, GREEN], atLevel(1)),
      samples([BLUE], { function: 'textureLod', lod: 2, origin: [0.25, 0.5] }),
    ],
  },
  {
    id: 'texstorage.queries',
    profiles: MODERN,
    behaviour: 'TEXTURE_IMMUTABLE_FORMAT and TEXTURE_IMMUTABLE_LEVELS',
    answer:
      'TEXTURE_IMMUTABLE_FORMAT and TEXTURE_IMMUTABLE_LEVELS are both 0 until a glTexStorage call succeeds. They ' +
      'are then TRUE and the number of levels.',
    topics: ['storage', 'parameterQueries'],
    forms: boundAndNamed,
    steps: () => [
      ...texture(T3D),
      holds('TEXTURE_IMMUTABLE_FORMAT', 0, T3D),
      holds('TEXTURE_IMMUTABLE_LEVELS', 0, T3D),
      storage(T3D, 'RGBA8', [2, 2, 8], 3),
      holds('TEXTURE_IMMUTABLE_FORMAT', 1, T3D),
      holds('TEXTURE_IMMUTABLE_LEVELS', 3, T3D),
    ],
  },
  {
    id: 'texstorage.target.invalid',
    profiles: MODERN,
    behaviour: 'Targets of glTexStorage',
    answer:
      'Each glTexStorage call takes the targets whose images have that many dimensions, and a cube map only as a ' +
      'whole. Any other target gives INVALID_ENUM. For the texture that glTextureStorage names, the error may also ' +
      'be INVALID_OPERATION.',
    topics: ['storage'],
    steps: () => [
      ...texture(CUBE),
      fails(storage('TEXTURE_CUBE_MAP_NEGATIVE_X', 'RGBA8', [2, 2]), ENUM),
      fails(storage(CUBE, 'RGBA8', [2, 2, 6]), ENUM),
      succeeds(storage(CUBE, 'RGBA8', [2, 2])),
    ],
  },
  {
    id: 'texstorage.unbound',
    profiles: MODERN,
    behaviour: 'glTexStorage on texture 0',
    answer: 'glTexStorage gives INVALID_OPERATION if texture 0, or in WebGL no texture, is bound to its target.',
    topics: ['storage'],
    steps: () => [fails(storage(T2D, 'RGBA8', [2, 2]), OPERATION)],
  },
  {
    id: 'texstorage.size.invalid',
    profiles: MODERN,
    behaviour: 'Storage with no texels or no levels',
    answer: 'glTexStorage gives INVALID_VALUE if the width, height, depth or number of levels is less than 1.',
    topics: ['storage'],
    forms: boundAndNamed,
    steps: () => [
      ...texture(T3D),
      fails(storage(T3D, 'RGBA8', [2, 2, 0], 1), VALUE),
      fails(storage(T3D, 'RGBA8', [2, 2, 2], 0), VALUE),
    ],
  },
  {
    id: 'texstorage.levels.too-many',
    profiles: MODERN,
    behaviour: 'More levels than the size has',
    answer:
      'glTexStorage gives INVALID_OPERATION for more levels than it takes to halve the longest side down to 1. ' +
      'The number of layers of an array does not count as a side.',
    topics: ['storage'],
    forms: boundAndNamed,
    steps: () => [
      ...texture(ARRAY_2D),
      fails(storage(ARRAY_2D, 'RGBA8', [3, 1, 8], 3), OPERATION),
      succeeds(storage(ARRAY_2D, 'RGBA8', [3, 1, 8], 2)),
    ],
  },
  {
    id: 'texstorage.format.invalid',
    profiles: MODERN,
    behaviour: 'Formats of glTexStorage',
    answer:
      'glTexStorage takes the sized internal formats, compressed ones among them. A base format such as RGBA gives ' +
      'INVALID_ENUM, and an enum that is no internal format gives INVALID_ENUM or INVALID_VALUE.',
    topics: ['storage'],
    forms: boundAndNamed,
    steps: () => [...texture(T2D), fails(storage(T2D, 'RGBA', [2, 2]), ENUM), succeeds(storage(T2D, 'RG16F', [2, 2]))],
  },
  {
    id: 'texstorage.proxy',
    profiles: DESKTOP_GL,
    behaviour: 'glTexStorage on a proxy',
    answer:
      'glTexStorage with a proxy target records each level if the texture could be supported, and otherwise sets ' +
      'the state of the proxy to zero. A proxy never becomes immutable.',
    topics: ['storage', 'initialState'],
    steps: (c) => [
      succeeds(storage('PROXY_TEXTURE_2D', 'RGBA8', [8, 4], 2)),
      equals(gl.getTexLevelParameter('PROXY_TEXTURE_2D', 1, 'TEXTURE_WIDTH'), 4),
      succeeds(storage('PROXY_TEXTURE_2D', 'RGBA8', [c.limit('MAX_TEXTURE_SIZE') * 2, 1], 1)),
      equals(gl.getTexLevelParameter('PROXY_TEXTURE_2D', 0, 'TEXTURE_WIDTH'), 0),
    ],
  },
  {
    id: 'texstorage.zeroed',
    profiles: ['webgl2'],
    behaviour: 'New storage in WebGL',
    answer: 'In WebGL 2, every colour image that texStorage2D or texStorage3D makes starts as if zeros were uploaded.',
    topics: ['webgl'],
    steps: () => [
      ...texture(T2D, NEAREST),
      storage(T2D, 'RGBA8', [2, 1]),
      patch(T2D, RGBA8, [], [1, 1], { pixels: colors(RED) }),
      samples([RED, CLEAR]),
      ...texture(T3D, NEAREST, 'volume'),
      storage(T3D, 'RGB8', [2, 2, 2]),
      samples([BLACK], {}, undefined, T3D),
    ],
  },
];
