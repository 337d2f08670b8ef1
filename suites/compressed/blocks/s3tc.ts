// Blocks of S3TC and of RGTC, whose channels are stored as the alpha of DXT5 is.
import { hasThreeColors } from '../../../model/formats/codecs/s3tc.js';
import { at, drawing, setting } from './draw.js';
import type { Mode } from './draw.js';
import type { BlockGenerator } from './generator.js';

const COLORS: Record<string, Mode> = {
  'descending-colors': (half) => !hasThreeColors(half),
  'ascending-colors': hasThreeColors,
  'equal-colors': setting((half) => half.copyWithin(2, 0, 2)),
  // Only the low bytes tell which is the greater.
  'close-colors': setting((half) => half.copyWithin(3, 1, 2)),
};

function channelModes(signed: boolean): Record<string, Mode> {
  const value = (byte = 0): number => (signed ? (byte << 24) >> 24 : byte);
  const ends = signed ? [0x80, 0x81, 0x7f, 0] : [0, 0xff];
  return {
    'eight-values': ([first, second]) => value(first) > value(second),
    'six-values': ([first, second]) => value(first) < value(second),
    'equal-values': setting((half) => half.copyWithin(1, 0, 1)),
    'extreme-values': setting((half) => half.set([0, 1].map((i) => ends[half[i]! % ends.length]!))),
  };
}

export const dxt1 = drawing(COLORS);
export const dxt3 = drawing(at([8], COLORS));
export const dxt5 = drawing({ ...at([8], COLORS), ...at([0], channelModes(false)) });

export function rgtc(channels: 1 | 2, signed: boolean): BlockGenerator {
  return drawing(at([0, 8].slice(0, channels), channelModes(signed)));
}
