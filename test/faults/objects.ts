import { GL, faultsOn, silently, skip, use } from './kit.js';

const [es3, gl] = ['gles3', 'gl45'].map((profile) => faultsOn(profile));

export const OBJECTS = [
  es3.command(
    'genTextures',
    'objects: the fifth new name repeats the first',
    (c) => c.count === 5,
    (c) => c.after(() => (c.textures[4] = c.textures[0])),
  ),
  es3.command(
    'deleteTextures',
    'objects: a deletion stops at the name 0',
    (c) => c.count > 1 && c.textures[0] === 0,
    skip,
  ),
  es3.command('genSamplers', 'objects: a negative count of samplers is taken', (c) => c.count < 0, silently),
  es3.command(
    'isTexture',
    'objects: 0 is a texture',
    (c) => c.texture === 0,
    (c) => c.after(() => (c.answer = 1)),
  ),
  gl.command(
    'bindTextureUnit',
    'objects: 0 does not empty a numbered unit',
    (c) => c.texture === 0 && c.unit < 8,
    skip,
  ),
  gl.command(
    'bindTextures',
    'objects: a null list of textures does nothing',
    (c) => !c.textures && c.first === 1,
    skip,
  ),
  gl.command(
    'bindSamplers',
    'objects: the third sampler of a list is not bound',
    (c) => c.count === 3 && c.first === 1,
    use({ count: 2 }),
  ),
  gl.command(
    'invalidateTexSubImage',
    'objects: invalidating a box clears the whole level',
    (c) => c.xoffset === 1 && c.width === 1 && c.yoffset === 0 && c.zoffset === 0,
    (c, d) => d.quietly((real) => real.clearTexImage(c.texture, c.level, GL.RGBA, GL.UNSIGNED_BYTE, null)),
  ),
];
