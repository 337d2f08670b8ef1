// The legal ways to upload an image on each profile, as sweeps need them.
import type { EnumName } from '../../gl/enums.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { Validation } from '../../model/calls/validation.js';
import { nominalContext } from '../../model/context.js';
import { ES_TRIPLES } from '../../model/formats/es-triples.js';
import { FORMATS, hasDepth, isColor, isFloat, isInteger } from '../../model/formats/internal-formats.js';
import { DESKTOP_FORMATS, DESKTOP_TYPES, PIXEL_FORMATS } from '../../model/formats/pixel-types.js';
import { packingMatches } from '../../model/formats/pixel-types.js';
import { validateTriple } from '../../model/formats/triples.js';
import { coverKinds, inBatches, uniqueBy } from './covering.js';
import { asName } from './names.js';
import { isEs2, perProfile } from './profile-sets.js';
import type { Labelled } from './spelling.js';
import { RGB, RGBA, encoding } from './steps.js';
import type { Encoding } from './steps.js';
import type { Triple as ModelTriple } from '../../model/formats/es-triples.js';

const BOTH = ['OES_texture_float_linear', 'EXT_texture_filter_anisotropic', 'EXT_texture_mirror_clamp_to_edge'];

/** The extensions of each WebGL version that bear on textures. */
export const WEBGL_EXTENSIONS: Partial<Record<Profile, readonly string[]>> = {
  webgl1: [
    'OES_texture_float',
    'OES_texture_half_float',
    'OES_texture_half_float_linear',
    'WEBGL_depth_texture',
    'EXT_sRGB',
    ...BOTH,
  ],
  webgl2: ['EXT_texture_norm16', 'EXT_color_buffer_float', 'WEBGL_stencil_texturing', ...BOTH],
};

/** A legal encoding, with the format that it gives and the extensions that it needs. */
export type Triple = Omit<ModelTriple, keyof Encoding> & Encoding;

const keyOf = ({ internalformat, format, type }: ModelTriple): string => `${internalformat} ${format} ${type}`;

function typed({ internalformat, format, type, effective, extensions }: ModelTriple): Triple {
  return { internalformat: asName(internalformat), format: asName(format), type: asName(type), effective, extensions };
}

function esTriples(profile: Profile): ModelTriple[] {
  const exists = (extension: string): boolean =>
    WEBGL_EXTENSIONS[profile]?.includes(extension) ?? !extension.startsWith('WEBGL');
  const rows = ES_TRIPLES.filter(
    (row) => row.since <= (isEs2(profile) ? 20 : 30) && !row.optional && row.extensions.every(exists),
  );
  return uniqueBy(rows, keyOf);
}

function desktopTriples(): ModelTriple[] {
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
export const allTriples = perProfile((profile) =>
  (profile === 'gl45' ? desktopTriples() : esTriples(profile)).map(typed),
);

/** The triples whose data is already in the stored layout or close to it, which drivers give paths of their own. */
export const directTriples = perProfile((profile): Triple[] => {
  if (profile !== 'gl45') return allTriples(profile);
  const direct = new Set(ES_TRIPLES.map(keyOf));
  return allTriples(profile).filter((triple) => direct.has(keyOf(triple)));
});

export function typeTakesData(profile: Profile, type: EnumName): boolean {
  return !isWebgl(profile) || type !== 'FLOAT_32_UNSIGNED_INT_24_8_REV';
}

export function takesData(profile: Profile, { type, extensions }: Triple): boolean {
  return typeTakesData(profile, type) && !extensions.includes('WEBGL_depth_texture');
}

/** The direct triples that can be given data. */
export const dataTriples = perProfile((profile) => directTriples(profile).filter((one) => takesData(profile, one)));

/** One triple of each kind. They are pinned under `name`. */
export function oneOfEach(name: string, triples: readonly Triple[], kindOf: (triple: Triple) => string): Triple[] {
  return coverKinds(name, triples, keyOf, kindOf);
}

/** One triple for each internal format that can be given data. */
export const formatTriples = perProfile((profile) =>
  oneOfEach(
    `formats ${profile}`,
    dataTriples(profile),
    (triple) => `${triple.effective.name} ${triple.internalformat}`,
  ),
);

/** Those of them that need no extension and are stored without loss. */
export const coreTriples = perProfile((profile) =>
  formatTriples(profile).filter(
    ({ extensions, effective }) => extensions.length === 0 && effective.storage !== 'lossy',
  ),
);

/** Every triple that a driver might copy as it is, and on desktop GL one conversion from each other layout. */
export const layouts = perProfile((profile) => {
  const direct = dataTriples(profile).filter(({ effective }) => effective.storage !== 'lossy');
  const converted = allTriples(profile).filter(
    ({ internalformat }) => internalformat === 'RGBA8' || internalformat === 'RGBA32UI',
  );
  return uniqueBy([...direct, ...(profile === 'gl45' ? converted : [])], keyOf);
});

/** One layout for each type and number of components. */
export const groupSizes = perProfile((profile) =>
  oneOfEach(
    `group sizes ${profile}`,
    layouts(profile),
    ({ format, type }) => `${PIXEL_FORMATS.get(format)!.channels.length} ${type}`,
  ),
);

const FIRST_FORMATS = new Set(inBatches('first formats', [...FORMATS.keys()]).of());

/** For cases that run through a whole list of formats. A later format joins none, so that those cases stay as they are. */
export function isFirstFormat(name: string): boolean {
  return FIRST_FORMATS.has(name) || !FORMATS.has(name);
}

export function extensionsOfTriple({ triple }: { triple: Triple }): readonly string[] {
  return triple.extensions;
}

export type LabelledEncoding = Encoding & Labelled;

/** The encoding as a value that ids spell by its internal format alone. */
export function byInternalformat({ internalformat, format, type }: Encoding): LabelledEncoding {
  return { internalformat, format, type, label: internalformat };
}

export const PLAIN_RGBA = byInternalformat(RGBA);
export const PLAIN_RGB = byInternalformat(RGB);
export const PACKED_RGB: LabelledEncoding = { ...encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5'), label: 'RGB565' };
export const HALF_RGBA = byInternalformat(encoding('RGBA16F', 'RGBA', 'HALF_FLOAT'));

/** One format for each size of texel. */
export function texelSizes(profile: Profile): LabelledEncoding[] {
  const others = isEs2(profile)
    ? [encoding('LUMINANCE')]
    : [encoding('R8', 'RED'), HALF_RGBA, encoding('RGBA32F', 'RGBA', 'FLOAT')];
  return [PLAIN_RGBA, PLAIN_RGB, PACKED_RGB, ...others.map(byInternalformat)];
}

const BY_INTERNALFORMAT: Partial<Record<EnumName, string>> = {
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

const BY_TYPE: Partial<Record<EnumName, string>> = {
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
