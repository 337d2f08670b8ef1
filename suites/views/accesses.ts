// Every way to write or read one layer of one level, on a texture of any target.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { TARGETS } from '../../gl/targets.js';
import type { Context } from '../../model/context.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import { levelSize } from '../../model/state/targets.js';
import { clearBox, clearLevel } from '../clearing/steps.js';
import { BIND, DESTINATION, FROM, SOURCE, TO, UNBIND, copyBetween, copySubImage, oneImage } from '../copies/scenes.js';
import { readFrom } from '../copies/scenes.js';
import { namedPatch, patch } from '../framework/patches.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { PACK_BUFFER, packBuffer, packedBytes, readLevel, room, wholeSize } from '../framework/read-back.js';
import type { Triplet } from '../framework/read-back.js';
import { ARRAY_1D, CUBE, T1D, T2D, UNPACK_BUFFER, dataFor, gl, imageTargets } from '../framework/steps.js';
import { bind, uploadOf } from './scenes.js';
import type { Site } from './scenes.js';

/** One layer, face or slice of one level. */
export interface Place extends Site {
  level: number;
  layer: number;
}

interface Access {
  profiles?: readonly Profile[];
  /** The texture is bound on the active unit, whose bindings the steps may change. */
  steps: (place: Place, context: Context) => Step[];
}

/** All of the layer but its first column, unless that is all. A cube map has its faces along z. */
function regionOf({ target, size, level, layer }: Place): { at: Triplet; extent: Triplet } {
  const [width, height] = wholeSize(target, size, level);
  const x = Number(width > 1);
  return target === ARRAY_1D
    ? { at: [x, layer, 0], extent: [width - x, 1, 1] }
    : { at: [x, 0, layer], extent: [width - x, height, 1] };
}

function imageTargetOf({ target, layer }: Place): EnumName {
  return imageTargets(target)[target === CUBE ? layer : 0]!;
}

/** The region with as many extents as the texture's own calls take. */
function ownExtents(place: Place, dimensions: number = TARGETS[place.target].dimensions): number[] {
  return regionOf(place).extent.slice(0, dimensions);
}

/** glCopyImageSubData has the layers of a 1D array along z. */
function cornerOf(place: Place): Parameters<typeof copyBetween>[0] {
  return { ...place, at: [regionOf(place).at[0], 0, place.layer] };
}

function attached(place: Place): Step[] {
  const { label, target, level, layer } = place;
  if (target !== T1D) return readFrom(label, target, level, layer);
  return [BIND, gl.framebufferTexture1D('FRAMEBUFFER', 'COLOR_ATTACHMENT0', target, label, level)];
}

const seedOf = ({ level }: Place): number => 70 + level;

function clearColor({ format, level }: Place): Step {
  const { storage } = FORMATS.get(format)!;
  if (storage === 'uint') return gl.clearBufferuiv('COLOR', 0, [17 + level, 34, 51, 68]);
  return gl.clearBufferfv('COLOR', 0, [0.2 * (1 + level), 1, 0.4, 0]);
}

function oneTexel(place: Place): [format: EnumName, type: EnumName, texel: ReturnType<typeof dataFor>] {
  const as = uploadOf(place.format);
  return [as.format, as.type, dataFor(as, [1, 1], { seed: seedOf(place) })];
}

/** A 2D texture in the format of a place, and as large as any of them. */
function beside(label: string, { format }: Place): Step[] {
  return oneImage(label, uploadOf(format), [12, 8]);
}

export const WRITES = {
  'sub-image': {
    steps: (place) => [
      patch(imageTargetOf(place), uploadOf(place.format), regionOf(place).at, ownExtents(place), {
        level: place.level,
        seed: seedOf(place),
      }),
    ],
  },
  'named-sub-image': {
    profiles: DESKTOP_GL,
    steps: (place) => [
      namedPatch(
        place.label,
        uploadOf(place.format),
        regionOf(place).at,
        ownExtents(place, place.target === CUBE ? 3 : undefined),
        { level: place.level, seed: seedOf(place) },
      ),
    ],
  },
  'unpack-buffer': {
    steps: (place) => {
      const [as, extents] = [uploadOf(place.format), ownExtents(place)];
      return [
        gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
        gl.bufferData(UNPACK_BUFFER, dataFor(as, extents, { seed: seedOf(place) })),
        patch(imageTargetOf(place), as, regionOf(place).at, extents, { level: place.level, pixels: { offset: 0 } }),
        gl.bindBuffer(UNPACK_BUFFER, null),
      ];
    },
  },
  copy: {
    steps: (place) => {
      const { at, extent } = regionOf(place);
      return [
        ...beside(SOURCE, place),
        ...readFrom(SOURCE),
        bind(place),
        copySubImage(place.target, place.level, at, [1, 0, extent[0], extent[1]]),
        UNBIND,
      ];
    },
  },
  'copy-between': {
    steps: (place) => [...beside(SOURCE, place), copyBetween(FROM, cornerOf(place), regionOf(place).extent)],
  },
  'clear-image': { steps: (place, context) => [clearLevel(context, place.label, place.level, ...oneTexel(place))] },
  'clear-region': {
    steps: (place, context) => {
      const { at, extent } = regionOf(place);
      return [clearBox(context, place.label, place.level, ...at, ...extent, ...oneTexel(place))];
    },
  },
  'clear-attachment': { steps: (place) => [...attached(place), clearColor(place), UNBIND] },
  'clear-layers': {
    steps: (place) => [
      BIND,
      gl.framebufferTexture('FRAMEBUFFER', 'COLOR_ATTACHMENT0', place.label, place.level),
      clearColor(place),
      UNBIND,
    ],
  },
  draw: {
    steps: (place) => {
      const { at, extent } = regionOf(place);
      return [...attached(place), gl.drawQuad(at[0], 0, extent[0], extent[1], [0, 0.6, 1, 0.2], 0), UNBIND];
    },
  },
} satisfies Record<string, Access>;

function imageInto(place: Place, destination: 'memory' | 'buffer'): Step[] {
  const as = uploadOf(place.format);
  const bytes = packedBytes(as, levelSize(place.target, place.size, place.level));
  const read = (to: Parameters<typeof gl.getTexImage>[4]): Step =>
    gl.getTexImage(imageTargetOf(place), place.level, as.format, as.type, to);
  return destination === 'memory'
    ? [read(room(bytes))]
    : [...packBuffer(bytes), read({ offset: 0 }), gl.bindBuffer(PACK_BUFFER, null)];
}

export const READS = {
  image: { profiles: DESKTOP_GL, steps: (place) => imageInto(place, 'memory') },
  'pack-buffer': { profiles: DESKTOP_GL, steps: (place) => imageInto(place, 'buffer') },
  'named-image': {
    profiles: DESKTOP_GL,
    steps: ({ label, target, format, size, level }) => [
      readLevel(uploadOf(format), wholeSize(target, size, level), level, label),
    ],
  },
  region: {
    profiles: DESKTOP_GL,
    steps: (place) => {
      const [{ at, extent }, as] = [regionOf(place), uploadOf(place.format)];
      const bytes = packedBytes(as, extent);
      return [
        gl.getTextureSubImage(place.label, place.level, ...at, ...extent, as.format, as.type, bytes, room(bytes)),
      ];
    },
  },
  pixels: {
    steps: (place) => {
      const layered = TARGETS[place.target].dimensions === 3 || place.target === ARRAY_1D;
      return [gl.readTexels(imageTargetOf(place), place.level, layered ? { layer: place.layer } : {})];
    },
  },
  copy: {
    steps: (place) => {
      const { at, extent } = regionOf(place);
      return [
        ...attached(place),
        ...beside(DESTINATION, place),
        copySubImage(T2D, 0, [], [at[0], 0, extent[0], extent[1]]),
        UNBIND,
        gl.sample(T2D, {}),
      ];
    },
  },
  'copy-between': {
    steps: (place) => [
      ...beside(DESTINATION, place),
      copyBetween(cornerOf(place), TO, regionOf(place).extent),
      gl.sample(T2D, {}),
    ],
  },
} satisfies Record<string, Access>;
