// These bend what a shader sees, while every getter still gives the right answer.
import { GL, drawn, drawnWith, faultsOn, sets, skip, use } from './kit.js';

const [es2, es3, gl] = ['gles2', 'gles3', 'gl45'].map((profile) => faultsOn(profile));
const { TEXTURE_MIN_FILTER: MIN, TEXTURE_MAG_FILTER: MAG, TEXTURE_WRAP_S: S, TEXTURE_WRAP_T: T, TEXTURE_2D } = GL;
const actsAs = (value) => use({ value });
const on = (target, when) => (c) => c.target === target && when(c);

export const SAMPLING = [
  es2.setting('mirrored t repeats', sets(T, GL.MIRRORED_REPEAT), actsAs(GL.REPEAT)),
  gl.setting('mirror-clamp on t clamps', sets(T, GL.MIRROR_CLAMP_TO_EDGE), actsAs(GL.CLAMP_TO_EDGE)),
  es3.setting('the border on s is the edge', sets(S, GL.CLAMP_TO_BORDER), actsAs(GL.CLAMP_TO_EDGE)),
  es3.setting('WRAP_R is ignored', on(GL.TEXTURE_3D, sets(GL.TEXTURE_WRAP_R, GL.CLAMP_TO_EDGE)), skip),
  es3.setting('arrays ignore WRAP_T', on(GL.TEXTURE_2D_ARRAY, sets(T, GL.MIRRORED_REPEAT)), skip),
  es3.setting('volumes ignore WRAP_S', on(GL.TEXTURE_3D, sets(S, GL.MIRRORED_REPEAT)), skip),
  gl.setting('rectangles have no border', on(GL.TEXTURE_RECTANGLE, sets(T, GL.CLAMP_TO_BORDER)), skip),
  es2.setting(
    'the two mixed mipmap filters are swapped',
    (c) => c.pname === MIN && (c.value === GL.LINEAR_MIPMAP_NEAREST || c.value === GL.NEAREST_MIPMAP_LINEAR),
    (c) => (c.value ^= 3),
  ),
  es2.setting('trilinear is bilinear', sets(MIN, GL.LINEAR_MIPMAP_LINEAR), actsAs(GL.LINEAR_MIPMAP_NEAREST)),
  gl.setting(
    'NEAREST_MIPMAP_LINEAR filters within levels',
    sets(MIN, GL.NEAREST_MIPMAP_LINEAR),
    actsAs(GL.LINEAR_MIPMAP_LINEAR),
  ),
  gl.setting(
    'NEAREST_MIPMAP_NEAREST blends levels',
    sets(MIN, GL.NEAREST_MIPMAP_NEAREST),
    actsAs(GL.NEAREST_MIPMAP_LINEAR),
  ),
  es3.setting('cubes minify with NEAREST', on(GL.TEXTURE_CUBE_MAP, sets(MIN, GL.LINEAR)), actsAs(GL.NEAREST)),
  gl.setting('1D arrays always magnify with LINEAR', on(GL.TEXTURE_1D_ARRAY, sets(MAG)), skip),
  es3.setting(
    'cubes ignore the max level',
    on(GL.TEXTURE_CUBE_MAP, (c) => c.pname === GL.TEXTURE_MAX_LEVEL && c.value >= 0),
    skip,
  ),
  es3.setting(
    'arrays ignore the base level',
    on(GL.TEXTURE_2D_ARRAY, (c) => c.pname === GL.TEXTURE_BASE_LEVEL && c.value >= 0),
    skip,
  ),
  gl.setting(
    'the max level is exclusive',
    (c) => c.pname === GL.TEXTURE_MAX_LEVEL && c.value > 1,
    (c) => c.value--,
  ),
  gl.setting(
    'base levels stop at 3',
    (c) => c.target === TEXTURE_2D && c.pname === GL.TEXTURE_BASE_LEVEL && c.value > 3,
    actsAs(3),
  ),
  es3.setting('MIN_LOD is ignored', (c) => c.target === TEXTURE_2D && c.pname === GL.TEXTURE_MIN_LOD, skip),
  es3.setting(
    'a MAX_LOD of 0 means none',
    (c) => c.target === TEXTURE_2D && sets(GL.TEXTURE_MAX_LOD, 0)(c),
    actsAs(1000),
  ),
  gl.setting(
    'a negative bias is lost',
    (c) => c.target === TEXTURE_2D && c.pname === GL.TEXTURE_LOD_BIAS && c.value < 0,
    actsAs(0),
  ),
  es3.setting('LESS is LEQUAL', sets(GL.TEXTURE_COMPARE_FUNC, GL.LESS), actsAs(GL.LEQUAL)),
  gl.setting('NOTEQUAL is ALWAYS', sets(GL.TEXTURE_COMPARE_FUNC, GL.NOTEQUAL), actsAs(GL.ALWAYS)),
  es3.setting(
    'cubes compare the other way',
    on(GL.TEXTURE_CUBE_MAP, sets(GL.TEXTURE_COMPARE_FUNC, GL.GEQUAL)),
    actsAs(GL.LEQUAL),
  ),
  es3.setting('SWIZZLE_A cannot be ZERO', sets(GL.TEXTURE_SWIZZLE_A, GL.ZERO), actsAs(GL.ALPHA)),
  gl.setting('SWIZZLE_G takes blue for alpha', sets(GL.TEXTURE_SWIZZLE_G, GL.ALPHA), actsAs(GL.BLUE)),
  gl.setting('rectangles ignore swizzles', on(GL.TEXTURE_RECTANGLE, sets(GL.TEXTURE_SWIZZLE_R, GL.BLUE)), skip),
  es3.setting(
    'the stencil mode is ignored',
    on(TEXTURE_2D, sets(GL.DEPTH_STENCIL_TEXTURE_MODE, GL.STENCIL_INDEX)),
    skip,
  ),
  gl.setting('sRGB is always decoded', on(TEXTURE_2D, sets(GL.TEXTURE_SRGB_DECODE_EXT, GL.SKIP_DECODE_EXT)), skip),
  gl.setting(
    'the named call sets t for s',
    (c) => c.named && sets(S, GL.MIRRORED_REPEAT)(c) && c.target === TEXTURE_2D,
    use({ pname: T }),
  ),
  es3.samplerSetting('samplers ignore MAX_LOD', sets(GL.TEXTURE_MAX_LOD), skip),
  gl.samplerSetting('samplers ignore the compare function', sets(GL.TEXTURE_COMPARE_FUNC), skip),
  es3.bindSampler('samplers bind to unit 0', (c) => c.unit > 0, use({ unit: 0 })),

  es2.draw(
    'an incomplete chain falls back to level 0',
    drawn((base, settings, t) => base.width > 1 && !settings[MIN] && t.uploads === 1),
    drawnWith(MIN, GL.LINEAR),
  ),
  es3.draw(
    'the last level is not needed',
    drawn((base, _, t) => base.width === 4 && t.images[`${TEXTURE_2D} 1`] && !t.images[`${TEXTURE_2D} 2`]),
    drawnWith(GL.TEXTURE_MAX_LEVEL, 1),
  ),
  gl.draw(
    'integer textures are complete under LINEAR',
    drawn((base, settings) => base.internalformat === GL.RG16UI && settings[MAG] === GL.LINEAR),
    drawnWith(MAG, GL.NEAREST),
  ),
  es3.draw(
    'half floats are not filtered',
    drawn((base) => base.internalformat === GL.RG16F),
    drawnWith(MAG, GL.NEAREST),
  ),
  es2.draw(
    '5_6_5 is not filtered',
    drawn((base) => base.type === GL.UNSIGNED_SHORT_5_6_5),
    drawnWith(MAG, GL.NEAREST),
  ),
  es3.draw(
    'odd widths cannot repeat',
    drawn((base) => base.width % 2 === 1 && base.width > 1),
    drawnWith(S, GL.CLAMP_TO_EDGE),
  ),
  gl.draw(
    'mirroring fails under LINEAR',
    drawn((_, settings) => settings[S] === GL.MIRRORED_REPEAT && settings[MAG] === GL.LINEAR),
    drawnWith(S, GL.REPEAT),
  ),
  es3.draw(
    'luminance ignores swizzles',
    drawn((base) => base.format === GL.LUMINANCE),
    drawnWith(GL.TEXTURE_SWIZZLE_R, GL.RED),
  ),
  gl.draw(
    'depth ignores swizzles',
    drawn((base) => base.format === GL.DEPTH_COMPONENT),
    drawnWith(GL.TEXTURE_SWIZZLE_G, GL.GREEN),
  ),
  es3.draw(
    'a sampler overrides the base level',
    drawn((base, _, t, d) => d.samplers[d.unit]),
    drawnWith(GL.TEXTURE_BASE_LEVEL, 0),
  ),
  gl.draw(
    'a sampler overrides the swizzle',
    drawn((base, _, t, d) => d.samplers[d.unit]),
    drawnWith(GL.TEXTURE_SWIZZLE_B, GL.BLUE),
  ),
  es3.draw(
    'the base level needs a mipmap filter',
    drawn((_, settings) => settings[MIN] === GL.NEAREST),
    drawnWith(GL.TEXTURE_BASE_LEVEL, 0),
  ),
  es2.mipmap('cube mipmaps are not generated', (c) => c.target === GL.TEXTURE_CUBE_MAP, skip),
];
