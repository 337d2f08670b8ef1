// What to run, as the page's address spells it.
import { UsageError, unknown } from '../results/errors.js';

export const PAGE_PROFILES = ['webgl1', 'webgl2'] as const;

export interface Settings {
  /** None means each that the browser has. */
  profiles: (typeof PAGE_PROFILES)[number][];
  quick: boolean;
  queries: string[];
}

export function isSet(parameters: URLSearchParams, flag: string): boolean {
  return !['0', 'false', 'no', undefined].includes(parameters.get(flag)?.toLowerCase());
}

/** Reads an address's parameters, or the form's fields, which have the same names. */
export function settingsOf(parameters: URLSearchParams): Settings {
  const words = (name: string, separator: RegExp): string[] =>
    parameters.getAll(name).flatMap((value) => value.split(separator).filter(Boolean));
  const named = words('profile', /[\s,]+/).map((name) => name.toLowerCase());
  const stranger = named.find((name) => !PAGE_PROFILES.some((profile) => profile === name));
  if (stranger) throw new UsageError(unknown('browser profile', stranger, PAGE_PROFILES));
  return {
    profiles: PAGE_PROFILES.filter((profile) => named.includes(profile)),
    quick: isSet(parameters, 'quick'),
    queries: words('query', /\s+/),
  };
}
