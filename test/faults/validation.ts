import { GL, bindingOf, faultsOn, giving, is, isFace, reject, sets, silently, skip, use } from './kit.js';

const [es2, es3, gl] = ['gles2', 'gles3', 'gl45'].map((profile) => faultsOn(profile));
const { INVALID_ENUM: ENUM, INVALID_VALUE: VALUE, INVALID_OPERATION: OPERATION } = GL;
const MAX = 16384;
const visibly = (value) => use({ value, visible: true });

export const VALIDATION = [
  es2.upload('a negative level is ignored', (c) => c.level < 0, skip),
  es3.upload(
    'the level is held in a byte',
    (c) => c.level > 255,
    (c) => (c.level &= 255),
  ),
  gl.upload(
    'a negative level on a cube face is an invalid operation',
    (c) => c.level < 0 && isFace(c.target),
    giving(OPERATION),
  ),
  es3.upload('one level too many is taken', is({ level: 15 }), skip),
  gl.upload('the last level is refused', is({ level: 14, target: GL.TEXTURE_2D }), reject(VALUE)),
  es2.upload('only the width is checked for sign', (c) => c.height < 0 && c.width >= 0, skip),
  gl.upload('an empty image returns before the width is checked', (c) => c.height === 0 && c.width < 0, skip),
  es3.upload('the largest height is refused', is({ height: MAX, level: 0 }), reject(VALUE)),
  {
    ...gl.upload('the largest cube face is refused', (c) => isFace(c.target) && c.width === MAX, reject(VALUE)),
    // No case within the default limit can show it.
    maxMemory: 8193,
  },
  es2.upload('a height one too large is taken', is({ height: MAX + 1, width: 1 }), skip),
  gl.upload(
    'sizes are held in 16 bits',
    (c) => c.width > 65535 && c.width < 2 ** 20,
    (c) => (c.width &= 65535),
  ),
  es3.upload('the size limit is not checked above level 0', (c) => c.level > 0 && c.width > MAX, skip),
  es3.upload(
    '-Z faces need not be square',
    (c) => c.target === GL.TEXTURE_CUBE_MAP_NEGATIVE_Z && c.width !== c.height,
    skip,
  ),
  gl.upload(
    'faces need be square at level 0 only',
    (c) => isFace(c.target) && c.level > 0 && c.width !== c.height,
    skip,
  ),
  es2.upload('tall faces are taken', (c) => isFace(c.target) && c.width < c.height && c.width > 0, skip),
  gl.upload('a border of 1 is taken, as in compatibility', is({ border: 1 }), use({ border: 0 })),
  es2.upload('a negative border is taken', (c) => c.border < 0, use({ border: 0 })),
  es3.upload('the border is not checked without data', (c) => c.border !== 0 && !c.pixels, use({ border: 0 })),
  es3.upload('a width of 0 is refused', (c) => c.width === 0 && c.height > 0, reject(VALUE)),
  es2.upload(
    'TEXTURE_CUBE_MAP stands for +X',
    is({ target: GL.TEXTURE_CUBE_MAP }),
    use({ target: GL.TEXTURE_CUBE_MAP_POSITIVE_X }),
  ),
  es3.upload('TEXTURE_3D takes 2D uploads', is({ target: GL.TEXTURE_3D }), skip),
  es3.upload('the enum after the last face is a face', is({ target: GL.PROXY_TEXTURE_CUBE_MAP }), skip),
  gl.upload(
    'multisample targets give an invalid operation',
    is({ target: GL.TEXTURE_2D_MULTISAMPLE }),
    giving(OPERATION),
  ),
  gl.upload('rectangles take levels', (c) => c.target === GL.TEXTURE_RECTANGLE && c.level === 1, skip),
  gl.upload(
    '1D arrays take any number of layers',
    (c) => c.target === GL.TEXTURE_1D_ARRAY && c.height > 2048 && c.height <= MAX,
    skip,
  ),
  gl.upload(
    'an oversized proxy is an error',
    (c) => c.target === GL.PROXY_TEXTURE_CUBE_MAP && c.width > MAX,
    reject(VALUE),
  ),
  gl.upload('a rectangle proxy reaches the real texture', is({ target: GL.PROXY_TEXTURE_RECTANGLE }), (c, d) =>
    c.after(() =>
      d.quietly((real) => real.texImage2D(GL.TEXTURE_RECTANGLE, 0, GL.RGBA, 2, 2, 0, GL.RGBA, GL.UNSIGNED_BYTE, null)),
    ),
  ),
  gl.upload('an unsupported proxy keeps its old size', (c) => c.target === GL.PROXY_TEXTURE_2D && c.width > MAX, skip),
  gl.upload('component counts are internal formats', is({ internalformat: 4 }), use({ internalformat: GL.RGBA })),
  gl.upload('an unknown internal format is an invalid enum', is({ internalformat: 0x1234 }), giving(ENUM)),
  gl.upload('LUMINANCE8 is taken in core', is({ internalformat: GL.LUMINANCE8 }), use({ internalformat: GL.R8 })),
  es3.upload(
    'the type is held in 16 bits',
    (c) => c.type > 65535,
    (c) => (c.type &= 65535),
  ),
  es2.upload(
    'RGB takes RGBA data',
    is({ internalformat: GL.RGB, format: GL.RGBA, type: GL.UNSIGNED_BYTE }),
    use({ internalformat: GL.RGBA }),
  ),
  es2.upload(
    'ALPHA takes LUMINANCE data',
    is({ internalformat: GL.ALPHA, format: GL.LUMINANCE }),
    use({ format: GL.ALPHA }),
  ),
  es2.upload('RGB takes 5_5_5_1', is({ format: GL.RGB, type: GL.UNSIGNED_SHORT_5_5_5_1 }), silently),
  es2.upload(
    'ES 3 formats leak into ES 2',
    is({ internalformat: GL.RGBA16F, format: GL.RGBA, type: GL.FLOAT }),
    use({ internalformat: GL.RGBA }),
  ),
  es3.upload('RG16F takes bytes', is({ internalformat: GL.RG16F, format: GL.RG, type: GL.UNSIGNED_BYTE }), silently),
  es3.upload('R32F takes halves', is({ internalformat: GL.R32F, format: GL.RED, type: GL.HALF_FLOAT }), silently),
  es3.upload(
    'RGB16I takes unsigned shorts',
    is({ internalformat: GL.RGB16I, format: GL.RGB_INTEGER, type: GL.UNSIGNED_SHORT }),
    use({ type: GL.SHORT }),
  ),
  es3.upload(
    '24-bit depth takes floats',
    is({ internalformat: GL.DEPTH_COMPONENT24, format: GL.DEPTH_COMPONENT, type: GL.FLOAT }),
    silently,
  ),
  es3.upload(
    'RGB5_A1 refuses 2_10_10_10',
    is({ internalformat: GL.RGB5_A1, type: GL.UNSIGNED_INT_2_10_10_10_REV }),
    reject(OPERATION),
  ),
  es3.upload('RGB9_E5 refuses halves', is({ internalformat: GL.RGB9_E5, type: GL.HALF_FLOAT }), reject(OPERATION)),
  es3.upload(
    'depth is refused on cube faces',
    (c) => isFace(c.target) && c.format === GL.DEPTH_STENCIL,
    reject(OPERATION),
  ),
  es3.upload(
    'triples are not checked on cube faces',
    (c) => isFace(c.target) && c.internalformat === GL.R8 && c.format === GL.RG,
    silently,
  ),
  gl.upload(
    'integer data goes into normalized formats',
    is({ internalformat: GL.RGBA8, format: GL.BGRA_INTEGER, type: GL.UNSIGNED_BYTE }),
    use({ format: GL.BGRA }),
  ),
  gl.upload(
    'colour data goes into depth',
    is({ internalformat: GL.DEPTH_COMPONENT32F, format: GL.RED }),
    use({ format: GL.DEPTH_COMPONENT }),
  ),
  gl.upload('5_6_5 goes with BGR', is({ format: GL.BGR, type: GL.UNSIGNED_SHORT_5_6_5 }), use({ format: GL.RGB })),
  gl.upload('GREEN_INTEGER is refused', is({ format: GL.GREEN_INTEGER }), reject(ENUM)),
  gl.upload('RGBA12 is refused', is({ internalformat: GL.RGBA12 }), reject(VALUE)),
  es3.upload(
    'immutable textures take an upload of the same size',
    (c) => c.target === GL.TEXTURE_2D && c.level === 1 && c.driver.parameter(c.target, GL.TEXTURE_IMMUTABLE_FORMAT),
    skip,
  ),
  gl.upload(
    'buffer offsets need no alignment for floats',
    (c) => c.type === GL.FLOAT && c.pixels === 2,
    use({ pixels: 0 }),
  ),
  es3.upload(
    'the buffer check forgets the offset',
    (c) => typeof c.pixels === 'number' && c.pixels > 0 && c.pixels <= 8,
    silently,
  ),
  es3.upload(
    'the buffer check wants the last row padded',
    (c, d) => d.buffer && c.format === GL.RGB && c.type === GL.UNSIGNED_BYTE && c.width % 4 !== 0,
    reject(OPERATION),
  ),
  es2.upload(
    'a refused upload frees the image',
    (c) => c.border !== 0,
    (c) => c.ifRefused((real) => real.texImage2D(c.target, 0, GL.RGBA, 0, 0, 0, GL.RGBA, GL.UNSIGNED_BYTE, null)),
  ),
  gl.upload(
    'a bad type is found after the level is resized',
    (c) => c.type === 0x1234 && c.level === 1,
    (c) => c.ifRefused((real) => real.texImage2D(c.target, 1, GL.RGBA, 1, 1, 0, GL.RGBA, GL.UNSIGNED_BYTE, null)),
  ),
  es3.upload(
    'an error is raised twice',
    (c) => c.level < 0,
    (c, d) => d.raised.push(VALUE),
  ),
  es3.upload('a good upload clears the error flag', is({ level: 0, width: 1, border: 0, format: GL.RGBA }), (c, d) =>
    d.forget(),
  ),
  gl.setting('a later error replaces an earlier one', sets(0x1234), (c, d) => d.forget()),
  es2.store('an alignment of 3 is taken', sets(GL.UNPACK_ALIGNMENT, 3), skip),

  es2.setting(
    'MAG_FILTER takes a mipmap filter',
    sets(GL.TEXTURE_MAG_FILTER, GL.NEAREST_MIPMAP_LINEAR),
    visibly(GL.NEAREST),
  ),
  es3.setting('WRAP_T takes CLAMP', sets(GL.TEXTURE_WRAP_T, GL.CLAMP), visibly(GL.CLAMP_TO_EDGE)),
  gl.setting('WRAP_R takes anything', sets(GL.TEXTURE_WRAP_R), silently),
  es3.setting('a bad compare function is an invalid value', sets(GL.TEXTURE_COMPARE_FUNC), giving(VALUE)),
  gl.setting('the compare function range is one too long', sets(GL.TEXTURE_COMPARE_FUNC, 0x208), silently),
  es3.setting('NEVER is refused', sets(GL.TEXTURE_COMPARE_FUNC, GL.NEVER), reject(ENUM)),
  gl.setting('SWIZZLE_A refuses ZERO', sets(GL.TEXTURE_SWIZZLE_A, GL.ZERO), reject(ENUM)),
  es3.setting('swizzles take LUMINANCE', sets(GL.TEXTURE_SWIZZLE_B, GL.LUMINANCE), silently),
  gl.setting(
    'values are held in 16 bits',
    (c) => c.pname === GL.TEXTURE_MIN_FILTER && c.value > 65535,
    (c) => visibly(c.value & 65535)(c),
  ),
  es3.setting('a negative max level is clamped', (c) => c.pname === GL.TEXTURE_MAX_LEVEL && c.value < 0, visibly(0)),
  gl.setting(
    'a negative base level is an invalid enum',
    (c) => c.pname === GL.TEXTURE_BASE_LEVEL && c.value < 0,
    giving(ENUM),
  ),
  es3.setting(
    'the max level is held in a byte',
    (c) => c.pname === GL.TEXTURE_MAX_LEVEL && c.value > 1000,
    (c) => visibly(c.value & 255)(c),
  ),
  gl.setting('a negative MIN_LOD is refused', (c) => c.pname === GL.TEXTURE_MIN_LOD && c.value < 0, reject(VALUE)),
  es3.setting(
    'a base level above the max level is refused',
    (c) => c.pname === GL.TEXTURE_BASE_LEVEL && c.value > c.texture.settings[GL.TEXTURE_MAX_LEVEL],
    reject(OPERATION),
  ),
  es2.setting('BASE_LEVEL leaks into ES 2', sets(GL.TEXTURE_BASE_LEVEL), silently),
  es3.setting('LOD_BIAS leaks into ES 3', sets(GL.TEXTURE_LOD_BIAS), silently),
  gl.setting('GENERATE_MIPMAP is still taken', sets(GL.GENERATE_MIPMAP), silently),
  es3.setting('IMMUTABLE_LEVELS can be set', sets(GL.TEXTURE_IMMUTABLE_LEVELS), silently),
  gl.setting('the scalar call takes a border colour', sets(GL.TEXTURE_BORDER_COLOR), silently),
  es2.setting(
    'a face is a parameter target',
    is({ target: GL.TEXTURE_CUBE_MAP_NEGATIVE_Y }),
    use({ target: GL.TEXTURE_CUBE_MAP }),
  ),
  gl.setting('buffer textures take parameters', (c) => c.target === GL.TEXTURE_BUFFER && !c.named, silently),
  es3.setting('cube map arrays are no target', is({ target: GL.TEXTURE_CUBE_MAP_ARRAY }), reject(ENUM)),
  gl.setting(
    'rectangles mirror on t',
    (c) => c.target === GL.TEXTURE_RECTANGLE && sets(GL.TEXTURE_WRAP_T, GL.MIRRORED_REPEAT)(c),
    silently,
  ),
  gl.setting(
    'rectangles refuse a border',
    (c) => c.target === GL.TEXTURE_RECTANGLE && sets(GL.TEXTURE_WRAP_S, GL.CLAMP_TO_BORDER)(c),
    reject(ENUM),
  ),
  gl.setting(
    'multisample arrays take LOD clamps',
    (c) => c.target === GL.TEXTURE_2D_MULTISAMPLE_ARRAY && c.pname === GL.TEXTURE_MAX_LOD,
    silently,
  ),
  es3.setting(
    'multisample textures refuse a base level of 0',
    (c) => c.target === GL.TEXTURE_2D_MULTISAMPLE && sets(GL.TEXTURE_BASE_LEVEL, 0)(c),
    reject(OPERATION),
  ),
  es2.setting('a refused wrap mode resets the old one', sets(GL.TEXTURE_WRAP_S), (c) =>
    c.ifRefused((real) => real.texParameteri(bindingOf(c.target), c.pname, GL.REPEAT)),
  ),
  gl.setting('the named call skips the value check', (c) => c.named && c.pname === GL.TEXTURE_COMPARE_MODE, silently),
  gl.setting('the named call takes texture 0', (c) => c.named && c.handle === 0, silently),
  gl.setting('an unknown name is an invalid value', (c) => c.named && !c.target, giving(VALUE)),
  gl.setting(
    'the named call lacks the rectangle rules',
    (c) => c.named && c.target === GL.TEXTURE_RECTANGLE && c.pname === GL.TEXTURE_BASE_LEVEL,
    silently,
  ),
  gl.setting(
    'the named call lacks the stencil mode',
    (c) => c.named && c.pname === GL.DEPTH_STENCIL_TEXTURE_MODE,
    reject(ENUM),
  ),
  es3.query(
    'the initial MAX_LOD reads as 0',
    (c) => c.pname === GL.TEXTURE_MAX_LOD && c.answer === 1000,
    use({ answer: 0 }),
  ),
  gl.query(
    'level heights are those of level 0',
    (c) => c.pname === GL.TEXTURE_HEIGHT && c.level > 1,
    (c) => (c.answer <<= c.level),
  ),
  gl.query('RGB565 is reported as RGB8', (c) => c.answer === GL.RGB565, use({ answer: GL.RGB8 })),
];
