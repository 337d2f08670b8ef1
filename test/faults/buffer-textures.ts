import { GL, faultsOn, is, skip, use } from './kit.js';

const [es3, gl] = ['gles3', 'gl45'].map((profile) => faultsOn(profile));

export const BUFFER_TEXTURES = [
  gl.command(
    'textureBufferRange',
    'objects: a named range of a buffer starts at 0',
    (c) => c.offset > 0 && c.internalformat !== GL.R8 && c.buffer !== 0,
    use({ offset: 0 }),
  ),
  es3.command(
    'texBuffer',
    'objects: a buffer of RG16I is unsigned',
    is({ internalformat: GL.RG16I }),
    use({ internalformat: GL.RG16UI }),
  ),
  es3.command(
    'texBufferRange',
    'objects: a range of buffer 0 does not detach',
    (c) => c.buffer === 0 && c.size < 0,
    skip,
  ),
  es3.command(
    'texBufferRange',
    'objects: a range may end a byte past its buffer',
    is({ offset: 0, size: 17 }),
    use({ size: 16 }),
  ),
];
