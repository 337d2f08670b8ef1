// What WebGL and extensions add.
import type { Context } from '../../model/context.js';
import type { Step } from '../../gl/calls.js';
import type { ImageSource } from '../../gl/pixels.js';
import { RGB, RGBA, T2D, UNPACK_BUFFER, encoding, gl, store, texture, upload } from '../framework/steps.js';
import { BLUE, CLEAR, ENUM, FOUR, GREEN, OPERATION, RED, VALUE, YELLOW } from '../framework/answers.js';
import {
  array,
  bytes,
  colors,
  empty,
  fails,
  holds,
  image,
  oneTexel,
  plain,
  samples,
  succeeds,
} from '../framework/answers.js';
import type { LiteralCases } from '../framework/answers.js';

const ANISOTROPY = 'TEXTURE_MAX_ANISOTROPY';
const ANISOTROPIC = 'EXT_texture_filter_anisotropic';

function fromSource(kind: ImageSource['kind'], format = 'RGBA', part?: ImageSource['part']): Step {
  return gl.texImage2DFromSource(T2D, 0, format, format, 'UNSIGNED_BYTE', {
    kind,
    width: 2,
    height: 2,
    part,
    rgba: FOUR.flat().map((channel) => channel * 255),
  });
}

/** The steps with an extension on, or its name if it is not offered. */
function withExtension(context: Context, name: string, steps: Step[]): Step[] | string {
  return context.offers(name) ? [...(context.webgl ? [gl.getExtension(name)] : []), ...steps] : name;
}

export const WEBGL: LiteralCases = {
  'webgl.view.type': () => [
    ...plain(),
    fails(upload(T2D, RGBA, [1, 1], { pixels: array('Uint16Array', 1, 2, 3, 4) }), OPERATION),
    fails(
      upload(T2D, encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5'), [1, 1], { pixels: bytes(1, 2, 3, 4) }),
      OPERATION,
    ),
    succeeds(upload(T2D, RGBA, [1, 1], { pixels: array('Uint8ClampedArray', 1, 2, 3, 4) })),
  ],
  'webgl.view.size': () => [
    ...plain(),
    fails(upload(T2D, RGB, [1, 1], { pixels: bytes(1, 2) }), OPERATION),
    succeeds(upload(T2D, RGB, [1, 1], { pixels: bytes(1, 2, 3) })),
  ],
  'webgl.pbo.overloads': () => [
    ...plain(),
    fails(upload(T2D, RGBA, [1, 1], { pixels: { offset: 0 } }), OPERATION),
    gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
    gl.bufferData(UNPACK_BUFFER, colors(...FOUR)),
    fails(image([1, 1], [RED]), OPERATION),
    fails(upload(T2D, RGBA, [1, 1], { pixels: { offset: -4 } }), VALUE, OPERATION),
    ...store({ UNPACK_FLIP_Y_WEBGL: 1 }),
    fails(upload(T2D, RGBA, [1, 1], { pixels: { offset: 0 } }), OPERATION),
  ],
  'webgl.unpack.flip-y': () => [
    ...plain(),
    ...store({ UNPACK_FLIP_Y_WEBGL: 1 }),
    image([2, 2], FOUR),
    samples([BLUE, YELLOW, RED, GREEN]),
  ],
  'webgl.unpack.premultiply': () => [
    ...plain(),
    ...store({ UNPACK_PREMULTIPLY_ALPHA_WEBGL: 1 }),
    ...oneTexel(RGBA, bytes(255, 102, 0, 51), [0.2, 0.08, 0, 0.2], 3 / 255),
    ...oneTexel(encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_4_4_4_4'), array('Uint16Array', 0xfff0, 0), CLEAR),
  ],
  'webgl.source.upload': () => [
    ...plain(),
    succeeds(fromSource('ImageData')),
    samples(FOUR),
    fromSource('image', 'LUMINANCE'),
    samples([1, 0, 0, 1].map((red) => [red, red, red, 1])),
  ],
  'webgl.source.part': () => [
    ...plain(),
    ...store({ UNPACK_SKIP_PIXELS: 1 }),
    succeeds(fromSource('ImageData', 'RGBA', [1, 2])),
    samples([GREEN, YELLOW]),
  ],
  // The model checks the exceptions, which a literal answer has no words for.
  'webgl.source.invalid': () => [
    ...plain(),
    fails(fromSource('detached'), VALUE),
    fromSource('tainted'),
    fromSource('null'),
  ],

  'extension.formats': (c) => {
    const shorts = oneTexel(
      encoding('R16', 'RED', 'UNSIGNED_SHORT'),
      array('Uint16Array', 0x3333, 0),
      [0.2, 0, 0, 1],
      2e-5,
    );
    if (c.desktop)
      return withExtension(c, 'EXT_texture_sRGB_R8', [
        ...plain(),
        ...oneTexel(encoding('SR8_EXT', 'RED'), bytes(128), [0.21586, 0, 0, 1]),
      ]);
    if (c.es3) return withExtension(c, 'EXT_texture_norm16', [...plain(), ...shorts]);
    return withExtension(c, 'OES_texture_float', [
      ...plain(),
      ...oneTexel(encoding('RGBA', 'RGBA', 'FLOAT'), array('Float32Array', -2, 0.5, 3, 1), [-2, 0.5, 3, 1]),
    ]);
  },
  'extension.parameters': (c) =>
    withExtension(c, ANISOTROPIC, [
      ...texture(T2D),
      holds(ANISOTROPY, 1),
      succeeds(gl.texParameteri(T2D, ANISOTROPY, 2)),
      fails(gl.texParameteri(T2D, ANISOTROPY, 0), VALUE),
      holds(ANISOTROPY, 2),
    ]),
  'extension.enable': (c) => [
    ...texture(T2D),
    fails(gl.texParameteri(T2D, ANISOTROPY, 2), ENUM),
    gl.getExtension(ANISOTROPIC),
    succeeds(gl.texParameteri(T2D, ANISOTROPY, 2)),
    ...(c.es2 ? [fails(empty(encoding('RGBA', 'RGBA', 'FLOAT')), ENUM)] : []),
  ],
};
