/** Where a part of the API exists. Versions are as 20, 32 or 45, and WebGL's are those of the ES under it. */
export interface Availability {
  /** What a skipped case says that it needs. */
  name: string;
  /** The first version of each API that has it. An API that is left out has it only through an extension. */
  webgl?: number;
  es?: number;
  gl?: number;
  /** Any one of these brings it. */
  extensions?: readonly string[];
}

export const EVERYWHERE: Availability = { name: 'GL', webgl: 20, es: 20, gl: 10 };
export const ES3: Availability = { name: 'ES 3.0', webgl: 30, es: 30, gl: 10 };
export const ES31: Availability = { name: 'ES 3.1', es: 31, gl: 10 };
export const ES32: Availability = { name: 'ES 3.2', es: 32, gl: 10 };
export const NATIVE: Availability = { name: 'a native API', es: 20, gl: 10 };
export const DESKTOP: Availability = { name: 'desktop GL', gl: 10 };
export const WEBGL: Availability = { name: 'WebGL', webgl: 20 };

/** A part that desktop GL took in after 3.3, and that an extension brings to earlier versions. */
export function sinceGl(gl: number, extension: string, elsewhere?: Availability): Availability {
  const name = `GL ${(gl / 10).toFixed(1)} or ${extension}`;
  return { name, ...elsewhere, gl, extensions: [...(elsewhere?.extensions ?? []), extension] };
}

export const NAMED_CALLS = sinceGl(45, 'ARB_direct_state_access');
export const STORAGE_CALLS = sinceGl(42, 'ARB_texture_storage', ES3);
export const MULTISAMPLE_STORAGE = sinceGl(43, 'ARB_texture_storage_multisample');
export const BUFFER_RANGES = sinceGl(43, 'ARB_texture_buffer_range', ES32);
export const ES2_COMPATIBILITY = sinceGl(41, 'ARB_ES2_compatibility');

/** What a skipped case says that it needs on desktop GL, where the name of an ES version would mislead. */
export function desktopName({ name, gl = 0, extensions = [] }: Availability): string {
  const arb = extensions.filter((extension) => extension.startsWith('ARB_'));
  return gl > 33 ? [`GL ${(gl / 10).toFixed(1)}`, ...arb].join(' or ') : name;
}
