import type { Steps } from './survey.js';

/** Something in a case that the plainest case lacks. Those that minimising cannot remove are what a fault needs. */
export interface Trait {
  /** As a title says it. */
  name?: string;
  /** Its kind. Traits of one kind are taken for the same need, and one without a kind tells no faults apart. */
  kind?: string;
  /** It is often only the means by which a fault is seen, as a size or a mip chain is. */
  weak?: boolean;
  /** The format or value concerned. */
  subject?: string;
  /** The rule that is broken if this trait outranks the others. */
  requirement?: string;
  rank: number;
  /** Cases that lack it, or have a plainer form of it, the plainest first. */
  plainer: () => readonly Steps[];
}

/** The more particular a trait is, the more it says about which rule is broken. */
export const RANKS = {
  failingSetting: 110,
  rejectedCall: 100,
  situation: 90,
  unpadded: 86,
  pixelStore: 85,
  call: 80,
  nullData: 76,
  changeAfterDraw: 75,
  setting: 70,
  levelRange: 68,
  lookup: 66,
  filter: 62,
  mixedFormats: 61,
  secondUpload: 60,
  minified: 55,
  format: 50,
  target: 45,
  coordinates: 40,
  levels: 35,
  size: 30,
  plain: 0,
} as const;
