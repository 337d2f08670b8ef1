// How BPTC shares a block's texels among subsets, and the indices that pick a colour for each texel.
import type { BitReader } from '../bit-reader.js';

// A letter for each texel names its subset. A capital marks the subset's anchor, whose index is one bit shorter.
// prettier-ignore
const TWO_SUBSETS = [
  'AabbaabbaabbaabB', 'AaabaaabaaabaaaB', 'AbbbabbbabbbabbB', 'AaabaabbaabbabbB',
  'AaaaaaabaaabaabB', 'AabbabbbabbbbbbB', 'AaabaabbabbbbbbB', 'AaaaaaabaabbabbB',
  'AaaaaaaaaaabaabB', 'AabbabbbbbbbbbbB', 'AaaaaaababbbbbbB', 'AaaaaaaaaaababbB',
  'AaababbbbbbbbbbB', 'AaaaaaaabbbbbbbB', 'AaaabbbbbbbbbbbB', 'AaaaaaaaaaaabbbB',
  'AaaabaaabbbabbbB', 'AbBbaaabaaaaaaaa', 'AaaaaaaaBaaabbba', 'AbBbaabbaaabaaaa',
  'AaBbaaabaaaaaaaa', 'AaaabaaaBbaabbba', 'AaaaaaaaBaaabbaa', 'AbbbaabbaabbaaaB',
  'AaBbaaabaaabaaaa', 'AaaabaaaBaaabbaa', 'AbBaabbaabbaabba', 'AaBbabbaabbabbaa',
  'AaababbbBbbabaaa', 'AaaabbbbBbbbaaaa', 'AbBbaaabbaaabbba', 'AaBbbaabbaabbbaa',
  'AbababababababaB', 'AaaabbbbaaaabbbB', 'AbabbaBaababbaba', 'AabbaabbBbaabbaa',
  'AaBbbbaaaabbbbaa', 'AbabababBabababa', 'AbbabaababbabaaB', 'AbabbabababaabaB',
  'AbBbaabbbbaabbba', 'AaabaabbBbaabaaa', 'AaBbaabaabaabbaa', 'AaBbbabbbbabbbaa',
  'AbBabaabbaababba', 'AabbbbaabbaaaabB', 'AbbaabbabaabbaaB', 'AaaaabBaabbaaaaa',
  'AbaabbBaabaaaaaa', 'AaBaabbbaabaaaaa', 'AaaaaaBaabbbaaba', 'AaaaabaaBbbaabaa',
  'AbbabbaabaabaabB', 'AabbabbabbaabaaB', 'AbBaaabbbaabbbaa', 'AaBbbaabbbaaabba',
  'AbbabbaabbaabaaB', 'AbbaaabbaabbbaaB', 'AbbbbbbabaaaaaaB', 'AaabbaaabbbaabbB',
  'AaaabbbbaabbaabB', 'AaBbaabbbbbbaaaa', 'AaBaaababbbabbba', 'AbaaabaaabbbabbB',
];

// prettier-ignore
const THREE_SUBSETS = [
  'AabBaabbaccbcccC', 'AaaBaabbCcbbcccb', 'AaaacaabCcbbccbB', 'AccCaaccaabbabbB',
  'AaaaaaaaBbccbbcC', 'AabBaabbaaccaacC', 'AacCaaccbbbbbbbB', 'AabbaabbCcbbccbB',
  'AaaaaaaaBbbbcccC', 'AaaabbbbBbbbcccC', 'AaaabbBbcccccccC', 'AabcaaBcaabcaabC',
  'AbbcabBcabbcabbC', 'AbccaBccabccabcC', 'AabBabbcbbccbccC', 'AabBcaabCcaaccca',
  'AaaBaabbabbcbbcC', 'AbbBaabbCaabccaa', 'AaaabbccBbccbbcC', 'AacCaaccaaccbbbB',
  'AbbBabbbacccaccC', 'AaaBaaabCccbcccb', 'AaaaaaBbabccabcC', 'AaaabbaaCcBaccba',
  'AbcCaBccaabbaaaa', 'AabcaabcBbcccccC', 'AbbabcCbBccbabba', 'AaaaabBabcCbbccb',
  'AaccbbacBbacaacC', 'AbbaaBbacaaccccC', 'AabbabccabCcaabB', 'AaaacaaaCcbbcccB',
  'AaaaaaacBbccbccC', 'AccCaaccaabcaabB', 'AabBaabcaaccaccC', 'AbcaaBcaabCaabca',
  'AaaabbBbccCcaaaa', 'AbcabcabCaBcabca', 'AbcacabcBCababca', 'AabbccaabbCcaabB',
  'AabbbbCcccaaaabB', 'AbaBababcccccccC', 'AaaaaaaaCbcbcbcB', 'AaccbBccaaccbbcC',
  'AacCaabbaaccaabB', 'AccabcCbaccabccB', 'AbabccCcccccabaB', 'AaaacbcbCbcbcbcB',
  'AbaBababababcccC', 'AccCabbbacccabbB', 'AaacbBbcaaacbbbC', 'AaaacBbccbbccbbC',
  'AcccaBbbabbbaccC', 'AaacbbbcBbbcaaaC', 'AbbaaBbaabbacccC', 'AaaaaaaacbBccbbC',
  'AbbaaBbacccccccC', 'AaccaabbaaBbaacC', 'AaccbbccBbccaacC', 'AaaaaaaaaaaacBbC',
  'AaaCaaabaaacaaaB', 'AcccbcccacccBccC', 'AbaBcccccccccccC', 'AbbBcabbCcabccca',
];

const WEIGHTS: Record<number, number[]> = {
  2: [0, 21, 43, 64],
  3: [0, 9, 18, 27, 37, 46, 55, 64],
  4: [0, 4, 9, 13, 17, 21, 26, 30, 34, 38, 43, 47, 51, 55, 60, 64],
};

export type Partition = { subset: number; anchor: boolean }[];

export function partitionOf(subsets: number, number: number): Partition {
  const letters = subsets === 1 ? 'A'.padEnd(16, 'a') : (subsets === 2 ? TWO_SUBSETS : THREE_SUBSETS)[number]!;
  return Array.from(letters, (letter) => ({ subset: 'abc'.indexOf(letter.toLowerCase()), anchor: letter < 'a' }));
}

/** For each texel, the share of the second endpoint in 64ths. */
export function readWeights(reader: BitReader, partition: Partition, bits: number): number[] {
  return partition.map(({ anchor }) => WEIGHTS[bits]![reader.read(anchor ? bits - 1 : bits)]!);
}
