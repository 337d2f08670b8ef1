import { unspecified } from '../../bounds.js';
import type { Bounds } from '../../bounds.js';
import type { Format } from '../internal-formats.js';
import type { BlockCodec } from './codec.js';

/** The texels of one block, by their place in it. Nothing is known of one that is undefined. */
export type BlockTexels = (x: number, y: number) => Bounds | undefined;

const KEPT_BLOCKS = 512;

/** A codec for blocks that cost much to take apart, which does that once for all the texels of a block. */
export function wholeBlocks(parse: (block: Uint8Array, format: Format) => BlockTexels): BlockCodec {
  const recent = new Map<string, BlockTexels>();
  let last: { block: Uint8Array; format: Format; texels: BlockTexels } | undefined;
  const parsed = (block: Uint8Array, format: Format): BlockTexels => {
    const key = format.name + Reflect.apply(String.fromCharCode, undefined, block);
    if (recent.size > KEPT_BLOCKS) recent.clear();
    return recent.get(key) ?? recent.set(key, parse(block, format)).get(key)!;
  };
  return {
    decode(block, x, y, format) {
      if (last?.block !== block || last.format !== format) last = { block, format, texels: parsed(block, format) };
      return last.texels(x, y) ?? unspecified();
    },
  };
}
