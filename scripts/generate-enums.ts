// Rewrites steps/enums.json from the Khronos registry: npx tsx scripts/generate-enums.ts /usr/share/khronos-api/gl.xml
import { readFileSync, writeFileSync } from 'node:fs';
import { convert } from 'xmlbuilder2';

interface RegistryEnum {
  '@name': string;
  '@value': string;
  '@group'?: string;
}

const GROUPS =
  /\b(TextureTarget|InternalFormat|PixelFormat|PixelType|TextureParameterName|GetTextureParameter|PixelStoreParameter|TextureWrapMode|TextureM(in|ag)Filter|TextureSwizzle|TextureCompareMode|DepthFunction|ErrorCode|TextureUnit)\b/;
const NAMES =
  /^GL_(TEXTURE_(BINDING|IMMUTABLE|VIEW|TARGET|SRGB|REDUCTION|MAX_ANISO|CUBE_MAP|EXTERNAL|BUFFER$|DEPTH$)|MAX_.*TEXTURE_(SIZE|LAYERS|IMAGE_UNITS|LOD_BIAS|MAX_ANISOTROPY)|UNSIGNED_(INT|SHORT|BYTE)_\d|FLOAT_32_|HALF_FLOAT|MIRROR|BGRA|SRGB|PIXEL_UNPACK_BUFFER|ACTIVE_TEXTURE|(SKIP_)?DECODE_EXT|WEIGHTED_AVERAGE|(MIN|MAX|NONE|DOUBLE|BLEND|SCISSOR_TEST|RASTERIZER_DISCARD|CULL_FACE|FRAMEBUFFER_SRGB|RGB565|RGBA2|CONTEXT_LOST)$|DEPTH_(TEXTURE_MODE|COMPONENT)|(ALPHA|LUMINANCE|INTENSITY)\d*(_ALPHA\d+)?(_OES|_EXT)?$|IMAGE_FORMAT_COMPATIBILITY_TYPE)/;
const WEBGL_ONLY = {
  UNPACK_FLIP_Y_WEBGL: 0x9240,
  UNPACK_PREMULTIPLY_ALPHA_WEBGL: 0x9241,
  CONTEXT_LOST_WEBGL: 0x9242,
  UNPACK_COLORSPACE_CONVERSION_WEBGL: 0x9243,
  BROWSER_DEFAULT_WEBGL: 0x9244,
  UNSIGNED_INT_24_8_WEBGL: 0x84fa,
  DEPTH_STENCIL_TEXTURE_MODE_WEBGL: 0x90ea,
  STENCIL_INDEX_WEBGL: 0x1901,
};
// The first name of a value is the one that reports print.
const PREFERRED = ['NONE', 'ONE', 'COMPARE_REF_TO_TEXTURE', 'TEXTURE_INTERNAL_FORMAT'];
const rank = (name: string): number =>
  PREFERRED.includes(name)
    ? 0
    : /_(EXT|OES|ARB|NV|ATI|APPLE|AMD|ANGLE|SGI[SX]?|IBM|QCOM|MESA|IMG|WEBGL)$/.test(name)
      ? 2
      : 1;

const enums = readFileSync(process.argv[2] ?? 'gl.xml', 'utf8')
  .match(/<enum [^>]*value=[^>]*\/>/g)!
  .map((element) => (convert(element, { format: 'object' }) as unknown as { enum: RegistryEnum }).enum)
  .filter((entry) => GROUPS.test(entry['@group'] ?? '') || NAMES.test(entry['@name']))
  .filter((entry) => !/_(SGI[SX]?|OML|INGR|IBM)$|ASTC_(?!4x4(_KHR)?$)/.test(entry['@name']))
  .map((entry): [string, number] => [entry['@name'].slice(3), Number(entry['@value'])])
  .concat(Object.entries(WEBGL_ONLY))
  .toSorted(([a, x], [b, y]) => x - y || rank(a) - rank(b) || a.length - b.length);
writeFileSync(
  new URL('../steps/enums.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(enums), null, 2)}\n`,
);
