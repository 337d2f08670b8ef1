import { GL, faultsOn, giving, silently, use } from './kit.js';

const [es3, gl] = ['gles3', 'gl45'].map((profile) => faultsOn(profile));

export const MULTISAMPLE = [
  es3.command(
    'texStorage2DMultisample',
    'multisample: texture 0 takes storage without an error',
    (c, d) => c.target === GL.TEXTURE_2D_MULTISAMPLE && !d.bound(c.target).handle,
    silently,
  ),
  es3.command('texStorage3DMultisample', 'multisample: an array of no layers is taken', (c) => c.depth === 0, silently),
  es3.command(
    'texStorage2DMultisample',
    'multisample: too many samples are an invalid value',
    (c) => c.samples > 4,
    giving(GL.INVALID_VALUE),
  ),
  gl.command(
    'textureStorage3DMultisample',
    'multisample: the named call clamps the count of samples',
    (c) => c.samples > 4,
    use({ samples: 4 }),
  ),
  gl.command(
    'texImage2DMultisample',
    'multisample: a mutable image refuses to be empty',
    (c) => c.height === 0 && c.target === GL.TEXTURE_2D_MULTISAMPLE,
    (c) => c.reject(GL.INVALID_VALUE),
  ),
  gl.command(
    'texImage3DMultisample',
    'multisample: the proxy of arrays keeps a request that has too many layers',
    (c) => c.target === GL.PROXY_TEXTURE_2D_MULTISAMPLE_ARRAY && c.depth > 2048,
    use({ depth: 2048 }),
  ),
  es3.custom('multisample: the last two samples of R8 share their storage', {
    commands: {
      texStorage2DMultisample: (c, d) => (d.memory.shared = c.internalformat === GL.R8),
      sampleMaski: (c, d) => d.memory.shared && c.mask & 0b1100 && c.mask < 16 && (c.mask |= 0b1100),
    },
  }),
  es3.command(
    'copyImageSubData',
    'multisample: a copy to a single-sampled texture is ignored',
    (c, d) =>
      [c.srcTarget, d.texture(c.srcTexture).target].every((target) => target === GL.TEXTURE_2D_MULTISAMPLE) &&
      [c.target, d.texture(c.texture).target].every((target) => target === GL.TEXTURE_2D),
    silently,
  ),
  gl.command(
    'clearTexSubImage',
    'multisample: a clear of an array starts at its first layer',
    (c, d) => d.texture(c.texture).target === GL.TEXTURE_2D_MULTISAMPLE_ARRAY && c.zoffset === 1 && c.depth === 1,
    use({ zoffset: 0 }),
  ),
  es3.command(
    'getInternalformativ',
    'multisample: formats that cannot be rendered to are asked about as RGBA8',
    (c) => c.internalformat === GL.COMPRESSED_RGB8_ETC2,
    use({ internalformat: GL.RGBA8 }),
  ),
];
