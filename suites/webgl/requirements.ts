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
    behaviour: 'Array class does not match type',
    answer:
      'INVALID_OPERATION; UNSIGNED_BYTE also takes Uint8ClampedArray; FLOAT_32_UNSIGNED_INT_24_8_REV takes only null',
    topics: ['webgl'],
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
    behaviour: 'Array too short, after any srcOffset',
    answer: 'INVALID_OPERATION; the last row needs no padding',
    topics: ['webgl', 'pixels'],
    steps: () => [
      ...plain(),
      fails(upload(T2D, RGB, [1, 1], { pixels: bytes(1, 2) }), OPERATION),
      succeeds(upload(T2D, RGB, [1, 1], { pixels: bytes(1, 2, 3) })),
    ],
  },
  {
    id: 'webgl.pbo.overloads',
    profiles: ['webgl2'],
    behaviour: 'Overload does not match the buffer binding',
    answer: 'INVALID_OPERATION; also with FLIP_Y or PREMULTIPLY from a buffer. Negative offset: INVALID_VALUE',
    topics: ['webgl'],
    sections: ['WebGL 2.0 6.36'],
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
    answer: 'Reverses rows, of arrays too; not of ImageBitmap',
    sections: ['WebGL 1.0 6.10'],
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
    answer: 'Multiplies colour by alpha, likewise',
    sections: ['WebGL 1.0 6.10'],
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
    behaviour: 'TexImageSource overloads',
    answer:
      'Top row first; size from the source; luminance is red. Colour conversion is open unless NONE; translucent canvases are lossy',
    topics: ['webgl'],
    sections: ['WebGL 1.0 6.9-10'],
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
    behaviour: 'Detached, tainted or null source',
    answer: 'INVALID_VALUE; a security exception; INVALID_VALUE by the prose but TypeError by the IDL (accept both)',
    topics: ['webgl'],
    // The model checks the exceptions, which a literal answer has no words for.
    steps: () => [...plain(), fails(fromSource('detached'), VALUE), fromSource('tainted'), fromSource('null')],
  },
  {
    id: 'webgl.source.part',
    profiles: ['webgl2'],
    behaviour: 'TexImageSource with a width and height',
    answer: 'Takes that much, from UNPACK_SKIP_PIXELS and UNPACK_SKIP_ROWS on; row length and alignment are ignored',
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
    behaviour: 'Extension enums before getExtension',
    answer: 'Rejected until it is called',
    sections: ['WebGL 1.0 5.14.14'],
    steps: (c) => [
      ...texture(T2D),
      fails(gl.texParameteri(T2D, ANISOTROPY, 2), ENUM),
      gl.getExtension(ANISOTROPIC),
      succeeds(gl.texParameteri(T2D, ANISOTROPY, 2)),
      ...(c.es2 ? [fails(empty(encoding('RGBA', 'RGBA', 'FLOAT')), ENUM)] : []),
    ],
  },
];
