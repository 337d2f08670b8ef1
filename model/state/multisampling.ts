import type { Texture } from './texture.js';

/** What is known of a multisample image's samples. An implementation may give it more than were asked for. */
export interface Multisampling {
  readonly least: number;
  /** Infinite until the implementation has said how many it can give, or has given. */
  readonly most: number;
  readonly fixed: boolean;
  /** Equal requests get equal counts. */
  readonly request: string;
}

/** What the queries say of any other image. */
export const SINGLE_SAMPLED: Multisampling = { least: 0, most: 0, fixed: true, request: '' };

export function multisamplingOf({ storage }: Texture): Multisampling {
  return storage.multisampling ?? SINGLE_SAMPLED;
}

/** Undefined where that depends on counts which the implementation has not given. */
export function sameSampleCount(one: Texture, other: Texture): boolean | undefined {
  const [a, b] = [multisamplingOf(one), multisamplingOf(other)];
  if (a.most < b.least || b.most < a.least) return false;
  return a.request === b.request || (a.least === a.most && b.least === b.most) || undefined;
}
