import { GL, edit, faultsOn, giving, is, isFace, reject, sets, silently, skip, unpackAs, use } from './kit.js';

const [one, two] = ['webgl1', 'webgl2'].map((profile) => faultsOn(profile));
const { UNPACK_FLIP_Y_WEBGL: FLIP, UNPACK_PREMULTIPLY_ALPHA_WEBGL: PREMULTIPLY, INVALID_OPERATION: OPERATION } = GL;
const from = (name) => (c) => c.source?.constructor.name === name;

export const WEBGL = [
  one.upload('levels need not be powers of two in height', (c) => c.level > 0 && c.height === 3 && c.width === 1, skip),
  one.upload('an upload with nothing bound is ignored', (c) => !c.texture.handle && isFace(c.target), silently),
  one.upload(
    'Int8Array is taken for bytes',
    (c) => c.pixels instanceof Int8Array && c.type === GL.UNSIGNED_BYTE,
    (c) => (c.pixels = new Uint8Array(c.pixels.buffer)),
  ),
  one.upload('Uint8ClampedArray is refused', (c) => c.pixels instanceof Uint8ClampedArray, reject(OPERATION)),
  one.upload(
    'the size check counts elements as bytes',
    (c) => c.type === GL.UNSIGNED_SHORT_5_6_5 && c.pixels instanceof Uint16Array,
    silently,
  ),
  one.upload(
    "a view's offset is ignored",
    (c) => c.pixels?.byteOffset > 0,
    (c) => (c.pixels = new c.pixels.constructor(c.pixels.buffer)),
  ),
  one.upload(
    'null RGB data is not zeroed',
    (c) => c.pixels === null && is({ format: GL.RGB, type: GL.UNSIGNED_BYTE })(c) && c.width < 16 && c.width > 0,
    use({ pixels: new Uint8Array(1024).fill(3) }),
  ),
  one.upload('faces are not flipped', (c) => isFace(c.target), unpackAs(FLIP, 0)),
  one.upload(
    'luminance-alpha is not premultiplied',
    is({ format: GL.LUMINANCE_ALPHA, type: GL.UNSIGNED_BYTE }),
    unpackAs(PREMULTIPLY, 0),
  ),
  one.upload(
    'premultiplying divides by 256',
    (c, d) => d.unpack[PREMULTIPLY] && is({ format: GL.RGBA, type: GL.UNSIGNED_BYTE })(c),
    edit((v, i, all) => (i % 4 < 3 && all[i | 3] === 255 ? v - Math.sign(v) : v)),
  ),
  one.upload(
    "flipping is done in the caller's array",
    (c, d) => d.unpack[FLIP] && c.pixels?.length > 8,
    (c) => c.after(() => c.pixels.reverse()),
  ),
  one.upload('floats need no extension', is({ type: GL.FLOAT, format: GL.RGB, internalformat: GL.RGB }), silently),
  one.setting('anisotropy needs no extension', sets(GL.TEXTURE_MAX_ANISOTROPY), silently),
  one.setting(
    'a setting with nothing bound is an invalid enum',
    (c) => !c.texture.handle && c.target === GL.TEXTURE_2D,
    giving(GL.INVALID_ENUM),
  ),
  one.source('images are never flipped', from('HTMLImageElement'), unpackAs(FLIP, 0)),
  one.source('canvases are always premultiplied and flipped', from('OffscreenCanvas'), unpackAs(FLIP, 1)),
  one.source(
    'image data goes to +X for every face',
    (c) => from('ImageData')(c) && isFace(c.target),
    use({ target: GL.TEXTURE_CUBE_MAP_POSITIVE_X }),
  ),
  one.source('a tainted image is ignored', (c) => c.source?.src?.startsWith('http'), skip),
  two.source('bitmaps go to level 0', from('ImageBitmap'), use({ level: 0 })),
  two.source(
    'sRGB sources are stored linear',
    is({ internalformat: GL.SRGB8_ALPHA8 }),
    use({ internalformat: GL.RGBA8 }),
  ),
  two.upload('srcOffset is ignored', (c) => c.rest.length > 0, use({ rest: [] })),
  two.upload('flipping from a buffer is allowed', (c, d) => d.buffer && d.unpack[FLIP], unpackAs(FLIP, 0)),
  two.upload(
    'skipped pixels may run past the row',
    (c, d) => d.unpack[GL.UNPACK_SKIP_PIXELS] && !d.unpack[GL.UNPACK_ROW_LENGTH],
    unpackAs(GL.UNPACK_SKIP_PIXELS, 0),
  ),
  two.setting('swizzles leak into WebGL', sets(GL.TEXTURE_SWIZZLE_G), silently),
  two.source(
    'a part of an image starts at its left edge',
    (c) => c.size.length > 0 && from('HTMLCanvasElement')(c),
    unpackAs(GL.UNPACK_SKIP_PIXELS, 0),
  ),
  two.source(
    'a bitmap is taken whole, whatever size is given',
    (c, d) => from('ImageBitmap')(c) && !d.unpack[GL.UNPACK_SKIP_PIXELS] && !d.unpack[GL.UNPACK_SKIP_ROWS],
    use({ size: [] }),
  ),
  one.upload(
    'zeroing a new image is scissored',
    (c, d) => c.pixels === null && is({ format: GL.RGBA, type: GL.UNSIGNED_BYTE })(c) && d.enabled.has(GL.SCISSOR_TEST),
    use({ pixels: new Uint8Array(4096).fill(3) }),
  ),
];
