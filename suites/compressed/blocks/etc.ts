// Blocks of ETC1, ETC2 and EAC.
import { etcModeOf } from '../../../model/formats/codecs/etc.js';
import type { EtcMode } from '../../../model/formats/codecs/etc.js';
import { at, drawing, setting } from './draw.js';
import type { Mode } from './draw.js';
import type { BlockGenerator } from './generator.js';

/** The bit that is set in a differential block, or with punch-through alpha in an opaque one. */
const FLAG = 2;

function inMode(mode: EtcMode, flagged: boolean, punchthrough = false): Mode {
  return (word) => {
    word[3] = flagged ? word[3]! | FLAG : word[3]! & ~FLAG;
    return etcModeOf(word, punchthrough) === mode;
  };
}

const ETC1 = { individual: inMode('individual', false), differential: inMode('differential', true) };

const FLAGGED = {
  differential: ETC1.differential,
  t: inMode('t', true),
  h: inMode('h', true),
  // The order of its two colours is a bit of the distance, and noise would never make them equal.
  'h-equal-colors': (word) => {
    const view = new DataView(word.buffer, word.byteOffset);
    const high = view.getUint32(0);
    const first = ((high >>> 19) & 0xfe0) | ((high >>> 16) & 0x18) | ((high >>> 15) & 7);
    view.setUint32(0, (high & ~0x7ff8) | (first << 3));
    return inMode('h', true)(word);
  },
  planar: inMode('planar', true),
} satisfies Record<string, Mode>;

const ETC2 = { ...ETC1, ...FLAGGED };

const EAC: Record<string, Mode> = {
  multiplied: (word) => word[1]! >= 16,
  'zero-multiplier': setting((word) => (word[1]! &= 15)),
  'extreme-base': setting((word) => (word[0] = [0, 0x7f, 0x80, 0x81, 0xff][word[0]! % 5]!)),
};

export const etc1 = drawing(ETC1);
export const etc2 = drawing(ETC2);
export const etc2WithAlpha = drawing({ ...at([8], ETC2), ...at([0], EAC) });
export const punchthrough = drawing({
  ...FLAGGED,
  ...Object.fromEntries(
    (['differential', 't', 'h', 'planar'] as const).map((mode) => [`${mode}-not-opaque`, inMode(mode, false, true)]),
  ),
});

export function eac(channels: 1 | 2): BlockGenerator {
  return drawing(at([0, 8].slice(0, channels), EAC));
}
