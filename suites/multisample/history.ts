// Multisample textures that are redefined, copied and viewed.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { promisedSamples } from '../../model/formats/multisample-formats.js';
import { BIND, STATUS } from '../attachments/scenes.js';
import { RGBA8 } from '../framework/format-kinds.js';
import { DESKTOP_GL, MODERN_NATIVE } from '../framework/profile-sets.js';
import { edgeBoxes, wholeSize } from '../framework/read-back.js';
import { cross, keysOf } from '../framework/rows.js';
import { NEAREST, T2D, gl, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { MS, MS_ARRAY, MS_KINDS, MS_TARGETS, UNBIND, attachLayer, bind, clearValue, create, define } from './scenes.js';
import { describeImage, drawValue, fetchAll, fill, makersOn, masked, scene } from './scenes.js';
import type { Scene } from './scenes.js';

const CHANGES = {
  nothing: () => ({}),
  size: ({ size }) => ({ size: size.map((extent, axis) => extent + 3 - axis) }),
  format: () => ({ internalformat: 'RG16F' }),
  base: () => ({ internalformat: 'RGB8' }),
  samples: () => ({ samples: 1 }),
  locations: () => ({ fixed: false }),
} satisfies Record<string, (own: Scene) => Partial<Scene>>;

export const multisampleRedefinition = sweep({
  name: 'multisample/redefinition',
  description: 'A new image replaces a mutable one that has been drawn with and stays attached.',
  profiles: DESKTOP_GL,
  quick: [['change'], ['maker'], ['target']],
  rows: (profile) => cross({ target: MS_TARGETS, maker: makersOn(profile), change: keysOf(CHANGES) }),
  requirements: ['multisample.image'],
  steps: ({ target, maker, change }, context) => {
    const first = scene(context, { target, maker: 'image' });
    const second = { ...first, maker, ...CHANGES[change](first) };
    return [
      ...create(first),
      ...fill(first),
      BIND,
      attachLayer(first),
      STATUS,
      ...fetchAll(first),
      define(second),
      ...describeImage(target),
      STATUS,
      clearValue(second, 20),
      ...masked(gl.sampleMaski(0, 0b0101), drawValue(second, [1, 1, 9, 9], 21)),
      ...fetchAll(second),
      gl.sample(target, { function: 'textureSize' }),
      gl.sample(target, { function: 'textureSamples' }),
    ];
  },
});

export const multisampleStatus = sweep({
  name: 'multisample/redefinition-status',
  description: 'A framebuffer becomes incomplete, and complete again, as one of its textures is redefined.',
  profiles: DESKTOP_GL,
  rows: () => cross({ target: MS_TARGETS, change: ['locations', 'samples', 'empty', 'format'] }),
  requirements: ['multisample.framebuffer', 'multisample.image'],
  steps: ({ target, change }, context) => {
    const depth = scene(context, { internalformat: 'DEPTH_COMPONENT16', label: 'depth' });
    const own = scene(context, { target, maker: 'image', samples: depth.samples });
    const changes = {
      locations: { fixed: false },
      samples: { samples: 1 },
      empty: { size: own.size.with(1, 0) },
      format: { internalformat: depth.internalformat },
    };
    return [
      ...create(depth),
      ...create(own),
      BIND,
      attachLayer(depth),
      attachLayer(own),
      ...[{ ...own, ...changes[change] }, own].flatMap((next) => [STATUS, define(next), ...describeImage(target)]),
      STATUS,
      clearValue(own, 1),
      UNBIND,
      ...fetchAll(own),
    ];
  },
});

export const multisampleImmutable = sweep({
  name: 'multisample/immutable',
  description: 'No call redefines a texture that has immutable storage, and its samples stay as they were.',
  profiles: MODERN_NATIVE,
  quick: [['target'], ['maker']],
  rows: (profile) => cross({ target: MS_TARGETS, maker: makersOn(profile).filter((maker) => maker !== 'image') }),
  requirements: ['multisample.immutable', 'multisample.storage'],
  steps: (row, context) => {
    const own = scene(context, row);
    const other = scene(context, { target: own.target, label: 'other' });
    return [
      bind(own),
      ...(own.maker === 'named' ? [bind(other), define(own), ...describeImage(own.target), bind(own)] : [define(own)]),
      ...fill(own),
      ...makersOn(context.profile).flatMap((maker) => [
        define({ ...own, maker }),
        define({ ...own, ...CHANGES.size(own), maker, internalformat: 'R8', samples: 1, fixed: false }),
      ]),
      gl.getTexParameter(own.target, 'TEXTURE_IMMUTABLE_FORMAT'),
      gl.getTexParameter(own.target, 'TEXTURE_IMMUTABLE_LEVELS'),
      ...describeImage(own.target),
      ...fetchAll(own),
    ];
  },
});

type End = Pick<Scene, 'label'> & { target: EnumName };
type Triplet = readonly [number, number, number];

function copy(from: End, corner: Triplet, to: End, offset: Triplet, size: Triplet, level = 0): Step {
  return gl.copyImageSubData(from.label, from.target, level, ...corner, to.label, to.target, 0, ...offset, ...size);
}

export const multisampleCopies = sweep({
  name: 'multisample/copies',
  description: 'A copy between multisample textures carries each sample of its box to the same sample.',
  profiles: MODERN_NATIVE,
  quick: [['source', 'target']],
  rows: () =>
    cross({ source: MS_TARGETS, target: MS_TARGETS })
      .expand(({ source, target }) => ({
        internalformat: source === MS && target === MS ? MS_KINDS : (['RGBA8'] as const),
        as: [undefined],
      }))
      .concat(cross({ source: [MS], target: [MS], internalformat: ['R32UI'], as: ['RGBA8', 'RG16I'] })),
  requirements: ['multisample.copy'],
  steps: ({ source, target, internalformat, as = internalformat }, context) => {
    const samples = Math.min(4, promisedSamples(context, internalformat), promisedSamples(context, as));
    const from = scene(context, { target: source, internalformat, samples, label: 'source' });
    const to = scene(context, { target, internalformat: as, samples });
    const [layered, deep] = [source, target].map((one) => Number(one === MS_ARRAY)) as [number, number];
    const layers = layered && deep ? 2 : 1;
    return [
      ...create(from),
      ...fill(from),
      ...create(to),
      ...fill(to, 20),
      copy(from, [1, 0, layers > 1 ? 0 : layered], to, [2, 1, layers > 1 ? 0 : deep], [3, 2, layers]),
      ...fetchAll(to),
    ];
  },
});

export const multisampleCopyErrors = sweep({
  name: 'multisample/validation/copies',
  description: 'A copy refuses images whose counts of samples differ, a level above 0 and a box past any edge.',
  profiles: MODERN_NATIVE,
  quick: [['fault'], ['target']],
  rows: () => cross({ target: MS_TARGETS, fault: ['single-sampled', 'samples', 'range'] }),
  requirements: ['multisample.copy'],
  steps: ({ target, fault }, context) => {
    const own = scene(context, { target });
    const other = scene(context, { target, label: 'other', samples: fault === 'samples' ? 1 : own.samples });
    const flat = { target: T2D, label: 'flat' } as const;
    const [origin, size] = [
      [0, 0, 0],
      [2, 2, 1],
    ] as const;
    const bothWays = (end: End): Step[] => [copy(end, origin, own, origin, size), copy(own, origin, end, origin, size)];
    const attempts = {
      'single-sampled': [
        ...texture(T2D, NEAREST, 'flat'),
        upload(T2D, RGBA8, [4, 4]),
        ...bothWays(flat),
        gl.sample(T2D, {}),
      ],
      samples: bothWays(other),
      range: [
        copy(other, origin, own, origin, size, 1),
        ...edgeBoxes(wholeSize(target, own.size)).flatMap(([x, y, z, ...extents]) => [
          copy(other, [x, y, z], own, origin, extents),
          copy(other, origin, own, [x, y, z], extents),
        ]),
      ],
    };
    return [
      ...create(other),
      ...fill(other, 20),
      ...create(own),
      ...fill(own),
      ...attempts[fault],
      ...fetchAll({ ...own, samples: fault === 'samples' ? 1 : own.samples }),
    ];
  },
});

export const multisampleViews = sweep({
  name: 'multisample/views',
  description: 'A view has the samples of its layers, and what is drawn to it reaches the texture that it views.',
  profiles: DESKTOP_GL,
  quick: [['source', 'target']],
  rows: () => cross({ source: MS_TARGETS, target: MS_TARGETS, as: ['R32UI', 'RGBA8'], fixed: [false, true] }),
  requirements: ['multisample.samples', 'view.create'],
  steps: ({ source, target, as, fixed }, context) => {
    const own = scene(context, { target: source, internalformat: 'R32UI', fixed });
    const size = [...own.size.slice(0, 2), ...(target === MS_ARRAY ? [1] : [])];
    const view = { ...own, target, size, internalformat: as, label: 'view' };
    return [
      ...create(own),
      ...fill(own),
      gl.genTexture('view'),
      gl.textureView('view', target, 'texture', as, 0, 1, Number(source === MS_ARRAY), 1),
      bind(view),
      ...describeImage(target),
      ...fetchAll(view),
      BIND,
      attachLayer(view),
      ...masked(gl.sampleMaski(0, 0b0011), drawValue(view, [1, 1, 2, 2], 20)),
      ...fetchAll(view),
      bind(own),
      ...fetchAll(own),
    ];
  },
});
