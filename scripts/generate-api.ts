// Rewrites gl/enums.json and gl/prototypes.json from the Khronos registry:
// node --import=@oxc-node/core/register scripts/generate-api.ts PATH/TO/gl.xml
import { readFileSync, writeFileSync } from 'node:fs';
import { create } from 'xmlbuilder2';

const registry = create(readFileSync(process.argv[2] ?? 'gl.xml', 'utf8').replace(/^\ufeff/, ''))
  .node as unknown as Document;
const all = (root: Document | Element, tag: string): Element[] => Array.from(root.getElementsByTagName(tag));
const nameOf = (element: Element): string => element.getAttribute('name') ?? '';

/** The enums and commands of OpenGL's core profile and of OpenGL ES from 2.0 on. */
const core = new Set<string>();
for (const feature of all(registry, 'feature').filter((one) => /^gl(es2)?$/.test(one.getAttribute('api')!))) {
  for (const part of Array.from(feature.children).filter((one) => one.getAttribute('profile') !== 'compatibility'))
    for (const item of Array.from(part.children)) core[part.tagName === 'remove' ? 'delete' : 'add'](nameOf(item));
}

// Beside the core's enums, these are those that cases offer to texture calls, rightly or wrongly.
const GROUPS =
  /\b(TextureTarget|InternalFormat|PixelFormat|PixelType|TextureParameterName|GetTextureParameter|PixelStoreParameter|TextureWrapMode|TextureM(in|ag)Filter|TextureSwizzle|TextureCompareMode|DepthFunction|ErrorCode|TextureUnit)\b/;
const NAMES =
  /^GL_(TEXTURE_(BINDING|IMMUTABLE|VIEW|TARGET|SRGB|REDUCTION|MAX_ANISO|CUBE_MAP|EXTERNAL|BUFFER$|DEPTH$)|MAX_.*TEXTURE_(SIZE|LAYERS|IMAGE_UNITS|LOD_BIAS|MAX_ANISOTROPY)|UNSIGNED_(INT|SHORT|BYTE)_\d|FLOAT_32_|HALF_FLOAT|MIRROR|BGRA|SRGB|PIXEL_UNPACK_BUFFER|ACTIVE_TEXTURE|(SKIP_)?DECODE_EXT|WEIGHTED_AVERAGE|(MIN|MAX|NONE|DOUBLE|BLEND|SCISSOR_TEST|RASTERIZER_DISCARD|CULL_FACE|FRAMEBUFFER_SRGB|RGB565|RGBA2|CONTEXT_LOST)$|DEPTH_(TEXTURE_MODE|COMPONENT)|(ALPHA|LUMINANCE|INTENSITY)\d*(_ALPHA\d+)?(_OES|_EXT)?$|(ALPHA|LUMINANCE|LUMINANCE_ALPHA)(16|32)F_ARB|TEXTURE_SPARSE_ARB|IMAGE_FORMAT_COMPATIBILITY_TYPE)/;
// Formats that the core profile removed, or that only an extension brings, and the state that goes with them.
const FOREIGN =
  /^GL_(SLUMINANCE8?(_ALPHA8?)?|COMPRESSED_(ALPHA|S?LUMINANCE(_ALPHA)?|INTENSITY|\w+_3DC_ATI)|\w+_SNORM|RGBA?4?(_DXT5)?_S3TC|PALETTE\d\w+_OES|YCBCR_MESA|INTENSITY\d+F_ARB|ALPHA_INTEGER|LUMINANCE\w*_INTEGER_EXT|PACK_(INVERT_MESA|REVERSE_ROW_ORDER_ANGLE))$/;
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
const PREFERRED = ['NONE', 'ONE', 'COMPARE_REF_TO_TEXTURE', 'TEXTURE_INTERNAL_FORMAT', 'MIRROR_CLAMP_EXT'];
const rank = (name: string): number =>
  PREFERRED.includes(name)
    ? 0
    : /_(EXT|OES|ARB|NV|ATI|APPLE|AMD|ANGLE|SGI[SX]?|IBM|QCOM|MESA|IMG|WEBGL)$/.test(name)
      ? 2
      : 1;

interface Entry {
  name: string;
  value: number;
  /** It has to do with textures, and so names its value before any other does. */
  topical: boolean;
}

const enums = all(registry, 'enum')
  .filter(
    (element) => element.hasAttribute('value') && !/_(SGI[SX]?|OML|INGR|IBM)$|ASTC_\d+x\d+x/.test(nameOf(element)),
  )
  .map((element): Entry => ({
    name: nameOf(element).slice(3),
    value: Number(element.getAttribute('value')),
    topical:
      GROUPS.test(element.getAttribute('group') ?? '') || [NAMES, FOREIGN].some((some) => some.test(nameOf(element))),
  }))
  // Bits of masks, and small numbers, would give a name to values that are meant as plain numbers.
  .filter(
    ({ name, value, topical }) =>
      topical || (core.has(`GL_${name}`) && value >= 0x100 && value < 0x10000 && !name.endsWith('_BIT')),
  )
  .concat(Object.entries(WEBGL_ONLY).map(([name, value]) => ({ name, value, topical: true })))
  .toSorted(
    (a, b) =>
      a.value - b.value ||
      Number(b.topical) - Number(a.topical) ||
      rank(a.name) - rank(b.name) ||
      a.name.length - b.name.length,
  );

/** The C type of a result or a parameter: its text without its name. */
function typeOf(element: Element): string {
  return element.textContent!.slice(0, element.textContent!.lastIndexOf(all(element, 'name')[0]!.textContent!)).trim();
}

const EXTENSION_COMMANDS = [
  'glClearTexImageEXT',
  'glClearTexSubImageEXT',
  'glTextureViewOES',
  'glTextureViewEXT',
  'glCopyImageSubDataNV',
];

// Keyed as steps and commands name them: without the prefix, and starting in lower case.
const prototypes = all(registry, 'proto')
  .map((proto) => ({ name: all(proto, 'name')[0]!.textContent!, proto }))
  .filter(({ name }) => core.has(name) || EXTENSION_COMMANDS.includes(name))
  .map(({ name, proto }): [string, string] => [
    name[2]!.toLowerCase() + name.slice(3),
    [proto, ...all(proto.parentNode as Element, 'param')].map(typeOf).join(','),
  ]);

function write(file: string, entries: readonly (readonly [string, unknown])[]): void {
  writeFileSync(new URL(`../gl/${file}`, import.meta.url), `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
}

write(
  'enums.json',
  enums.map(({ name, value }) => [name, value]),
);
write('prototypes.json', prototypes);
