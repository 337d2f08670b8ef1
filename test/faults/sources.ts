// Faults in uploads from DOM images, and imitations of reported bugs that need two circumstances of an upload at once.
import { GL, faultsOn, is, isFace, silently, skip, unpackAs, use } from './kit.js';

const [one, two, es2, es3, gl] = ['webgl1', 'webgl2', 'gles2', 'gles3', 'gl45'].map((profile) => faultsOn(profile));
const { UNPACK_FLIP_Y_WEBGL: FLIP, UNPACK_PREMULTIPLY_ALPHA_WEBGL: PREMULTIPLY } = GL;

/** A DOM image comes last, at a place that depends on the overload. */
const from = (name) => (c) => Object.values(c).some((arg) => arg?.constructor?.name === name);

export const SOURCES = [
  one.command('texSubImage2D', 'sources: a sub-image is not flipped', from('HTMLImageElement'), unpackAs(FLIP, 0)),
  one.command(
    'texSubImage2D',
    'sources: a sub-image loses its x offset',
    from('HTMLCanvasElement'),
    use({ xoffset: 0 }),
  ),
  one.command('texSubImage2D', 'sources: a refused sub-image gives no error', from('ImageData'), silently),
  one.source('sources: frames are not flipped', (c) => c.source?.constructor.name === 'VideoFrame', unpackAs(FLIP, 0)),
  one.source('sources: videos are upside down', (c) => c.source?.tagName === 'VIDEO', unpackAs(FLIP, 1)),
  two.command(
    'texImage3D',
    'sources: slices ignore the image height',
    from('ImageData'),
    unpackAs(GL.UNPACK_IMAGE_HEIGHT, 0),
  ),
  two.command('texSubImage3D', 'sources: layers are not premultiplied', from('ImageData'), unpackAs(PREMULTIPLY, 0)),

  es2.custom('circumstances: an image with no height keeps the one that was drawn', {
    upload: (c) => c.width > 0 && c.height === 0 && c.level === 0 && c.previous && c.texture.draws > 0 && c.skip(),
  }),
  es3.custom('circumstances: mipmaps are not generated from what was rendered', {
    commands: {
      clear: (_, d) => d.attached && (d.texture(d.attached).rendered = true),
      clearBufferfv: (_, d) => d.attached && (d.texture(d.attached).rendered = true),
    },
    mipmap: (c) => c.texture.rendered && c.skip(),
  }),
  es3.upload(
    'circumstances: an integer cube loses the face that comes first, unless that is level 0',
    (c) => isFace(c.target) && c.format === GL.RGBA_INTEGER && c.level > 0 && c.texture.uploads === 0,
    skip,
  ),
  gl.command(
    'texSubImage2D',
    'circumstances: a BGRA sub-image takes 8_8_8_8 for its reverse',
    is({ format: GL.BGRA, type: GL.UNSIGNED_INT_8_8_8_8 }),
    use({ type: GL.UNSIGNED_INT_8_8_8_8_REV }),
  ),
  es2.command(
    'texSubImage2D',
    'circumstances: an RGB sub-image ignores the alignment',
    (c, d) => c.format === GL.RGB && d.unpack[GL.UNPACK_ALIGNMENT] === 1,
    unpackAs(GL.UNPACK_ALIGNMENT, 4),
  ),
  es3.command(
    'texSubImage3D',
    'circumstances: a sub-volume from a buffer skips no images',
    (_, d) => d.buffer,
    unpackAs(GL.UNPACK_SKIP_IMAGES, 0),
  ),
];
