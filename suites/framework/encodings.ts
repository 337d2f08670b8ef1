// The legal ways to upload an image on each profile, as sweeps need them.
import { nominalContext } from '../../model/context.js';
import { ES_TRIPLES } from '../../model/formats/es-triples.js';
import type { Triple } from '../../model/formats/es-triples.js';
import { FORMATS, hasDepth, isColor, isFloat, isInteger } from '../../model/formats/internal-formats.js';
import { Validation } from '../../model/calls/validation.js';
import { DESKTOP_FORMATS, DESKTOP_TYPES, packingMatches } from '../../model/formats/pixel-types.js';
import { validateTriple } from '../../model/formats/triples.js';
import { names } from '../../gl/enums.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';

const BOTH = 'OES_texture_float_linear EXT_texture_filter_anisotropic EXT_texture_mirror_clamp_to_edge';

/** The extensions of each WebGL version that bear on textures. */
export const WEBGL_EXTENSIONS: Partial<Record<Profile, readonly string[]>> = {
  webgl1: names(
    `OES_texture_float OES_texture_half_float OES_texture_half_float_linear WEBGL_depth_texture EXT_sRGB ${BOTH}`,
  ),
  webgl2: names(`EXT_texture_norm16 EXT_color_buffer_float WEBGL_stencil_texturing ${BOTH}`),
};

export function isEs2(profile: Profile): boolean {
  return profile === 'webgl1' || profile === 'gles2';
}

export function perProfile<T>(derive: (profile: Profile) => T): (profile: Profile) => T {
  const known = new Map<Profile, T>();
  return (profile) => known.get(profile) ?? known.set(profile, derive(profile)).get(profile)!;
}

export function uniqueBy<T>(rows: readonly T[], keyOf: (row: T) => string): T[] {
  const first = new Map<string, T>();
  for (const row of rows) if (!first.has(keyOf(row))) first.set(keyOf(row), row);
  return [...first.values()];
}

const keyOf = ({ internalformat, format, type }: Triple): string => `${internalformat} ${format} ${type}`;

function esTriples(profile: Profile): Triple[] {
  const exists = (extension: string): boolean =>
    WEBGL_EXTENSIONS[profile]?.includes(extension) ?? !extension.startsWith('WEBGL');
  const rows = ES_TRIPLES.filter(
    (row) => row.since <= (isEs2(profile) ? 20 : 30) && !row.optional && row.extensions.every(exists),
  );
  return uniqueBy(rows, keyOf);
}

function desktopTriples(): Triple[] {
  const optional = [...FORMATS.values()].flatMap((format) => (format.everywhere ? [format.extension!] : []));
  const context = nominalContext('gl45', optional);
  const pairs = DESKTOP_FORMATS.flatMap((format) =>
    DESKTOP_TYPES.filter((type) => packingMatches(type, format.name)).map((type) => [format.name, type.name] as const),
  );
  return [...FORMATS.values()].flatMap(({ name: internalformat, everywhere, extension }) =>
    pairs.flatMap(([format, type]) => {
      const effective = validateTriple(context, new Validation(), internalformat, format, type)?.effective;
      return effective ? [{ internalformat, format, type, effective, extensions: everywhere ? [extension!] : [] }] : [];
    }),
  );
}

/** Every legal triple, with the extensions that it needs. */
export const allTriples = perProfile((profile) => (profile === 'gl45' ? desktopTriples() : esTriples(profile)));

/** The triples whose data is already in the stored layout or close to it, which drivers give paths of their own. */
export const directTriples = perProfile((profile): Triple[] => {
  if (profile !== 'gl45') return allTriples(profile);
  const direct = new Set(ES_TRIPLES.map(keyOf));
  return allTriples(profile).filter((triple) => direct.has(keyOf(triple)));
});

/** One triple for each internal format that can be given data. */
export const formatTriples = perProfile((profile) =>
  uniqueBy(directTriples(profile), (triple) => `${triple.effective.name} ${triple.internalformat}`).filter((triple) =>
    takesData(profile, triple),
  ),
);

export function takesData(profile: Profile, { type, extensions }: Triple): boolean {
  return (
    !isWebgl(profile) || (type !== 'FLOAT_32_UNSIGNED_INT_24_8_REV' && !extensions.includes('WEBGL_depth_texture'))
  );
}

export function tripleParameters({ internalformat, format, type }: Triple): Record<string, string> {
  return { internalformat, format, type };
}

const BY_INTERNALFORMAT: Record<string, string> = {
  RGBA: 'teximage.format.rgba',
  RGB: 'teximage.format.rgb',
  ALPHA: 'teximage.format.alpha',
  LUMINANCE: 'teximage.format.luminance',
  LUMINANCE_ALPHA: 'teximage.format.luminance-alpha',
  RGB8: 'teximage.format.sized8',
  RGBA8: 'teximage.format.sized8',
  R8: 'teximage.format.r8',
  RED: 'teximage.format.red-unsized',
};

const BY_TYPE: Record<string, string> = {
  UNSIGNED_SHORT_5_6_5: 'teximage.type.565',
  UNSIGNED_SHORT_4_4_4_4: 'teximage.type.4444',
  UNSIGNED_SHORT_5_5_5_1: 'teximage.type.5551',
};

/** The requirement that says what this triple's texels are. */
export function requirementOf({ internalformat, format, type, effective, extensions }: Triple): string {
  if (extensions.length > 0) return 'extension.formats';
  if (isInteger(effective)) return 'teximage.format.integer';
  if (format.startsWith('BGR') || effective.storage === 'lossy') return 'teximage.format.desktop';
  if (hasDepth(effective)) return 'teximage.format.depth';
  if (effective.srgb) return 'teximage.format.srgb';
  if (isColor(effective) && isFloat(effective) && effective.storage === 'float') return 'teximage.format.float';
  return BY_TYPE[type] ?? BY_INTERNALFORMAT[internalformat] ?? 'teximage.format.other';
}
