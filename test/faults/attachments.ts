import { GL, faultsOn, giving, isFace, silently, skip, use } from './kit.js';

const [es2, es3, gl] = ['gles2', 'gles3', 'gl45'].map((profile) => faultsOn(profile));

export const ATTACHMENTS = [
  es3.command(
    'framebufferTextureLayer',
    'attach: a layer of a depth texture is always the first',
    (c) => c.attachment === GL.DEPTH_ATTACHMENT && c.layer > 0 && c.layer < 8,
    use({ layer: 0 }),
  ),
  gl.command(
    'namedFramebufferTextureLayer',
    'attach: the named call ignores its level',
    (c) => c.level === 1,
    use({ level: 0 }),
  ),
  gl.command('framebufferTexture3D', 'attach: the slice is off by one', (c) => c.layer === 2, use({ layer: 1 })),
  gl.command(
    'framebufferTexture',
    'attach: a layered array is attached as its first layer',
    (c, d) => d.texture(c.texture).target === GL.TEXTURE_2D_ARRAY && c.level === 0,
    (c, d) =>
      c.after(() =>
        d.quietly((real) => real.framebufferTextureLayer(c.framebufferTarget, c.attachment, c.texture, 0, 0)),
      ),
  ),
  es3.command(
    'framebufferTexture2D',
    'attach: the combined point leaves out stencil',
    (c) => c.attachment === GL.DEPTH_STENCIL_ATTACHMENT,
    use({ attachment: GL.DEPTH_ATTACHMENT }),
  ),
  es3.command(
    'framebufferTexture2D',
    'attach: the read target reaches the draw framebuffer',
    (c) => c.framebufferTarget === GL.READ_FRAMEBUFFER,
    use({ framebufferTarget: GL.DRAW_FRAMEBUFFER }),
  ),
  es2.command('framebufferTexture2D', 'attach: a negative level is ignored', (c) => c.level < 0, silently),
  es2.command(
    'framebufferTexture2D',
    'attach: a face of a 2D texture is an invalid value',
    (c, d) => isFace(c.textarget) && d.texture(c.texture).target === GL.TEXTURE_2D,
    giving(GL.INVALID_VALUE),
  ),
  gl.command('framebufferTextureLayer', 'attach: one layer too many is taken', (c) => c.layer === 2048, silently),
  es3.command(
    'clearBufferuiv',
    'attach: an unsigned clear keeps only 16 bits',
    (c) => c.value[0] > 0xffff,
    (c) => (c.value = c.value.slice(0, 4).map((one) => one & 0xffff)),
  ),
  gl.command(
    'clearBufferfi',
    'attach: a combined clear loses the top bit of stencil',
    (c) => c.stencil > 127,
    (c) => (c.stencil &= 127),
  ),
  es3.command(
    'clearDepthf',
    'attach: a cleared depth has 8 bits',
    () => true,
    (c) => (c[0] = Math.round(c[0] * 255) / 255),
  ),
  es2.command('depthFunc', 'attach: a draw does not write a farther depth', () => true, skip),
  es2.command(
    'checkFramebufferStatus',
    'attach: an incomplete attachment gives the wrong status',
    (_, d) => d.gl.checkFramebufferStatus(GL.FRAMEBUFFER) === GL.FRAMEBUFFER_INCOMPLETE_ATTACHMENT,
    (c) => c.after(() => (c.answer = GL.FRAMEBUFFER_INCOMPLETE_DIMENSIONS)),
  ),
];
