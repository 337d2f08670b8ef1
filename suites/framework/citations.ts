import { isDesktop, isWebgl, rulesVersion } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { REGISTRY } from './extension-specs.js';
import SECTIONS from './sections.json' with { type: 'json' };
import { TOPICS } from './topics.js';
import type { Edition, Section, Topic } from './topics.js';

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
  'GL 4.5': {
    edition: 'OpenGL 4.5 core',
    url: `${REGISTRY}/OpenGL/specs/gl/glspec45.core.pdf`,
    profiles: ['gl33', 'gl45'],
  },
  'WebGL 1.0': { edition: 'WebGL 1.0', url: `${REGISTRY}/webgl/specs/latest/1.0/`, profiles: ['webgl1', 'webgl2'] },
  'WebGL 2.0': { edition: 'WebGL 2.0', url: `${REGISTRY}/webgl/specs/latest/2.0/`, profiles: ['webgl2'] },
} satisfies Record<Edition, Omit<Citation, 'section'>>;

const PAGES: Partial<Record<Edition, Record<string, number>>> = SECTIONS.pages;

const ANCHORS: Partial<Record<Edition, readonly string[]>> = SECTIONS.anchors;

/** The link opens at the section. One that the table lacks gets the whole document, and fails a test. */
export function citationOf(place: Section): Citation {
  const split = place.lastIndexOf(' ');
  const [name, section] = [place.slice(0, split) as Edition, place.slice(split + 1)];
  const { edition, url, profiles } = EDITIONS[name];
  const page = PAGES[name]?.[section];
  const fragment = page ? `#page=${page}` : ANCHORS[name]?.includes(section) ? `#${section}` : '';
  return { edition, section, url: url + fragment, profiles };
}

export function citations(topics: readonly Topic[], further: readonly Section[]): Citation[] {
  return [...new Set([...topics.flatMap((topic) => TOPICS[topic]), ...further])].map(citationOf);
}

const ES_EDITIONS: Record<number, Edition> = { 20: 'ES 2.0', 30: 'ES 3.0', 31: 'ES 3.1', 32: 'ES 3.2' };

/** The ES or GL edition whose rules a context follows. */
function editionOf(profile: Profile, version: string): Edition {
  // Earlier editions of GL number their sections differently, and are cited through the one that gathers their rules.
  if (isDesktop(profile)) return 'GL 4.5';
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
