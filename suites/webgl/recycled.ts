// WebGL promises zeros for null data. Fresh memory is zero anyway, so a missing clear shows only in used memory.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { WEBGLS } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { CUBE, MIPMAPPED, NEAREST, PLAIN, RGBA, T2D, chain, encoding, flatColor } from '../framework/steps.js';
import { gl, imageTargets, look, set, texture, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

const SMALL = [4, 4];
const SIDE = 64;
const LARGE = [SIDE, SIDE];

/** Leaves gaps that a LARGE image just fits. Every other image is kept, so that gaps do not merge with clean memory. */
function usedMemory(target: EnumName): Step[] {
  const size = [SIDE + 8, SIDE * imageTargets(target).length];
  const labels = Array.from({ length: 12 }, (_, i) => `used ${i}`);
  const pixels = flatColor(size, [200, 100, 50, 150]);
  const fill = (label: string, i: number): Step[] => [
    ...texture(T2D, PLAIN, label),
    upload(T2D, RGBA, size, { pixels }),
    // A draw makes the driver allocate. A read also makes it finish, and so release what it has put off releasing.
    i === 0 || i === labels.length - 1
      ? gl.readTexels(T2D, 0, { width: 1, height: 1 })
      : gl.sample(T2D, { origin: [0.5, 0.5], columns: 1, rows: 1 }),
  ];
  return [...labels.flatMap(fill), ...labels.filter((_, i) => i % 2 === 0).map((label) => gl.deleteTexture(label))];
}

const drawnChain = (target: EnumName, as: Encoding): Step[] => [...chain(target, as, SMALL), gl.sample(target, {})];

/** What the texture went through before, each leaving the driver with other beliefs about what is initialised. */
const PASTS: Record<string, (target: EnumName, as: Encoding) => Step[]> = {
  none: () => [],
  chain: drawnChain,
  'nulled-chain': (target, as) => [
    ...drawnChain(target, as),
    ...chain(target, as, SMALL, { levels: 1, pixels: null }),
    ...set(target, NEAREST),
    gl.sample(target, {}),
  ],
};

export const recycled = sweep({
  name: 'history/recycled',
  description: 'A null image is zero even in memory that other images have used.',
  profiles: WEBGLS,
  rows: () => cross({ target: [T2D, CUBE], internalformat: ['RGBA', 'RGB', 'LUMINANCE'], past: keysOf(PASTS) }),
  requirements: ['teximage.null.allocates'],
  steps: ({ target, internalformat, past }) => {
    const as = encoding(internalformat);
    return [
      ...usedMemory(target),
      ...texture(target, MIPMAPPED),
      ...PASTS[past]!(target, as),
      ...set(target, NEAREST),
      ...chain(target, as, LARGE, { levels: 1, pixels: null }),
      ...look(target),
    ];
  },
});
