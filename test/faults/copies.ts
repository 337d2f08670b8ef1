// Faults in copies from a framebuffer, and between textures.
import { GL, faultsOn, is, isFace, silently, skip, use } from './kit.js';

const desktop = faultsOn('gl45').command;
const es3 = faultsOn('gles3').command;
const es2 = faultsOn('gles2').command;
const always = () => true;

// prettier-ignore
export const COPIES = [
  es2('copyTexImage2D', 'copies: an image ignores y', (c) => c.y > 0, use({ y: 0 })),
  es2('copyTexImage2D', 'copies: alpha keeps red as luminance', is({ internalformat: GL.ALPHA }), use({ internalformat: GL.LUMINANCE_ALPHA })),
  es2('copyTexImage2D', 'copies: a border is taken for 0', (c) => c.border !== 0, use({ border: 0 })),
  es2('copyTexSubImage2D', 'copies: a negative x is clamped, and the offset stays', (c) => c.x < 0 && c.x > -9, use({ x: 0 })),
  es2('copyTexSubImage2D', 'copies: every face is the first', (c) => isFace(c.target), use({ target: GL.TEXTURE_CUBE_MAP_POSITIVE_X })),
  es2('copyTexSubImage2D', 'copies: a copy is lost under the scissor test', (_, d) => d.enabled.has(GL.SCISSOR_TEST), skip),
  es3('copyTexSubImage3D', 'copies: an array ignores zoffset', (c) => c.target === GL.TEXTURE_2D_ARRAY && c.zoffset > 0 && c.zoffset < 4, use({ zoffset: 0 })),
  es3('copyTexImage2D', 'copies: RGB8 keeps the alpha of the framebuffer', is({ internalformat: GL.RGB8 }), use({ internalformat: GL.RGBA8 })),
  desktop('copyTexSubImage1D', 'copies: a row ignores y', (c) => c.y > 0, use({ y: 0 })),
  desktop('copyTextureSubImage2D', 'copies: a named region past the edge gives no error', (c) => c.xoffset < 0, silently),
  desktop('copyTexImage2D', 'copies: 32-bit depth is kept in 16 bits', is({ internalformat: GL.DEPTH_COMPONENT32F }), use({ internalformat: GL.DEPTH_COMPONENT16 })),
  desktop('copyImageSubData', 'copies: between textures, only one slice moves', is({ depth: 2 }), use({ depth: 1 })),
  desktop('copyImageSubData', 'copies: between textures, the source is always level 0', (c) => c.srcLevel === 1 && c.level === 0, use({ srcLevel: 0 })),
  es3('copyImageSubData', 'copies: between textures, INVALID_OPERATION is lost', always, (c) => c.mapError((code) => (code === GL.INVALID_OPERATION ? 0 : code))),
];
