export const PROFILES = ['webgl1', 'webgl2', 'gles2', 'gles3', 'gl33', 'gl45'] as const;
export type Profile = (typeof PROFILES)[number];

export function isWebgl(profile: Profile): boolean {
  return profile === 'webgl1' || profile === 'webgl2';
}

export function isDesktop(profile: Profile): boolean {
  return profile === 'gl33' || profile === 'gl45';
}

/** The profile whose cases this one runs. Desktop GL has one set, of which an earlier context skips what it lacks. */
export function caseProfile(profile: Profile): Profile {
  return profile === 'gl33' ? 'gl45' : profile;
}

/** The profiles that have cases of their own. */
export const CASE_PROFILES = PROFILES.filter((profile) => caseProfile(profile) === profile);

export const LIMITS = [
  'MAX_TEXTURE_SIZE',
  'MAX_CUBE_MAP_TEXTURE_SIZE',
  'MAX_RECTANGLE_TEXTURE_SIZE',
  'MAX_ARRAY_TEXTURE_LAYERS',
  'MAX_3D_TEXTURE_SIZE',
  'MAX_TEXTURE_BUFFER_SIZE',
  'TEXTURE_BUFFER_OFFSET_ALIGNMENT',
  'MAX_COMBINED_TEXTURE_IMAGE_UNITS',
  'MAX_TEXTURE_LOD_BIAS',
  'MAX_TEXTURE_MAX_ANISOTROPY',
  'MAX_TEXTURE_IMAGE_UNITS',
  'MAX_VERTEX_TEXTURE_IMAGE_UNITS',
  'MAX_TESS_CONTROL_TEXTURE_IMAGE_UNITS',
  'MAX_TESS_EVALUATION_TEXTURE_IMAGE_UNITS',
  'MAX_GEOMETRY_TEXTURE_IMAGE_UNITS',
  'MAX_COMPUTE_TEXTURE_IMAGE_UNITS',
  'MIN_PROGRAM_TEXEL_OFFSET',
  'MAX_PROGRAM_TEXEL_OFFSET',
  'MIN_PROGRAM_TEXTURE_GATHER_OFFSET',
  'MAX_PROGRAM_TEXTURE_GATHER_OFFSET',
  'MAX_SAMPLES',
  'MAX_COLOR_TEXTURE_SAMPLES',
  'MAX_DEPTH_TEXTURE_SAMPLES',
  'MAX_INTEGER_SAMPLES',
  'MAX_FRAMEBUFFER_SAMPLES',
] as const;
export type Limit = (typeof LIMITS)[number];

/** What a context says about itself. */
export interface Implementation {
  vendor: string;
  renderer: string;
  version: string;
  /** The browser's own name and version, which WebGL's strings do not give. */
  browser?: string;
  extensions: string[];
  /** A limit that the context does not have is absent. */
  limits: Partial<Record<Limit, number>>;
  /** Only where fragment shaders have no highp: the bits of precision that their mediump floats have. */
  mediumBits?: number;
  /** Whether ImageData, canvases, images and ImageBitmaps exist. */
  imageSources: boolean;
  /** The newer kinds of source that the browser lacks. */
  missingSources?: string[];
  /** Environment variables that texproof itself set to get this context. */
  overrides?: Record<string, string>;
}

/** The ES or GL version whose rules apply, such as 20, 32 or 45. It may be later than the one asked for. */
export function rulesVersion(profile: Profile, version: string): number {
  if (isWebgl(profile)) return profile === 'webgl1' ? 20 : 30;
  const match = /(\d)\.(\d)/.exec(version);
  if (!match) throw new Error(`GL_VERSION holds no version number: "${version}"`);
  return Number(match[1]) * 10 + Number(match[2]);
}
