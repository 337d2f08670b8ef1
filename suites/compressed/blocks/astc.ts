import { LDR_ENDPOINT_MODES } from '../../../model/formats/codecs/astc/endpoints.js';
import { isVoidExtent, layoutOfBlock, weightGrid } from '../../../model/formats/codecs/astc/layout.js';
import type { Illegal, Layout } from '../../../model/formats/codecs/astc/layout.js';
import type { Format } from '../../../model/formats/internal-formats.js';
import { hash } from '../../framework/patterns.js';
import { noiseBlock, setBits } from './bit-fields.js';
import type { BlockGenerator } from './generator.js';

/** What a mode asks of a block. Each block takes one value of each list. */
interface Recipe {
  partitions: number[];
  planes: number;
  /** Of the only partition. Without this, the partitions have any LDR modes. */
  endpoints?: number[];
}

const LEGAL: Record<string, Recipe> = {
  luminance: { partitions: [1], planes: 1, endpoints: [0, 1, 4, 5] },
  rgb: { partitions: [1], planes: 1, endpoints: [6, 8, 9] },
  rgba: { partitions: [1], planes: 1, endpoints: [10, 12, 13] },
  'dual-plane': { partitions: [1, 2, 3], planes: 2 },
  'partitions-2': { partitions: [2], planes: 1 },
  'partitions-3': { partitions: [3], planes: 1 },
  'partitions-4': { partitions: [4], planes: 1 },
};

// A block of 12×12 has room for every grid.
const illegalities = ({ block }: Format): Illegal[] => [
  'reserved-mode',
  'too-many-weights',
  'too-few-weight-bits',
  'too-many-weight-bits',
  'dual-plane-4-partitions',
  'too-many-colors',
  'too-few-color-bits',
  ...(block[1] < 12 ? ['grid-too-large' as const] : []),
];

const BLOCK_MODES = Array.from({ length: 2048 }, (_, mode) => mode).filter((mode) => !isVoidExtent(mode));
const modesBySize = new Map<string, number[]>();

/** The block modes that are legal with this many planes, or illegal for this reason. */
function blockModes({ block }: Format, kind: number | Illegal): number[] {
  const key = [...block, kind].join();
  const fits = (mode: number): boolean => {
    const grid = weightGrid(mode, block);
    return (typeof grid === 'string' ? grid : grid.planes) === kind;
  };
  return modesBySize.get(key) ?? modesBySize.set(key, BLOCK_MODES.filter(fits)).get(key)!;
}

const pick = <T>(options: readonly T[], seed: number, choice: number): T =>
  options[hash(seed, -2 - choice) % options.length]!;

const isLdr = (layout: Layout): boolean => layout.endpointModes.every((mode) => LDR_ENDPOINT_MODES.includes(mode));

/** Draws blocks with one of these block modes and this count of partitions until one is wanted. */
function search(
  format: Format,
  seed: number,
  header: { modes: number[]; partitions: number[]; endpoints?: number },
  wanted: (layout: Layout | Illegal) => boolean,
): Uint8Array {
  for (let attempt = 0; ; attempt++) {
    const draw = hash(seed, attempt);
    const block = setBits(noiseBlock(draw), 0, 11, pick(header.modes, draw, 0));
    setBits(block, 11, 2, pick(header.partitions, draw, 1) - 1);
    if (header.endpoints !== undefined) setBits(block, 13, 4, header.endpoints);
    if (wanted(layoutOfBlock(block, format.block))) return block;
  }
}

function voidExtent(seed: number, hdr: boolean): Uint8Array {
  const block = setBits(noiseBlock(seed), 0, 12, hdr ? 0xffc : 0xdfc);
  // An extent promises one colour all over it, so it is either absent or ends before the centre of the first texel.
  pick([Array<number>(4).fill(0x1fff), [0, 1, 1, 2]], seed, 0).forEach((end, i) =>
    setBits(block, 12 + 13 * i, 13, end),
  );
  // A half float must be finite.
  if (hdr) for (const channel of [0, 1, 2, 3]) setBits(block, 78 + 16 * channel, 1, 0);
  return block;
}

export const astcBlocks: BlockGenerator = {
  // Only an sRGB format has one error colour.
  modes: ({ srgb }) => [...Object.keys(LEGAL), 'void-extent', ...(srgb ? ['illegal', 'hdr'] : [])],
  block(format, mode, seed) {
    if (mode === 'void-extent') return voidExtent(seed, false);
    if (mode === 'hdr' && hash(seed, -1) % 4 === 0) return voidExtent(seed, true);
    const recipe = LEGAL[mode];
    if (recipe) {
      const header = {
        modes: blockModes(format, recipe.planes),
        partitions: [pick(recipe.partitions, seed, 1)],
        endpoints: recipe.endpoints && pick(recipe.endpoints, seed, 2),
      };
      return search(format, seed, header, (layout) => typeof layout !== 'string' && isLdr(layout));
    }
    const any = { modes: [...blockModes(format, 1), ...blockModes(format, 2)], partitions: [1, 2, 3, 4] };
    if (mode === 'hdr') return search(format, seed, any, (layout) => typeof layout !== 'string' && !isLdr(layout));
    const reason = pick(illegalities(format), seed, 0);
    const atFault = blockModes(format, reason);
    return search(format, seed, atFault.length > 0 ? { ...any, modes: atFault } : any, (layout) => layout === reason);
  },
};
