import { isDesktop } from '../../gl/profiles.js';
import type { Availability } from '../../gl/availability.js';
import type { Profile } from '../../gl/profiles.js';

/** The latest GLSL that a context takes. `100 medium` is 1.00 with no highp in fragment shaders. */
export type Dialect = '100' | '100 medium' | '300 es' | '310 es' | '320 es' | `${number} core`;

export function dialectOf(profile: Profile, version: number, mediumBits?: number): Dialect {
  if (mediumBits !== undefined) return '100 medium';
  if (isDesktop(profile)) return `${Math.min(version, 45) * 10} core`;
  return version < 30 ? '100' : version < 31 ? '300 es' : version < 32 ? '310 es' : '320 es';
}

/** The version of desktop GL that a dialect belongs to, if it is not one of ES. */
export function glVersionOf(dialect: Dialect): number | undefined {
  return dialect.endsWith('core') ? Number.parseInt(dialect) / 10 : undefined;
}

/** Whether it is desktop GLSL from before that version of GL. */
export function isCoreBefore(dialect: Dialect, version: number): boolean {
  return (glVersionOf(dialect) ?? Infinity) < version;
}

/** What the shaders of an extension use besides. */
const COMPANIONS: Record<string, readonly string[]> = {
  ARB_gpu_shader5: ['ARB_texture_gather'],
  ARB_compute_shader: ['ARB_shader_image_load_store', 'ARB_shading_language_420pack'],
};

function isArb(extension: string): boolean {
  return extension.startsWith('ARB_');
}

export function isOld(dialect: Dialect): boolean {
  return dialect === '100' || dialect === '100 medium';
}

/** To enable an extension that is absent is only a warning. */
export function enabling(extensions: readonly string[]): string {
  return [...new Set(extensions)].map((name) => `#extension GL_${name} : enable\n`).join('');
}

/** The lines that open each shader of a program that has these needs. GLSL ES is used at 3.00 wherever that meets them. */
export function directives(dialect: Dialect, needs: readonly Availability[]): string {
  // 1.00 is the default, and headless-gl puts its own lines in front, where a directive would be an error.
  if (isOld(dialect)) return '';
  if (glVersionOf(dialect)) {
    const lacking = needs.filter(({ gl = 0 }) => isCoreBefore(dialect, gl));
    const names = lacking.flatMap(({ extensions = [] }) => extensions.filter(isArb));
    return `#version ${dialect}\n${enabling(names.flatMap((name) => [name, ...(COMPANIONS[name] ?? [])]))}`;
  }
  const later = needs.filter(({ es = 0 }) => es > 30);
  if (later.length === 0) return '#version 300 es\n';
  const extensions = later.flatMap(({ es, extensions: names = [] }) => (dialect < `${es}0 es` ? names : []));
  return `#version ${dialect}\n${enabling(extensions.filter((name) => !isArb(name)))}`;
}
