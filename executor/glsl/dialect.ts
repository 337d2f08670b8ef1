import type { Availability } from '../../gl/availability.js';
import type { Profile } from '../../gl/profiles.js';

/** The latest GLSL that a context takes. */
export type Dialect = '100' | '300 es' | '310 es' | '320 es' | '450 core';

export function dialectOf(profile: Profile, version: number): Dialect {
  if (profile === 'gl45') return '450 core';
  return version < 30 ? '100' : version < 31 ? '300 es' : version < 32 ? '310 es' : '320 es';
}

/** To enable an extension that is absent is only a warning. */
export function enabling(extensions: readonly string[]): string {
  return [...new Set(extensions)].map((name) => `#extension GL_${name} : enable\n`).join('');
}

/** The lines that open each shader of a program that has these needs. GLSL ES is used at 3.00 wherever that meets them. */
export function directives(dialect: Dialect, needs: readonly Availability[]): string {
  // 1.00 is the default, and headless-gl puts its own lines in front, where a directive would be an error.
  if (dialect === '100') return '';
  const later = needs.filter(({ es = 0 }) => es > 30);
  if (dialect === '450 core' || later.length === 0) return `#version ${dialect === '450 core' ? dialect : '300 es'}\n`;
  const extensions = later.flatMap(({ es, extensions: names = [] }) => (dialect < `${es}0 es` ? names : []));
  return `#version ${dialect}\n${enabling(extensions)}`;
}
