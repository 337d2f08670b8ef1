import { GL, faultsOn, giving, silently, use } from './kit.js';

const [es3, gl] = ['gles3', 'gl45'].map((profile) => faultsOn(profile));

export const UPLOADS = [
  gl.command(
    'texImage2D',
    'uploads: the 2D proxy refuses depth',
    (c) => c.target === GL.PROXY_TEXTURE_2D && c.format === GL.DEPTH_COMPONENT,
    (c) => c.reject(GL.INVALID_OPERATION),
  ),
  gl.command(
    'texImage2D',
    'uploads: the core profile takes LUMINANCE12',
    (c) => c.internalformat === GL.LUMINANCE12,
    silently,
  ),
  gl.command('texImage2D', 'uploads: ABGR is read as RGBA', (c) => c.format === GL.ABGR_EXT, use({ format: GL.RGBA })),
  es3.command(
    'texSubImage2D',
    'uploads: a part in BGR is read as RGB',
    (c) => c.format === GL.BGR,
    use({ format: GL.RGB }),
  ),
  gl.command(
    'pixelStorei',
    'uploads: a negative block depth is an invalid enum',
    (c) => c.pname === GL.UNPACK_COMPRESSED_BLOCK_DEPTH && c.param < 0,
    giving(GL.INVALID_ENUM),
  ),
  es3.command(
    'texImage3D',
    'uploads: an image of no layers may have any width',
    (c) => c.depth === 0 && c.width > 16384,
    silently,
  ),
];
