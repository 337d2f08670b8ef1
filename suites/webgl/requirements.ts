// What WebGL adds.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { ImageSource } from '../../gl/pixels.js';
import { ANISOTROPIC, ANISOTROPY, BLUE, CLEAR, ENUM, FOUR, GREEN, OPERATION, RED } from '../framework/answers.js';
import { VALUE, YELLOW, array, bytes, colors, empty, fails, image, oneTexel } from '../framework/answers.js';
import { plain, samples, succeeds } from '../framework/answers.js';
import { WEBGLS } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { RGB, RGBA, T2D, UNPACK_BUFFER, encoding, gl, store, texture, upload } from '../framework/steps.js';

function fromSource(kind: ImageSource['kind'], format: EnumName = 'RGBA', part?: ImageSource['part']): Step {
  return gl.texImage2DFromSource(T2D, 0, format, format, 'UNSIGNED_BYTE', {
    kind,
    width: 2,
    height: 2,
    part,
    rgba: FOUR.flat().map((channel) => channel * 255),
  });
}

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'webgl.view.type',
    profiles: WEBGLS,
    behaviour: 'A typed array that does not match the type',
    answer:
      'texImage2D gives INVALID_OPERATION if the class of the typed array is not the one for its type argument, and ' +
      'reads an array of the right class. UNSIGNED_BYTE takes a Uint8Array or a Uint8ClampedArray. ' +
      'FLOAT_32_UNSIGNED_INT_24_8_REV takes no array, only null.',
    topics: ['webgl'],
    sections: ['WebGL 2.0 6.30'],
    steps: () => [
      ...plain(),
      fails(upload(T2D, RGBA, [1, 1], { pixels: array('Uint16Array', 1, 2, 3, 4) }), OPERATION),
      fails(
        upload(T2D, encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5'), [1, 1], { pixels: bytes(1, 2, 3, 4) }),
        OPERATION,
      ),
      succeeds(upload(T2D, RGBA, [1, 1], { pixels: array('Uint8ClampedArray', 1, 2, 3, 4) })),
    ],
  },
  {
    id: 'webgl.view.size',
    profiles: WEBGLS,
    behaviour: 'A typed array that is too short',
    answer:
      'texImage2D gives INVALID_OPERATION if the typed array, after any srcOffset, is too short for the image under ' +
      'the current unpack state. The last row needs no padding.',
    topics: ['webgl'],
    steps: () => [
      ...plain(),
      fails(upload(T2D, RGB, [1, 1], { pixels: bytes(1, 2) }), OPERATION),
      succeeds(upload(T2D, RGB, [1, 1], { pixels: bytes(1, 2, 3) })),
    ],
  },
  {
    id: 'webgl.pbo.overloads',
    profiles: ['webgl2'],
    behaviour: 'An overload that does not match the unpack buffer binding',
    answer:
      'texImage2D gives INVALID_OPERATION if it takes an offset while no buffer is bound to PIXEL_UNPACK_BUFFER, or ' +
      'an array or image source while one is. It also does so for an upload from a buffer while UNPACK_FLIP_Y_WEBGL ' +
      'or UNPACK_PREMULTIPLY_ALPHA_WEBGL is on. A negative offset gives INVALID_VALUE, or INVALID_OPERATION since ' +
      'it lies outside the buffer.',
    topics: ['webgl', 'webglUnpackLimits'],
    steps: () => [
      ...plain(),
      fails(upload(T2D, RGBA, [1, 1], { pixels: { offset: 0 } }), OPERATION),
      gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
      gl.bufferData(UNPACK_BUFFER, colors(...FOUR)),
      fails(image([1, 1], [RED]), OPERATION),
      fails(upload(T2D, RGBA, [1, 1], { pixels: { offset: -4 } }), VALUE, OPERATION),
      ...store({ UNPACK_FLIP_Y_WEBGL: 1 }),
      fails(upload(T2D, RGBA, [1, 1], { pixels: { offset: 0 } }), OPERATION),
    ],
  },
  {
    id: 'webgl.unpack.flip-y',
    profiles: WEBGLS,
    behaviour: 'UNPACK_FLIP_Y_WEBGL',
    answer:
      'While UNPACK_FLIP_Y_WEBGL is on, texImage2D reverses the order of the rows. This applies to typed arrays of ' +
      'every format and to image sources, but not to an ImageBitmap.',
    topics: ['webglPixelStore'],
    steps: () => [
      ...plain(),
      ...store({ UNPACK_FLIP_Y_WEBGL: 1 }),
      image([2, 2], FOUR),
      samples([BLUE, YELLOW, RED, GREEN]),
    ],
  },
  {
    id: 'webgl.unpack.premultiply',
    profiles: WEBGLS,
    behaviour: 'UNPACK_PREMULTIPLY_ALPHA_WEBGL',
    answer:
      'While UNPACK_PREMULTIPLY_ALPHA_WEBGL is on, texImage2D multiplies the colour of each texel by its alpha, if ' +
      'it has one. This applies to typed arrays and to image sources, but not to an ImageBitmap.',
    topics: ['webglPixelStore'],
    steps: () => [
      ...plain(),
      ...store({ UNPACK_PREMULTIPLY_ALPHA_WEBGL: 1 }),
      ...oneTexel(RGBA, bytes(255, 102, 0, 51), [0.2, 0.08, 0, 0.2], 3 / 255),
      ...oneTexel(encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_4_4_4_4'), array('Uint16Array', 0xfff0, 0), CLEAR),
    ],
  },
  {
    id: 'webgl.source.upload',
    profiles: WEBGLS,
    behaviour: 'Uploads from images, canvases and other sources',
    answer:
      'texImage2D takes the size of the image from a TexImageSource, transfers its top row first, and converts it ' +
      'to the format and type, with luminance taken from red. The browser may convert colours unless ' +
      'UNPACK_COLORSPACE_CONVERSION_WEBGL is NONE. The colours of a translucent canvas may lose precision.',
    topics: ['webgl'],
    sections: ['WebGL 1.0 6.9', 'WebGL 1.0 6.10'],
    steps: () => [
      ...plain(),
      succeeds(fromSource('ImageData')),
      samples(FOUR),
      fromSource('image', 'LUMINANCE'),
      samples([1, 0, 0, 1].map((red) => [red, red, red, 1])),
    ],
  },
  {
    id: 'webgl.source.invalid',
    profiles: WEBGLS,
    behaviour: 'A detached, cross-origin or null source',
    answer:
      'texImage2D gives INVALID_VALUE for a detached ImageData or a closed ImageBitmap, and throws a SecurityError ' +
      'for a source from another origin. For a null source the text of the spec asks for INVALID_VALUE and its IDL ' +
      'for a TypeError, so either is accepted.',
    topics: ['webgl'],
    sections: ['WebGL 1.0 4.2'],
    // The model checks the exceptions, which a literal answer has no words for.
    steps: () => [...plain(), fails(fromSource('detached'), VALUE), fromSource('tainted'), fromSource('null')],
  },
  {
    id: 'webgl.source.part',
    profiles: ['webgl2'],
    behaviour: 'Part of an image source',
    answer:
      'When texImage2D takes a TexImageSource with a width and a height, it uploads a rectangle of that size, ' +
      'starting at UNPACK_SKIP_PIXELS and UNPACK_SKIP_ROWS. UNPACK_ROW_LENGTH and UNPACK_ALIGNMENT are ignored.',
    sections: ['WebGL 2.0 6.35'],
    steps: () => [
      ...plain(),
      ...store({ UNPACK_SKIP_PIXELS: 1 }),
      succeeds(fromSource('ImageData', 'RGBA', [1, 2])),
      samples([GREEN, YELLOW]),
    ],
  },
  {
    id: 'extension.enable',
    profiles: WEBGLS,
    behaviour: 'The enums of an extension before getExtension',
    answer:
      'WebGL refuses the parameters, formats and types of an extension as unknown until getExtension has been ' +
      'called for it, and accepts them from then on.',
    topics: ['webglExtensions'],
    steps: (c) => [
      ...texture(T2D),
      fails(gl.texParameteri(T2D, ANISOTROPY, 2), ENUM),
      gl.getExtension(ANISOTROPIC),
      succeeds(gl.texParameteri(T2D, ANISOTROPY, 2)),
      ...(c.es2 ? [fails(empty(encoding('RGBA', 'RGBA', 'FLOAT')), ENUM)] : []),
    ],
  },
];
