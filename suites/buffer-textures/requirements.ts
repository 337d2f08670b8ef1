// Textures whose texels lie in a buffer object.
import type { Step } from '../../gl/calls.js';
import { stale } from '../../gl/labels.js';
import { BLUE, ENUM, FOUR, GREEN, OPERATION, RED, VALUE, WHITE, YELLOW } from '../framework/answers.js';
import { array, bytes, colors, equals, expecting, fails, succeeds } from '../framework/answers.js';
import type { Color } from '../framework/answers.js';
import { boundAndNamed } from '../framework/call-forms.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { RGBA, T2D, gl, upload } from '../framework/steps.js';
import { ALIGNED, BIND, BUFFER, ask, fetch, fill, size } from './steps.js';

const BUFFERS = { profiles: MODERN_NATIVE, topics: ['bufferTextures'] } as const;
const ATTACH = gl.texBuffer(BUFFER, 'RGBA8', 'buffer');

function fourColors(): Step[] {
  return [BIND, ...fill(colors(...FOUR)), succeeds(ATTACH)];
}

/** The four colours lie after the greatest alignment. */
function middleColors(): Step[] {
  return [
    BIND,
    ...fill(colors(...Array<Color>(ALIGNED / 4).fill(WHITE), ...FOUR, WHITE)),
    succeeds(gl.texBufferRange(BUFFER, 'RGBA8', 'buffer', ALIGNED, 16)),
  ];
}

function fetches(...texels: readonly Color[]): Step {
  return expecting(fetch(), { texels });
}

function measures(count: number): Step {
  return expecting(size(), { texels: [[count, null, null, null]] });
}

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    ...BUFFERS,
    id: 'buffer-texture.attach',
    behaviour: 'Attaching a buffer',
    answer:
      'glTexBuffer and glTextureBuffer make a whole buffer the texels of a buffer texture, which texelFetch reads ' +
      'by index. Neither a sampler object nor the buffer that is bound to TEXTURE_BUFFER has a bearing on them.',
    forms: boundAndNamed,
    steps: () => [...fourColors(), ...fill(colors(WHITE), 'other'), fetches(...FOUR)],
  },
  {
    ...BUFFERS,
    id: 'buffer-texture.range',
    behaviour: 'Attaching a range of a buffer',
    answer:
      'glTexBufferRange and glTextureBufferRange attach so many bytes of a buffer, from an offset. Texel 0 starts at ' +
      'that offset.',
    forms: boundAndNamed,
    steps: () => [...middleColors(), fetches(...FOUR), measures(4)],
  },
  {
    ...BUFFERS,
    id: 'buffer-texture.formats',
    behaviour: 'The formats of buffer textures',
    answer:
      'A buffer texture takes the R, RG and RGBA formats of 8, 16 and 32 bits that are unsigned normalized, float or ' +
      'integer, and the RGB formats of 32 bits. ES has R16, RG16 and RGBA16 only with EXT_texture_norm16. Any other ' +
      'is INVALID_ENUM. Channels that a format lacks read as 0, and alpha as 1.',
    steps: () => [
      BIND,
      ...fill(array('Int16Array', -2, 300)),
      gl.texBuffer(BUFFER, 'RG16I', 'buffer'),
      ...(['RGB8', 'RGBA', 'R8_SNORM'] as const).map((format) => fails(gl.texBuffer(BUFFER, format, 'buffer'), ENUM)),
      fetches([-2, 300, 0, 1]),
    ],
  },
  {
    ...BUFFERS,
    id: 'buffer-texture.size',
    behaviour: 'The size of a buffer texture',
    answer:
      'A buffer texture has as many texels as fit wholly in its range, which textureSize gives. The limit, ' +
      'MAX_TEXTURE_BUFFER_SIZE, is at least 65536.',
    topics: ['bufferTextures', 'sizeQueries', 'limits'],
    steps: () => [
      BIND,
      ...fill({ ...bytes(0), length: 11 }),
      ATTACH,
      measures(2),
      expecting(gl.getParameter('MAX_TEXTURE_BUFFER_SIZE'), { atLeast: 65_536 }),
      gl.getParameter('TEXTURE_BUFFER_OFFSET_ALIGNMENT'),
    ],
  },
  {
    ...BUFFERS,
    id: 'buffer-texture.follows',
    behaviour: 'Changing an attached buffer',
    answer:
      'What glBufferSubData or glBufferData puts in a buffer shows in every texture that has it attached. After ' +
      'glTexBuffer the texture follows the size of the buffer too.',
    steps: () => [
      ...fourColors(),
      fetches(...FOUR),
      gl.bufferSubData(BUFFER, 4, colors(WHITE)),
      fetches(RED, WHITE, BLUE, YELLOW),
      gl.bufferData(BUFFER, colors(GREEN, RED)),
      fetches(GREEN, RED),
      equals(ask('TEXTURE_BUFFER_SIZE'), 8),
    ],
  },
  {
    ...BUFFERS,
    id: 'buffer-texture.detach',
    behaviour: 'Detaching or deleting the buffer',
    answer:
      'Attaching buffer 0 detaches the buffer, ignores the range that is given and sets the offset and size to 0. A ' +
      'buffer that is deleted while it is attached loses its name and its bindings, and keeps giving its texels.',
    topics: ['bufferTextures', 'deletion'],
    steps: () => [
      ...middleColors(),
      gl.deleteBuffer('buffer'),
      equals(gl.getParameter('TEXTURE_BUFFER_BINDING'), null),
      fetches(...FOUR),
      succeeds(gl.texBufferRange(BUFFER, 'RGBA8', null, -1, -1)),
      equals(ask('TEXTURE_BUFFER_DATA_STORE_BINDING'), null),
      equals(ask('TEXTURE_BUFFER_OFFSET'), 0),
      equals(ask('TEXTURE_BUFFER_SIZE'), 0),
    ],
  },
  {
    ...BUFFERS,
    id: 'buffer-texture.query',
    behaviour: 'Queries of a buffer texture',
    answer:
      'glGetTexLevelParameteriv gives the buffer, offset, size and format of a buffer texture at level 0, and its ' +
      'count of texels as TEXTURE_WIDTH. The format is R8 at first. TEXTURE_BUFFER_BINDING gives the bound buffer.',
    topics: ['levelQueries', 'bufferTextures'],
    forms: boundAndNamed,
    steps: () => [
      BIND,
      equals(ask('TEXTURE_INTERNAL_FORMAT'), 'R8'),
      ...middleColors(),
      equals(ask('TEXTURE_BUFFER_DATA_STORE_BINDING'), 'buffer'),
      equals(ask('TEXTURE_BUFFER_OFFSET'), ALIGNED),
      equals(ask('TEXTURE_BUFFER_SIZE'), 16),
      equals(ask('TEXTURE_INTERNAL_FORMAT'), 'RGBA8'),
      equals(ask('TEXTURE_WIDTH'), 4),
      equals(gl.getParameter('TEXTURE_BUFFER_BINDING'), 'buffer'),
    ],
  },
  {
    ...BUFFERS,
    id: 'buffer-texture.invalid',
    behaviour: 'A wrong target, texture or buffer',
    answer:
      'glTexBuffer and glTexBufferRange give INVALID_ENUM for any target but TEXTURE_BUFFER, and INVALID_OPERATION ' +
      'for a name that is no buffer. The named calls give INVALID_OPERATION for a name that is no texture, and ' +
      'either error for a texture of another target.',
    steps: () => [
      ...fourColors(),
      fails(gl.texBuffer(T2D, 'R8', 'buffer'), ENUM),
      fails(gl.texBuffer(BUFFER, 'R8', stale('never')), OPERATION),
      fetches(...FOUR),
    ],
  },
  {
    ...BUFFERS,
    id: 'buffer-texture.range.invalid',
    behaviour: 'A wrong range of a buffer',
    answer:
      'glTexBufferRange gives INVALID_VALUE for a negative offset, a size that is not positive, a range that ends ' +
      'past the buffer, and an offset that is no multiple of TEXTURE_BUFFER_OFFSET_ALIGNMENT.',
    forms: boundAndNamed,
    steps: () => [
      ...fourColors(),
      fails(gl.texBufferRange(BUFFER, 'R8', 'buffer', -ALIGNED, 4), VALUE),
      fails(gl.texBufferRange(BUFFER, 'R8', 'buffer', 0, 0), VALUE),
      fails(gl.texBufferRange(BUFFER, 'R8', 'buffer', 0, 17), VALUE),
      fetches(...FOUR),
    ],
  },
  {
    ...BUFFERS,
    id: 'buffer-texture.no-image',
    behaviour: 'Other calls on a buffer texture',
    answer:
      'A buffer texture has no image or parameters of its own. The calls that make, change or read those refuse it, ' +
      'and leave its buffer as it was.',
    topics: ['bufferTextures', 'images', 'parameters'],
    steps: () => [
      ...fourColors(),
      fails(upload(BUFFER, RGBA, [1, 1]), ENUM),
      fails(gl.texParameteri(BUFFER, 'TEXTURE_SWIZZLE_R', 'ZERO'), ENUM),
      fetches(...FOUR),
    ],
  },
];
