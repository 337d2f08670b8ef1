// Each of these needs two things at once, such as one format on one target, or one pname after a draw.
import { GL, drawn, drawnWith, edit, faultsOn, is, isFace, sets, skip, unpackAs, use } from './kit.js';

const [es2, es3, gl] = ['gles2', 'gles3', 'gl45'].map((profile) => faultsOn(profile));
const { TEXTURE_2D, TEXTURE_WRAP_S: S, TEXTURE_WRAP_T: T, TEXTURE_MIN_FILTER: MIN } = GL;
const { TEXTURE_BASE_LEVEL: BASE, TEXTURE_MAX_LOD: MAX_LOD, CLAMP_TO_BORDER: BORDER } = GL;
const zeroed = edit(() => 0);
const changedAfterDraw = (pname) => (c) =>
  c.pname === pname && c.texture.draws > 0 && c.previous !== c.value && c.value !== 0x1234;
const every = (c, test) => c.pixels?.length > 8 && c.pixels.every(test);
const sameShape = (c) => c.previous?.width === c.width && c.previous.height === c.height && c.border === 0;

/** A refused value leaves the getter alone, and the hardware on another value. */
const refusalActsAs = (value) => (c) =>
  c.ifRefused((real) => {
    c.texture.reported[c.pname] ??= c.driver.parameter(c.target, c.pname);
    real.texParameteri(c.target, c.pname, value);
  });

export const PAIRS = [
  es2.upload(
    'wide luminance-alpha loses its tail',
    (c) => c.format === GL.LUMINANCE_ALPHA && c.width > 64,
    (c) => c.edit((v, i) => ((i >> 1) % c.width >= (c.width & ~15) ? 0 : v)),
  ),
  es3.upload(
    'tiled depth is lost',
    (c) => c.internalformat === GL.DEPTH_COMPONENT24 && c.width > 32 && c.height > 32,
    zeroed,
  ),
  es3.upload(
    'large sRGB is stored linear',
    (c) => c.internalformat === GL.SRGB8_ALPHA8 && c.width * c.height > 4096,
    use({ internalformat: GL.RGBA8 }),
  ),
  gl.upload(
    'a conversion handles 128 texels of a row',
    (c) => is({ format: GL.BGR, type: GL.SHORT })(c) && c.width > 128,
    (c) => c.edit((v, i) => (Math.floor(i / 3) % c.width >= 128 ? 0 : v)),
  ),
  es3.upload(
    'one byte between two 128 KiB chunks is lost',
    is({ format: GL.RGBA, type: GL.UNSIGNED_BYTE }),
    edit((v, i) => (i === 131071 ? ~v : v)),
  ),
  es3.upload(
    'floats do not become halves above level 0',
    (c) => c.level > 0 && is({ internalformat: GL.RG16F, type: GL.FLOAT })(c),
    zeroed,
  ),
  es3.upload(
    'packed data is misread on faces of RGB5_A1',
    (c) => isFace(c.target) && is({ internalformat: GL.RGB5_A1, type: GL.UNSIGNED_INT_2_10_10_10_REV })(c),
    edit((v) => v >>> 2),
  ),
  gl.upload(
    'rectangles store sRGB as linear',
    is({ target: GL.TEXTURE_RECTANGLE, internalformat: GL.SRGB8 }),
    use({ internalformat: GL.RGB8 }),
  ),
  gl.upload(
    '1D arrays keep floats as halves',
    is({ target: GL.TEXTURE_1D_ARRAY, internalformat: GL.RG32F }),
    use({ internalformat: GL.RG16F }),
  ),
  es3.upload(
    'buffer offsets are held in 16 bits',
    (c) => typeof c.pixels === 'number' && c.pixels < 2 ** 24,
    (c) => (c.pixels &= 0xffff),
  ),
  es3.upload(
    'skipped rows are held in a byte',
    (c, d) => d.unpack[GL.UNPACK_SKIP_ROWS] > 255,
    (c, d) => c.unpackAs(GL.UNPACK_SKIP_ROWS, d.unpack[GL.UNPACK_SKIP_ROWS] & 255),
  ),
  gl.upload(
    'a pitch of 64 KiB is too wide',
    (c, d) => d.unpack[GL.UNPACK_ROW_LENGTH] >= 16384,
    unpackAs(GL.UNPACK_ROW_LENGTH, 0),
  ),
  es2.upload(
    'zeros are taken for no data',
    (c) => sameShape(c) && c.previous.format === c.format && every(c, (v) => v === 0),
    skip,
  ),
  es3.upload(
    'a flat image becomes a clear with red and blue swapped',
    (c) => c.internalformat === GL.RGBA8UI && every(c, (v, i, all) => v === all[i % 4]),
    edit((v, i, all) => (i % 2 ? v : all[i ^ 2])),
  ),
  es3.upload('an upload from a buffer is scissored', (c, d) => d.buffer && d.enabled.has(GL.SCISSOR_TEST), skip),
  gl.upload(
    'an upload by drawing is discarded',
    (c, d) => c.format === GL.RGB && d.enabled.has(GL.RASTERIZER_DISCARD),
    zeroed,
  ),
  gl.upload(
    'an upload by drawing encodes sRGB again',
    (c, d) => c.internalformat === GL.SRGB8_ALPHA8 && d.enabled.has(GL.FRAMEBUFFER_SRGB),
    edit((v) => 255 * (v / 255) ** 0.45),
  ),
  es3.upload('a framebuffer keeps the old image', (c, d) => d.attached === c.texture.handle && c.previous, skip),
  gl.upload(
    'a framebuffer keeps the old format',
    (c, d) => d.attached === c.texture.handle && c.internalformat === GL.R8 && sameShape(c),
    use({ internalformat: GL.RGB565 }),
  ),
  es3.upload('large mip levels are lost', (c) => c.level > 0 && c.width > 100 && c.height > 50, zeroed),
  es3.upload(
    '-Y ignores the buffer offset',
    (c) => c.target === GL.TEXTURE_CUBE_MAP_NEGATIVE_Y && typeof c.pixels === 'number',
    use({ pixels: 0 }),
  ),
  es2.upload(
    'a tiled image of the same size is not replaced',
    (c) => sameShape(c) && c.width > 30 && c.width < 256 && c.previous.pixels,
    skip,
  ),
  gl.upload('faces are not byte-swapped', (c) => isFace(c.target), unpackAs(GL.UNPACK_SWAP_BYTES, 0)),

  es3.setting(
    'immutable textures keep their wrap modes',
    (c) => c.pname === T && c.driver.parameter(c.target, GL.TEXTURE_IMMUTABLE_FORMAT) === 1,
    skip,
  ),
  es3.setting('a new compare function is not seen', changedAfterDraw(GL.TEXTURE_COMPARE_FUNC), skip),
  gl.setting('a new bias is not seen', changedAfterDraw(GL.TEXTURE_LOD_BIAS), skip),
  es3.setting('a new WRAP_R is not seen', changedAfterDraw(GL.TEXTURE_WRAP_R), skip),
  es3.setting(
    'arrays do not see a new wrap mode',
    (c) => c.target === GL.TEXTURE_2D_ARRAY && changedAfterDraw(S)(c),
    skip,
  ),
  gl.setting(
    'rectangles do not see a new filter',
    (c) => c.target === GL.TEXTURE_RECTANGLE && changedAfterDraw(GL.TEXTURE_MAG_FILTER)(c),
    skip,
  ),
  es3.draw(
    'a swizzle of alpha alone is taken for none',
    drawn((_, settings) => settings[GL.TEXTURE_SWIZZLE_A] === GL.RED && settings[GL.TEXTURE_SWIZZLE_R] === undefined),
    drawnWith(GL.TEXTURE_SWIZZLE_A, GL.ALPHA),
  ),
  es3.setting(
    'the hardware holds the base level in four bits',
    (c) => c.target === TEXTURE_2D && c.pname === BASE && c.value > 15 && c.value < 2 ** 16,
    (c) => (c.value &= 15),
  ),
  gl.setting(
    'MAX_LOD overflows its fixed point',
    (c) => c.pname === MAX_LOD && c.value > 0 && c.value % 256 === 0,
    use({ value: 0 }),
  ),
  gl.setting(
    'the bias stops at 1',
    (c) => c.pname === GL.TEXTURE_LOD_BIAS && c.value > 1 && c.value <= 16,
    use({ value: 1 }),
  ),
  es2.setting('a refused WRAP_T clamps all the same', sets(T), refusalActsAs(GL.CLAMP_TO_EDGE)),
  es3.setting('a refused compare function never passes', sets(GL.TEXTURE_COMPARE_FUNC), refusalActsAs(GL.NEVER)),
  gl.setting('a refused max level acts as 0', sets(GL.TEXTURE_MAX_LEVEL), refusalActsAs(0)),
  gl.draw(
    'a single row has no border on t',
    drawn((base, settings) => base.height === 1 && settings[T] === BORDER),
    drawnWith(T, GL.CLAMP_TO_EDGE),
  ),
  es2.draw(
    'wide textures do not mirror',
    drawn((base, settings) => base.width > 128 && settings[S] === GL.MIRRORED_REPEAT),
    drawnWith(S, GL.REPEAT),
  ),
  es3.draw(
    'the border is not swizzled',
    drawn((_, settings) => settings[S] === BORDER && settings[GL.TEXTURE_SWIZZLE_R] === GL.ALPHA),
    drawnWith(S, GL.CLAMP_TO_EDGE),
  ),
  gl.draw(
    'comparisons ignore mipmaps',
    drawn(
      (_, settings) =>
        settings[GL.TEXTURE_COMPARE_MODE] &&
        settings[GL.TEXTURE_COMPARE_FUNC] === GL.GREATER &&
        settings[MIN] === GL.NEAREST_MIPMAP_NEAREST,
    ),
    drawnWith(GL.TEXTURE_MAX_LEVEL, 0),
  ),
  es3.draw(
    'level sizes may round up',
    drawn(
      (base, _, { images }) =>
        base.width % 2 && images[`${TEXTURE_2D} 1`]?.width === (base.width + 1) / 2 && base.width > 1,
    ),
    drawnWith(GL.TEXTURE_MAX_LEVEL, 0),
  ),
  es3.draw(
    'a tall chain ends where its width does',
    drawn(
      (base, _, { images }) =>
        base.width > 1 &&
        base.height > base.width &&
        base.height <= 64 &&
        images[`${TEXTURE_2D} 1`]?.width === base.width >> 1 &&
        !images[`${TEXTURE_2D} ${Math.floor(Math.log2(base.height))}`],
    ),
    (c, d) => drawnWith(GL.TEXTURE_MAX_LEVEL, Math.floor(Math.log2(c.texture.images[`${TEXTURE_2D} 0`].width)))(c, d),
  ),
];
