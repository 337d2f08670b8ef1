import { GL, faultsOn, is, silently, skip, use } from './kit.js';

const [es3, gl] = ['gles3', 'gl45'].map((profile) => faultsOn(profile));
const inMemory = (c) => ArrayBuffer.isView(c.destination);

/** Makes the call with one piece of pack state other than it is. */
const packAs = (pname, value) => (c, d) => {
  const actual = new Int32Array(4);
  d.gl.getIntegerv(pname, actual);
  d.quietly((real) => real.pixelStorei(pname, value));
  c.after(() => d.quietly((real) => real.pixelStorei(pname, actual[0])));
};

export const READING = [
  gl.command(
    'getTexImage',
    'read: the byte before the pixels is cleared',
    (c) => inMemory(c) && c.level === 1,
    (c) => c.after(() => (new Uint8Array(c.destination.buffer)[c.destination.byteOffset - 1] = 0)),
  ),
  gl.command('getTextureImage', 'read: the image height is ignored', inMemory, packAs(GL.PACK_IMAGE_HEIGHT, 0)),
  gl.command(
    'getTextureSubImage',
    'read: bytes of a part are never swapped',
    () => true,
    packAs(GL.PACK_SWAP_BYTES, 0),
  ),
  gl.command(
    'getTextureSubImage',
    'read: a part starts at the first image',
    (c) => c.zoffset === 1 && c.depth === 2,
    use({ zoffset: 0 }),
  ),
  gl.command('getTexImage', 'read: BGRA comes back as RGBA', is({ format: GL.BGRA }), use({ format: GL.RGBA })),
  gl.command(
    'getTexImage',
    'read: the offset into a pack buffer is dropped',
    is({ destination: 24 }),
    use({ destination: 0 }),
  ),
  gl.command(
    'getTextureImage',
    'read: bufSize may be one short',
    (c) => c.bufSize > 0,
    (c) => c.bufSize++,
  ),
  gl.command('getTextureSubImage', 'read: a rejected call clears its first byte', inMemory, (c) =>
    c.ifRefused(() => (c.destination[0] = 0)),
  ),
  gl.command('getCompressedTexImage', 'read: the first block comes back changed', inMemory, (c) =>
    c.after(() => c.destination[0] !== 0xfb && c.destination[0]++),
  ),
  gl.command(
    'getCompressedTextureSubImage',
    'read: a part in blocks starts at the first column',
    // Minimising a case of several faces would take one away, and Mesa crashes when it reads the blocks of such a cube.
    (c) => c.xoffset === 4 && c.depth === 1,
    use({ xoffset: 0 }),
  ),
  gl.upload(
    'read: pixels for signed RGTC are taken as unsigned',
    is({ internalformat: GL.COMPRESSED_SIGNED_RG_RGTC2, type: GL.BYTE }),
    use({ type: GL.UNSIGNED_BYTE }),
  ),
  gl.command('clearTexImage', 'read: a clear of level 1 does nothing', (c) => c.level === 1 && c.texel, skip),
  gl.command(
    'clearTexSubImage',
    'read: a clear reaches one layer only',
    (c) => c.depth > 1 && c.zoffset > 0 && c.xoffset > 0,
    use({ depth: 1 }),
  ),
  gl.command(
    'clearTexImage',
    'read: a clear with integers is never refused',
    is({ format: GL.RGBA_INTEGER, type: GL.UNSIGNED_BYTE }),
    silently,
  ),
  es3.command(
    'clearTexImageEXT',
    'read: a clear with null is not zeros',
    (c) => c.texel === null && c.level === 0 && c.format === GL.RGBA,
    use({ texel: new Uint8Array(32).fill(64) }),
  ),
  es3.query('read: a flat image has a depth of 0', is({ pname: GL.TEXTURE_DEPTH, answer: 1 }), use({ answer: 0 })),
];
