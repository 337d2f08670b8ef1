import { isWebgl, rulesVersion } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { REGISTRY } from './extension-specs.js';

export interface Citation {
  edition: string;
  section: string;
  url: string;
  /** The profiles whose rules this edition gives. */
  profiles: readonly Profile[];
}

const EDITIONS = {
  'ES 2.0': {
    edition: 'OpenGL ES 2.0.25',
    url: `${REGISTRY}/OpenGL/specs/es/2.0/es_full_spec_2.0.pdf`,
    profiles: ['gles2', 'webgl1'],
  },
  'ES 3.0': {
    edition: 'OpenGL ES 3.0.6',
    url: `${REGISTRY}/OpenGL/specs/es/3.0/es_spec_3.0.pdf`,
    profiles: ['gles3', 'webgl2'],
  },
  'ES 3.1': { edition: 'OpenGL ES 3.1', url: `${REGISTRY}/OpenGL/specs/es/3.1/es_spec_3.1.pdf`, profiles: ['gles3'] },
  'ES 3.2': { edition: 'OpenGL ES 3.2', url: `${REGISTRY}/OpenGL/specs/es/3.2/es_spec_3.2.pdf`, profiles: ['gles3'] },
  'GL 4.5': { edition: 'OpenGL 4.5 core', url: `${REGISTRY}/OpenGL/specs/gl/glspec45.core.pdf`, profiles: ['gl45'] },
  'WebGL 1.0': { edition: 'WebGL 1.0', url: `${REGISTRY}/webgl/specs/latest/1.0/`, profiles: ['webgl1', 'webgl2'] },
  'WebGL 2.0': { edition: 'WebGL 2.0', url: `${REGISTRY}/webgl/specs/latest/2.0/`, profiles: ['webgl2'] },
} satisfies Record<string, Omit<Citation, 'section'>>;

type Edition = keyof typeof EDITIONS;

/** An edition and a section of it, as `ES 3.2 8.5`. */
export type Section = `${Edition} ${string}`;

function sections(es2: string, es3: string, desktop: string): Section[] {
  return [...(es2 ? [`ES 2.0 ${es2}` as const] : []), `ES 3.0 ${es3}`, `GL 4.5 ${desktop}`];
}

/** Where each edition treats a topic. */
const TOPICS = {
  numbers: sections('2.1.2', '2.1.6', '2.3.5'),
  errors: sections('2.5', '2.5', '2.3.1'),
  objects: sections('3.7.13', '3.8.1', '8.1'),
  pixels: sections('3.6.2', '3.7.2', '8.4.4'),
  images: sections('3.7.1', '3.8.3', '8.5'),
  parameters: sections('3.7.4', '3.8.7', '8.10'),
  cubes: sections('3.7.5', '3.8.9', '8.13'),
  wrapping: sections('3.7.6', '3.8.10.2', '8.14.2'),
  minification: sections('3.7.7', '3.8.10', '8.14'),
  generation: sections('3.7.11', '3.8.10.5', '8.14.4'),
  magnification: sections('3.7.8', '3.8.11', '8.15'),
  completeness: sections('3.7.10', '3.8.13', '8.17'),
  initialState: sections('3.7.12', '3.8.14', '8.22'),
  lookups: sections('3.8.2', '3.9.2.1', '11.1.3.5'),
  // ES 2.0 has none of these three, so its rules on unknown enums apply.
  samplers: sections('', '3.8.2', '8.2'),
  comparison: sections('3.7.4', '3.8.15', '8.23'),
  srgb: sections('3.7.1', '3.8.16', '8.24'),
  webgl: ['WebGL 1.0 5.14.8', 'WebGL 2.0 4.7.6'],
} satisfies Record<string, readonly Section[]>;

export type Topic = keyof typeof TOPICS;

export function citations(topics: readonly Topic[], further: readonly Section[]): Citation[] {
  return [...topics.flatMap((topic) => TOPICS[topic]), ...further].map((place) => {
    const split = place.lastIndexOf(' ');
    return { ...EDITIONS[place.slice(0, split) as Edition], section: place.slice(split + 1) };
  });
}

const ES_EDITIONS: Record<number, Edition> = { 20: 'ES 2.0', 30: 'ES 3.0', 31: 'ES 3.1', 32: 'ES 3.2' };

/** The ES or GL edition whose rules a context follows. */
function editionOf(profile: Profile, version: string): Edition {
  if (profile === 'gl45') return 'GL 4.5';
  // A results file may hold any text as its version.
  const stated = isWebgl(profile) || /\d\.\d/.test(version) ? ES_EDITIONS[rulesVersion(profile, version)] : undefined;
  return stated ?? (profile === 'gles2' ? 'ES 2.0' : 'ES 3.0');
}

/** Those of a requirement's citations that bind one context. Where WebGL's clause leads, it replaces those of ES. */
export function applying(all: readonly Citation[], profile: Profile, version: string): Citation[] {
  const { edition } = EDITIONS[editionOf(profile, version)];
  const ofProfile = all.filter(({ profiles }) => profiles.includes(profile));
  const ofWebgl = ofProfile.filter((citation) => citation.edition.startsWith('WebGL'));
  const own = all.filter((citation) => citation.edition === edition || ofWebgl.includes(citation));
  if (own.length === 0) return ofProfile;
  return own[0] === ofWebgl[0] ? ofWebgl : own;
}
