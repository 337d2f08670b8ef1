// Calls that make multisample textures, ask how many samples a format may have, and choose the samples of a draw.
import { NAMED_CALLS, MULTISAMPLE_STORAGE, sinceGl } from '../availability.js';
import type { Availability } from '../availability.js';
import { NO_MEMORY, depth, height, internalformat, pname, target, texture, width } from '../call-row.js';
import type { CallRows } from '../call-row.js';

/** The arrays' extension has a command of another name, which is not bound. */
const ARRAYS: Availability = { ...MULTISAMPLE_STORAGE, name: 'ES 3.2', es: 32 };
const MUTABLE: Availability = { name: 'desktop GL', gl: 32 };
export const MULTISAMPLING: Availability = { name: 'multisample textures', es: 31, gl: 32 };

const samples = ['samples', 'int'] as const;
const fixed = ['fixedsamplelocations', 'int'] as const;
const flat = [samples, internalformat, width, height, fixed] as const;
const layered = [samples, internalformat, width, height, depth, fixed] as const;

const DEFINING = { effect: 'define', footprint: { client: 'none', storage: 'image' } } as const;
const IMAGE = { ...DEFINING, availability: MUTABLE, requirement: 'multisample.image' } as const;
const STORAGE = { ...DEFINING, requirement: 'multisample.storage' } as const;
const NAMED = { ...DEFINING, availability: NAMED_CALLS } as const;
const PLAIN = { availability: MULTISAMPLING, footprint: NO_MEMORY } as const;

export const MULTISAMPLE_CALLS = {
  texImage2DMultisample: { ...IMAGE, args: [target, ...flat] },
  texImage3DMultisample: { ...IMAGE, args: [target, ...layered] },
  texStorage2DMultisample: {
    ...STORAGE,
    args: [target, ...flat],
    availability: { ...MULTISAMPLING, ...MULTISAMPLE_STORAGE, name: MULTISAMPLING.name },
    named: 'textureStorage2DMultisample',
  },
  texStorage3DMultisample: {
    ...STORAGE,
    args: [target, ...layered],
    availability: ARRAYS,
    named: 'textureStorage3DMultisample',
  },
  textureStorage2DMultisample: { ...NAMED, args: [texture, ...flat] },
  textureStorage3DMultisample: { ...NAMED, args: [texture, ...layered] },
  getInternalformativ: {
    ...PLAIN,
    // The first form of this query refuses formats and targets for which the second has an answer.
    availability: sinceGl(43, 'ARB_internalformat_query2', MULTISAMPLING),
    // Not named `target`, which always leads to a texture.
    args: [['usage', 'enum'], internalformat, pname, ['count', 'int']],
    effect: 'query',
    requirement: 'multisample.counts',
  },
  sampleMaski: {
    ...PLAIN,
    args: [
      ['maskNumber', 'int'],
      ['mask', 'int'],
    ],
    effect: 'switch',
    requirement: 'multisample.samples',
  },
} as const satisfies CallRows;
