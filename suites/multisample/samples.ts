// Giving each sample a value of its own, and fetching it.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import { isRenderable, promisedSamples } from '../../model/formats/multisample-formats.js';
import { MODERN_NATIVE, coreContext } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { activeUnit, gl, set, setSampler } from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { MS, MS_ARRAY, MS_KINDS, MS_TARGETS, create, fetchAll, fetchSamples, fill, makersOn, scene } from './scenes.js';

function drawnFormats(profile: Profile): EnumName[] {
  const formats = [...FORMATS.values()].filter(({ storage, unsized }) => storage !== 'lossy' && !unsized);
  return formats.map(({ name }) => name).filter((name) => isRenderable(coreContext(profile), name));
}

export const sampleFormats = sweep({
  name: 'multisample/samples/formats',
  description: 'Each sample of each renderable format keeps the value that is drawn to it, and a fetch gives it.',
  profiles: MODERN_NATIVE,
  quick: [['target']],
  rows: (profile) =>
    cross({ target: [MS], internalformat: drawnFormats(profile) }).concat(
      cross({ target: [MS_ARRAY], internalformat: MS_KINDS }),
    ),
  requirements: ['multisample.samples'],
  steps: (row, context) => {
    const own = scene(context, row);
    return [...create(own), ...fill(own), ...fetchAll(own)];
  },
});

export const sampleCounts = sweep({
  name: 'multisample/samples/counts',
  description: 'A texture has at least the samples that were asked for, by whichever call and wherever they lie.',
  profiles: MODERN_NATIVE,
  quick: [['target'], ['maker'], ['samples'], ['fixed']],
  rows: (profile) =>
    cross({ target: MS_TARGETS, maker: makersOn(profile), samples: [4, 1, 2, 3, 8], fixed: [true, false] }),
  requirements: ['multisample.samples', 'multisample.size'],
  steps: (row, context) => {
    if (row.samples > promisedSamples(context, 'RGBA8')) return `${row.samples} samples`;
    const own = scene(context, row);
    return [
      ...create(own),
      ...fill(own),
      ...fetchAll(own),
      gl.sample(own.target, { function: 'textureSize' }),
      ...(context.desktop ? [gl.sample(own.target, { function: 'textureSamples' })] : []),
    ];
  },
});

export const sampleKinds = sweep({
  name: 'multisample/samples/samplers',
  description: 'Each kind of sampler fetches samples, and gives the size and the count, in both stages.',
  profiles: MODERN_NATIVE,
  quick: [['internalformat'], ['stage'], ['target']],
  rows: () =>
    cross({
      internalformat: ['RGBA8', 'RGBA16I', 'R32UI', 'DEPTH24_STENCIL8'],
      target: MS_TARGETS,
      stage: ['fragment', 'vertex'],
    }),
  requirements: ['multisample.samples', 'multisample.size'],
  steps: ({ stage, ...row }, context) => {
    const own = scene(context, row);
    return [
      ...create(own),
      ...fill(own),
      ...fetchAll(own, { stage }),
      gl.sample(own.target, { function: 'textureSize', stage }),
      ...(context.desktop ? [gl.sample(own.target, { function: 'textureSamples', stage })] : []),
    ];
  },
});

const SWIZZLE: Settings = { SWIZZLE_R: 'ALPHA', SWIZZLE_G: 'RED', SWIZZLE_B: 'ONE', SWIZZLE_A: 'GREEN' };

export const sampleSwizzles = sweep({
  name: 'multisample/samples/swizzle',
  description: 'A fetched sample is swizzled, whether the swizzle is set before the image or between two draws.',
  profiles: MODERN_NATIVE,
  quick: [['when']],
  rows: () => cross({ internalformat: MS_KINDS, when: ['before', 'between'] }),
  requirements: ['multisample.samples', 'texparam.swizzle'],
  steps: ({ internalformat, when }, context) => {
    const own = scene(context, { internalformat });
    const [bound, ...made] = create(own);
    const swizzle = set(MS, SWIZZLE);
    return when === 'before'
      ? [bound!, ...swizzle, ...made, ...fill(own), ...fetchSamples(own)]
      : [bound!, ...made, ...fill(own), ...fetchSamples(own), ...swizzle, ...fetchSamples(own)];
  },
});

function withSampler(settings: Settings): Step[] {
  return [gl.bindSampler(0, 'sampler'), ...setSampler(settings)];
}

const SURROUNDINGS = {
  'linear-sampler': () => withSampler({ MIN_FILTER: 'LINEAR_MIPMAP_LINEAR', MAG_FILTER: 'LINEAR' }),
  'nearest-sampler': () => withSampler({ MIN_FILTER: 'NEAREST', MAG_FILTER: 'NEAREST', MIN_LOD: 2 }),
  'max-level': () => set(MS, { MAX_LEVEL: 0 }),
  'other-targets': () => [gl.bindTexture('TEXTURE_2D', 'flat')],
  'other-unit': () => [gl.bindTexture(MS, null), activeUnit(3), gl.bindTexture(MS, 'texture')],
} satisfies Record<string, () => Step[]>;

export const sampleSurroundings = sweep({
  name: 'multisample/samples/surroundings',
  description: 'No filter makes a multisample texture incomplete, and it is fetched from any unit.',
  profiles: MODERN_NATIVE,
  quick: [['with']],
  rows: () => cross({ with: keysOf(SURROUNDINGS), internalformat: ['R32UI', 'RGBA8', 'DEPTH24_STENCIL8'] }),
  requirements: ['multisample.samples'],
  steps: (row, context) => {
    const own = scene(context, { internalformat: row.internalformat });
    return [...create(own), ...fill(own), ...SURROUNDINGS[row.with](), ...fetchAll(own)];
  },
});
