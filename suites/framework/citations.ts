import { names } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';

export interface Citation {
  edition: string;
  section: string;
  url: string;
  /** The profiles whose rules this edition gives. */
  profiles: readonly Profile[];
}

const REGISTRY = 'https://registry.khronos.org';

const EDITIONS: Record<string, Omit<Citation, 'section'>> = {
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
};

function sections(es2: string, es3: string, desktop: string): string[] {
  return [...(es2 ? [`ES 2.0 ${es2}`] : []), `ES 3.0 ${es3}`, `GL 4.5 ${desktop}`];
}

/** Where each edition treats a topic. */
const TOPICS: Record<string, readonly string[]> = {
  NUM: sections('2.1.2', '2.1.6', '2.3.5'),
  ERR: sections('2.5', '2.5', '2.3.1'),
  OBJ: sections('3.7.13', '3.8.1', '8.1'),
  PIX: sections('3.6.2', '3.7.2', '8.4.4'),
  IMG: sections('3.7.1', '3.8.3', '8.5'),
  PAR: sections('3.7.4', '3.8.7', '8.10'),
  CUBE: sections('3.7.5', '3.8.9', '8.13'),
  WRAP: sections('3.7.6', '3.8.10.2', '8.14.2'),
  MIN: sections('3.7.7', '3.8.10', '8.14'),
  GEN: sections('3.7.11', '3.8.10.5', '8.14.4'),
  MAG: sections('3.7.8', '3.8.11', '8.15'),
  COMP: sections('3.7.10', '3.8.13', '8.17'),
  INIT: sections('3.7.12', '3.8.14', '8.22'),
  LOOK: sections('3.8.2', '3.9.2.1', '11.1.3.5'),
  // ES 2.0 has none of these three, so its rules on unknown enums apply.
  SMP: sections('', '3.8.2', '8.2'),
  CMP: sections('3.7.4', '3.8.15', '8.23'),
  SRGB: sections('3.7.1', '3.8.16', '8.24'),
  WEB: ['WebGL 1.0 5.14.8', 'WebGL 2.0 4.7.6'],
};

/** `further` are sections written as `ES 3.2 8.5`. */
export function citations(topics: string, further: readonly string[]): Citation[] {
  return [...names(topics).flatMap((topic) => TOPICS[topic]!), ...further].map((place) => {
    const split = place.lastIndexOf(' ');
    return { ...EDITIONS[place.slice(0, split)]!, section: place.slice(split + 1) };
  });
}
