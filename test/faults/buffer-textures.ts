import { GL, faultsOn, is, skip, use } from './kit.js';

const es3 = faultsOn('gles3');

export const BUFFER_TEXTURES = [
  faultsOn('gl45').command(
    'textureBufferRange',
    'objects: a named range starts at 0',
    (c) => c.offset > 0,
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
