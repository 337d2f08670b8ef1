// Reading images back, and asking what they are.
import { UNDRAWN_BYTE as KEPT } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { BLUE, ENUM, FOUR, GREEN, JUNK, OPERATION, RED, VALUE, YELLOW, array, bytes } from '../framework/answers.js';
import { equals, expecting, fails, image, succeeds } from '../framework/answers.js';
import { callForms } from '../framework/call-forms.js';
import { FACES } from '../framework/names.js';
import { DESKTOP_GL, MODERN_NATIVE } from '../framework/profile-sets.js';
import { LABEL, PACK_BUFFER, packWith, room } from '../framework/read-back.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { CUBE, RGBA_BYTES, T2D, encoding, gl, texture, upload } from '../framework/steps.js';
import { PROFILES } from '../../gl/profiles.js';

const REDS = ['RED', 'UNSIGNED_BYTE'] as const;
const BLOCK = [1, 2, 3, 4, 5, 6, 7, 8];
const READS = { profiles: DESKTOP_GL, topics: ['readback'] } as const;
const QUERIES = { profiles: MODERN_NATIVE, topics: ['levelQueries'], forms: callForms } as const;

function fourColors(): Step[] {
  return [...texture(T2D), image([2, 2], FOUR)];
}

function oneBlock(): Step[] {
  return [...texture(T2D), gl.compressedTexImage2D(T2D, 0, 'COMPRESSED_RED_RGTC1', 4, 4, 0, 8, bytes(...BLOCK))];
}

function says(pname: EnumName, value: EnumName | number, level = 0): Step {
  return equals(gl.getTexLevelParameter(T2D, level, pname), value);
}

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    ...READS,
    id: 'read.image',
    behaviour: 'Reading a level back',
    answer:
      'glGetTexImage, glGetnTexImage and glGetTextureImage write the texels of one level, first row first and first ' +
      'image first, and no other byte. The parameters of the texture have no bearing on them.',
    steps: () => [
      ...fourColors(),
      expecting(gl.getTexImage(T2D, 0, ...RGBA_BYTES, room(16)), { texels: FOUR }),
      equals(gl.getTextureImage(LABEL, 0, ...REDS, 8, room(8)), [255, 0, KEPT, KEPT, 0, 255, KEPT, KEPT]),
    ],
  },
  {
    ...READS,
    id: 'read.conversion',
    behaviour: 'Reading in another format and type',
    answer:
      'A read converts each texel to the format and type that it is given, clamping to the range of the type. A ' +
      'missing colour component is 0 and a missing alpha is 1. Compressed texels are decoded, and sRGB ones are not.',
    topics: ['readback', 'readPixels'],
    sections: ['GL 4.5 18.2.8', 'GL 4.5 2.3.5.1', 'GL 4.5 2.3.5.2'],
    steps: () => [
      ...texture(T2D),
      upload(T2D, encoding('RG32F', 'RG', 'FLOAT'), [1, 1], { pixels: array('Float32Array', 2, -1) }),
      equals(gl.getTexImage(T2D, 0, 'BGRA', 'UNSIGNED_BYTE', room(4)), [0, 0, 255, 255]),
      upload(T2D, encoding('SRGB8_ALPHA8', 'RGBA'), [1, 1], { pixels: bytes(10, 100, 200, 50) }),
      equals(gl.getTexImage(T2D, 0, ...RGBA_BYTES, room(4)), [10, 100, 200, 50]),
    ],
  },
  {
    ...READS,
    id: 'read.region',
    behaviour: 'Reading part of a level',
    answer:
      'glGetTextureSubImage writes the texels of a box, in which layers and cube faces count along the last axis. A ' +
      'box that does not lie within the image is INVALID_VALUE.',
    steps: () => [
      ...fourColors(),
      expecting(gl.getTextureSubImage(LABEL, 0, 1, 0, 0, 1, 2, 1, ...RGBA_BYTES, 8, room(8)), {
        texels: [GREEN, YELLOW],
      }),
      fails(gl.getTextureSubImage(LABEL, 0, 1, 0, 0, 2, 1, 1, ...RGBA_BYTES, 8, room(8)), VALUE),
    ],
  },
  {
    ...READS,
    id: 'read.cube',
    behaviour: 'Reading a whole cube map',
    answer:
      'A call that names a cube map reads its six faces as the images of one volume. If the cube map is not cube ' +
      'complete, the call is INVALID_OPERATION.',
    steps: () => [
      ...texture(CUBE),
      ...FACES.slice(0, 5).map((face) => image([1, 1], [RED], 0, face)),
      fails(gl.getTextureImage('cube', 0, ...RGBA_BYTES, 24, room(24)), OPERATION),
      image([1, 1], [BLUE], 0, FACES[5]),
      expecting(gl.getTextureImage('cube', 0, ...RGBA_BYTES, 24, room(24)), {
        texels: [RED, RED, RED, RED, RED, BLUE],
      }),
    ],
  },
  {
    id: 'teximage.pack.state',
    profiles: PROFILES,
    behaviour: 'Pack state',
    answer:
      'The PACK_ settings of glPixelStorei place the pixels that a read writes, as the UNPACK_ ones place those of an ' +
      'upload, and the bytes that they skip keep their values. An alignment other than 1, 2, 4 or 8, or a negative ' +
      'count, is INVALID_VALUE.',
    topics: ['readPixels', 'readback'],
    steps: (context) => [
      ...(context.desktop
        ? [
            ...fourColors(),
            ...packWith({ PACK_ALIGNMENT: 1, PACK_ROW_LENGTH: 3, PACK_SKIP_PIXELS: 1, PACK_SKIP_ROWS: 1 }),
            equals(gl.getTexImage(T2D, 0, ...REDS, room(10)), [KEPT, KEPT, KEPT, KEPT, 255, 0, KEPT, 0, 255, KEPT]),
          ]
        : []),
      succeeds(gl.pixelStorei('PACK_ALIGNMENT', 2)),
      fails(gl.pixelStorei('PACK_ALIGNMENT', 3), VALUE),
      equals(gl.getParameter('PACK_ALIGNMENT'), 2),
    ],
  },
  {
    ...READS,
    id: 'read.buffer',
    behaviour: 'Reading into a pack buffer',
    answer: 'While a buffer is bound to PIXEL_PACK_BUFFER, a read writes into it, and takes its pointer for an offset.',
    steps: () => [
      ...fourColors(),
      gl.bindBuffer(PACK_BUFFER, 'pack'),
      gl.bufferData(PACK_BUFFER, bytes(...BLOCK)),
      equals(gl.getTexImage(T2D, 0, ...REDS, { offset: 1 }), [1, 255, 0, 4, 5, 0, 255, 8]),
    ],
  },
  {
    ...READS,
    id: 'read.buffer.invalid',
    behaviour: 'A read that does not fit its pack buffer',
    answer:
      'A read is INVALID_OPERATION if it would write past the end of the pack buffer, or if its offset is not a ' +
      'multiple of the size of its type.',
    steps: () => [
      ...fourColors(),
      gl.bindBuffer(PACK_BUFFER, 'pack'),
      gl.bufferData(PACK_BUFFER, room(16)),
      fails(gl.getTexImage(T2D, 0, ...RGBA_BYTES, { offset: 1 }), OPERATION),
      fails(gl.getTexImage(T2D, 0, 'RED', 'UNSIGNED_SHORT', { offset: 1 }), OPERATION),
    ],
  },
  {
    ...READS,
    id: 'read.buf-size',
    behaviour: 'A bufSize that is too small',
    answer:
      'A read that takes a bufSize is INVALID_OPERATION if its last byte, under the pack state, lies past that size.',
    sections: ['GL 4.5 2.3.1'],
    steps: () => [
      ...fourColors(),
      fails(gl.getnTexImage(T2D, 0, ...REDS, 5, room(8)), OPERATION),
      succeeds(gl.getnTexImage(T2D, 0, ...REDS, 6, room(8))),
    ],
  },
  {
    ...READS,
    id: 'read.invalid',
    behaviour: 'A read of no image',
    answer:
      'A read is INVALID_ENUM for a target that names no single image, INVALID_VALUE for a level that the target ' +
      'cannot have, and an error for a name that is no texture, or is a buffer or multisample texture.',
    steps: () => [
      ...fourColors(),
      fails(gl.getTexImage(CUBE, 0, ...RGBA_BYTES, room(16)), ENUM),
      fails(gl.getTexImage(T2D, -1, ...RGBA_BYTES, room(16)), VALUE),
      fails(gl.getTextureImage('unknown', 0, ...RGBA_BYTES, 16, room(16)), OPERATION),
    ],
  },
  {
    ...READS,
    id: 'read.format-mismatch',
    behaviour: 'A read in a format that does not suit the image',
    answer:
      'A read is INVALID_OPERATION if it asks for colour, depth or stencil that the image lacks, or if just one of ' +
      'its format and the image is integer.',
    steps: () => [
      ...fourColors(),
      fails(gl.getTexImage(T2D, 0, 'DEPTH_COMPONENT', 'FLOAT', room(16)), OPERATION),
      fails(gl.getTexImage(T2D, 0, 'RGBA_INTEGER', 'UNSIGNED_BYTE', room(16)), OPERATION),
    ],
  },
  {
    ...READS,
    id: 'read.rejected',
    behaviour: 'A rejected read',
    answer: 'A read that gives an error writes nothing, to client memory or to the pack buffer.',
    topics: ['errors', 'readback'],
    steps: () => [...fourColors(), fails(gl.getTextureImage(LABEL, 0, ...RGBA_BYTES, 15, room(16)), OPERATION)],
  },
  {
    ...READS,
    id: 'read.compressed',
    behaviour: 'Reading blocks back',
    answer:
      'glGetCompressedTexImage and its kin write the blocks of a compressed level as they were given. Pack state ' +
      'places them only along the axes for which the PACK_COMPRESSED_BLOCK_ settings are made.',
    steps: () => [
      ...oneBlock(),
      ...packWith({ PACK_SKIP_PIXELS: 4 }),
      equals(gl.getCompressedTexImage(T2D, 0, room(9)), [...BLOCK, KEPT]),
      ...packWith({ PACK_COMPRESSED_BLOCK_SIZE: 8, PACK_COMPRESSED_BLOCK_WIDTH: 4 }),
      equals(gl.getCompressedTextureImage(LABEL, 0, 16, room(16)), [...BLOCK.map(() => KEPT), ...BLOCK]),
    ],
  },
  {
    ...READS,
    id: 'read.compressed.invalid',
    behaviour: 'A read of blocks that are not there',
    answer:
      'A read of blocks is INVALID_OPERATION for an image that is not compressed, and INVALID_VALUE for a region ' +
      'that splits a block.',
    steps: () => [
      ...oneBlock(),
      fails(gl.getCompressedTextureSubImage(LABEL, 0, 0, 0, 0, 2, 4, 1, 8, room(8)), VALUE),
      image([2, 2], FOUR),
      fails(gl.getCompressedTexImage(T2D, 0, room(16)), OPERATION),
    ],
  },
  {
    ...QUERIES,
    id: 'level-query.size',
    behaviour: 'The size of a level',
    answer:
      'glGetTexLevelParameter gives the width, height and depth of a level. An extent that its target lacks is 1.',
    steps: () => [
      ...texture(T2D),
      image([3, 2], [RED], 1),
      says('TEXTURE_WIDTH', 3, 1),
      says('TEXTURE_HEIGHT', 2, 1),
      says('TEXTURE_DEPTH', 1, 1),
    ],
  },
  {
    ...QUERIES,
    id: 'level-query.format',
    behaviour: 'The format of a level',
    answer:
      'glGetTexLevelParameter gives the sized internal format that a level was made with, and the type and at least ' +
      'the bits of each of its components. A component that it lacks has the type NONE and 0 bits.',
    steps: () => [
      ...texture(T2D),
      upload(T2D, encoding('RG16I', 'RG_INTEGER', 'SHORT'), [1, 1]),
      says('TEXTURE_INTERNAL_FORMAT', 'RG16I'),
      says('TEXTURE_GREEN_TYPE', 'INT'),
      expecting(gl.getTexLevelParameter(T2D, 0, 'TEXTURE_GREEN_SIZE'), { atLeast: 16 }),
      says('TEXTURE_BLUE_TYPE', 'NONE'),
      says('TEXTURE_BLUE_SIZE', 0),
    ],
  },
  {
    ...QUERIES,
    id: 'level-query.initial',
    behaviour: 'A level without an image',
    answer:
      'A level that has no image has sizes of 0, types of NONE and no samples. It is not compressed, and its ' +
      'TEXTURE_FIXED_SAMPLE_LOCATIONS is TRUE.',
    topics: ['initialState', 'levelQueries'],
    steps: () => [
      ...texture(T2D),
      says('TEXTURE_WIDTH', 0),
      says('TEXTURE_RED_TYPE', 'NONE'),
      says('TEXTURE_FIXED_SAMPLE_LOCATIONS', 1),
    ],
  },
  {
    ...QUERIES,
    id: 'level-query.compressed',
    behaviour: 'Queries of a compressed level',
    answer:
      'TEXTURE_COMPRESSED says whether a level is compressed. On desktop GL, TEXTURE_COMPRESSED_IMAGE_SIZE gives its ' +
      'bytes, and is INVALID_OPERATION for a proxy or a level that is not compressed.',
    steps: ({ desktop }) => [
      ...texture(T2D),
      gl.compressedTexImage2D(T2D, 0, 'COMPRESSED_RGB8_ETC2', 3, 3, 0, 8, bytes(...BLOCK)),
      says('TEXTURE_COMPRESSED', 1),
      ...(desktop ? [says('TEXTURE_COMPRESSED_IMAGE_SIZE', 8)] : []),
      image([2, 2], FOUR),
      says('TEXTURE_COMPRESSED', 0),
      ...(desktop ? [fails(gl.getTexLevelParameter(T2D, 0, 'TEXTURE_COMPRESSED_IMAGE_SIZE'), OPERATION)] : []),
    ],
  },
  {
    ...QUERIES,
    id: 'level-query.invalid',
    behaviour: 'A level query of nothing',
    answer:
      'A level query is INVALID_ENUM for a target that has no levels or an unknown pname, INVALID_VALUE for a level ' +
      'that the target cannot have, and INVALID_OPERATION for a name that is no texture.',
    steps: () => [
      ...fourColors(),
      fails(gl.getTexLevelParameter(T2D, 0, JUNK), ENUM),
      fails(gl.getTexLevelParameter(T2D, -1, 'TEXTURE_WIDTH'), VALUE),
    ],
  },
];
