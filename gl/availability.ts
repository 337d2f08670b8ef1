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
export const GL45: Availability = { name: 'GL 4.5', gl: 45 };
export const WEBGL: Availability = { name: 'WebGL', webgl: 20 };
