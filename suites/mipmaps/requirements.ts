import { PROFILES } from '../../gl/profiles.js';
import { BLUE, ENUM, GREEN, JUNK, OPERATION, RED, colors, empty, fails, image } from '../framework/answers.js';
import { samples, succeeds } from '../framework/answers.js';
import { MODERN } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { ARRAY_2D, DEPTH16, MIPMAPPED, RECTANGLE, RGBA, T2D, atLevel, encoding, gl } from '../framework/steps.js';
import { texture, upload } from '../framework/steps.js';

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'teximage.mipmap.target',
    profiles: PROFILES,
    behaviour: 'The targets that have mipmaps',
    answer:
      'glGenerateMipmap gives INVALID_ENUM for a cube face, a proxy, and a rectangle, buffer or multisample target, ' +
      'as for any enum that is no target. glGenerateTextureMipmap gives INVALID_OPERATION for a texture of such a target.',
    topics: ['generation', 'errors'],
    steps: (c) => [
      ...texture(T2D),
      image([2, 2], [RED]),
      fails(gl.generateMipmap('TEXTURE_CUBE_MAP_POSITIVE_X'), ENUM),
      fails(gl.generateMipmap('PROXY_TEXTURE_2D'), ENUM),
      fails(gl.generateMipmap(JUNK), ENUM),
      succeeds(gl.generateMipmap(T2D)),
      ...(c.desktop
        ? [
            ...texture(RECTANGLE, {}, 'rectangle'),
            image([2, 2], [RED], 0, RECTANGLE),
            fails(gl.generateMipmap(RECTANGLE), ENUM),
            fails(gl.generateTextureMipmap('rectangle'), OPERATION),
          ]
        : []),
    ],
  },
  {
    id: 'teximage.mipmap.format',
    profiles: PROFILES,
    behaviour: 'The formats that can be given mipmaps',
    answer:
      'glGenerateMipmap takes the unsized colour formats of the core. Outside desktop GL it gives INVALID_OPERATION ' +
      'for a compressed format, for a sized one that is not both colour-renderable and filterable, and for the sRGB ' +
      'formats of EXT_sRGB. WebGL also refuses every depth format.',
    topics: ['generation'],
    steps: (c) => [
      ...texture(T2D),
      empty(encoding('RGB'), [4, 4]),
      succeeds(gl.generateMipmap(T2D)),
      ...(c.es3
        ? [DEPTH16, encoding('R8I', 'RED_INTEGER', 'BYTE')].flatMap((as) => [
            empty(as, [4, 4]),
            fails(gl.generateMipmap(T2D), OPERATION),
          ])
        : []),
    ],
  },
  {
    id: 'teximage.mipmap.layers',
    profiles: MODERN,
    behaviour: 'Mipmaps keep the layers of an array apart',
    answer:
      'glGenerateMipmap reduces each layer of an array texture by itself. Every level has as many layers as the ' +
      'base level, and no layer takes anything from another.',
    topics: ['generation'],
    steps: () => [
      ...texture(ARRAY_2D, MIPMAPPED),
      upload(ARRAY_2D, RGBA, [2, 1, 3], { pixels: colors(RED, RED, GREEN, GREEN, BLUE, BLUE) }),
      succeeds(gl.generateMipmap(ARRAY_2D)),
      ...[RED, GREEN, BLUE].map((color, layer) =>
        samples([color], { ...atLevel(1), columns: 1, rows: 1, origin: [0.5, 0.5, layer] }, 3 / 255, ARRAY_2D),
      ),
    ],
  },
];
