import { MIN_FILTERS, MIPMAP_FILTERS, WRAPS } from '../../gl/parameters.js';
import type { Context } from '../context.js';
import { hasDepth, isInteger } from '../formats/internal-formats.js';
import type { Image } from './image.js';
import { isPowerOfTwo, levelSize } from './targets.js';
import type { Settings } from './settings.js';
import type { Texture } from './texture.js';
import { mayBeExtension } from '../calls/unmodelled.js';

/** A situation that a requirement speaks of. Failures in the same one have a common cause. */
export interface Situation {
  requirement: string;
  description: string;
  /** No mishandled setting could bring it about, so a fault in it is one of its own. */
  decisive?: boolean;
}

/** Why a texture is incomplete, that it is not (undefined), or that the specs do not say. */
export type Defect = Situation | 'open' | undefined;

function situation(requirement: string, description: string): Situation {
  return { requirement, description };
}

function formatDefect(a: Image, b: Image, requirement: string, what: string): Defect {
  if (a.identity === b.identity) return undefined;
  if (a.family === b.family) return 'open';
  return situation(
    requirement,
    `${what} differ in ${a.internalformat === b.internalformat ? 'type' : 'internal format'}`,
  );
}

/** The first certain defect, else whether any is open. */
function worst(defects: readonly Defect[]): Defect {
  return defects.find((defect) => typeof defect === 'object') ?? defects.find(Boolean);
}

/** What is wrong with the base level, on any face. */
export function baseDefect(texture: Texture): Defect {
  const base = texture.baseImage;
  const { cube } = texture.kind;
  if (!base) return situation(cube ? 'complete.cube' : 'texparam.min.incomplete', 'the base level has no image');
  if (texture.baseBeyondView) return 'open';
  if (base.size.includes(0)) return situation('teximage.size.zero', 'the base level is empty');
  if (!texture.kind.faces) return undefined;
  return worst(
    texture.faces.map((face) => {
      const image = texture.image(face, texture.baseLevel);
      if (!image) return situation('complete.cube', 'a cube face is missing');
      if (image.size[0] !== base.size[0]) return situation('complete.cube', 'cube faces differ in size');
      return formatDefect(base, image, 'complete.cube', 'cube faces');
    }),
  );
}

export function mipmapDefect(texture: Texture, base: Image): Defect {
  const { baseLevel, lastLevel, target } = texture;
  if (baseLevel > texture.maxLevel)
    return situation('complete.base-above-max', 'the base level is above the max level');
  const defects: Defect[] = [];
  for (let level = baseLevel + 1; level <= lastLevel; level++) {
    const size = levelSize(target, base.size, level - baseLevel);
    for (const face of texture.faces) {
      const image = texture.image(face, level);
      if (!image) return situation('texparam.min.incomplete', 'a mip level is missing');
      if (image.size.some((extent, axis) => extent !== size[axis]))
        return situation('complete.chain-mismatch', 'a mip level has the wrong size');
      defects.push(formatDefect(base, image, 'complete.chain-mismatch', 'mip levels'));
    }
  }
  return worst(defects);
}

/** Whether ES 2.0's limits on sizes that are not powers of two apply to this size. */
export function npotLimited(context: Context, size: readonly number[]): boolean | 'open' {
  if (!context.es2 || context.has('OES_texture_npot') || size.every(isPowerOfTwo)) return false;
  return mayBeExtension(context, 'NPOT', true) ? 'open' : true;
}

export function readsStencil(texture: Texture, { format }: Image): boolean {
  const chosen =
    format.base === 'DEPTH_STENCIL' && texture.settings.name('DEPTH_STENCIL_TEXTURE_MODE') === 'STENCIL_INDEX';
  return chosen || format.base === 'STENCIL_INDEX';
}

function unfilterable(what: string): Situation {
  return situation('complete.filterable', `${what} under a linear filter`);
}

export function colorFilterDefect(context: Context, { format, extended }: Image): Defect {
  if (isInteger(format)) return unfilterable('an integer format is');
  if (context.desktop || format.storage !== 'float') return undefined;
  if (format.bits[0] === 32)
    return context.supports(format.filterable) ? undefined : unfilterable('a 32-bit float format is');
  if (!extended || context.has('OES_texture_half_float_linear')) return undefined;
  return context.es2 ? unfilterable('a half-float format is') : 'open';
}

function filterDefect(context: Context, texture: Texture, sampling: Settings, base: Image): Defect {
  if (readsStencil(texture, base)) return unfilterable('stencil is');
  if (!hasDepth(base.format)) return colorFilterDefect(context, base);
  if (context.desktop || sampling.name('TEXTURE_COMPARE_MODE') !== 'NONE') return undefined;
  // ES 3 restricts sized depth formats, and the depth extensions are silent.
  return base.extended ? 'open' : unfilterable('depth without a compare mode is');
}

/** MIN and MAX do no arithmetic, so they suit formats that cannot be averaged. ARB's extension promises only red ones. */
function reductionDefect(context: Context, { format }: Image): Defect {
  const promised = context.has('EXT_texture_filter_minmax')
    ? !(context.desktop && format.base === 'STENCIL_INDEX')
    : format.base === 'RED' && !isInteger(format);
  return promised ? undefined : 'open';
}

const BLENDING_FILTERS = new Set<string>(
  MIN_FILTERS.filter((name) => name !== 'NEAREST' && name !== 'NEAREST_MIPMAP_NEAREST'),
);

export function usesLinear(sampling: Settings): boolean {
  return sampling.name('TEXTURE_MAG_FILTER') === 'LINEAR' || BLENDING_FILTERS.has(sampling.name('TEXTURE_MIN_FILTER'));
}

export function usesMipmaps(sampling: Settings): boolean {
  return MIPMAP_FILTERS.has(sampling.name('TEXTURE_MIN_FILTER'));
}

/** `sampling` is the bound sampler object's state, or else the texture's own. */
function repeats(sampling: Settings): boolean {
  return WRAPS.slice(0, 2).some((pname) => !sampling.name(pname).startsWith('CLAMP'));
}

export function textureDefect(context: Context, texture: Texture, sampling: Settings): Defect {
  // A buffer texture has neither levels nor filters.
  if (texture.kind.buffer) return undefined;
  const base = texture.baseImage;
  const defects = [baseDefect(texture)];
  // Earlier texts make no exception for multisample textures, so a sampler object's filters or a new view's may count.
  const refiltered =
    texture.kind.multisample && (sampling !== texture.settings || texture.view) && usesLinear(sampling);
  if (base && refiltered && context.desktopBefore(45) && filterDefect(context, texture, sampling, base)) return 'open';
  // A multisample texture is never filtered.
  if (!base || typeof defects[0] === 'object' || texture.kind.multisample) return defects[0];
  const mipmapped = usesMipmaps(sampling);
  if (texture.target === 'TEXTURE_RECTANGLE' && sampling !== texture.settings && (mipmapped || repeats(sampling)))
    return situation('sampler.rectangle', 'its sampler object repeats or has a mipmap filter');
  if (mipmapped) defects.push(mipmapDefect(texture, base));
  const clamped =
    sampling.name('TEXTURE_WRAP_S') === 'CLAMP_TO_EDGE' && sampling.name('TEXTURE_WRAP_T') === 'CLAMP_TO_EDGE';
  const limited = (mipmapped || !clamped) && npotLimited(context, base.size);
  if (limited)
    defects.push(
      limited === 'open'
        ? limited
        : situation('complete.npot', 'a size that is not a power of two repeats or has mipmaps'),
    );
  const reduction = sampling.name('TEXTURE_REDUCTION_MODE_ARB');
  if (reduction === 'MIN' || reduction === 'MAX') defects.push(reductionDefect(context, base));
  else if (usesLinear(sampling)) defects.push(filterDefect(context, texture, sampling, base));
  return worst(defects);
}

/** What makes a complete texture easy to mistake for an incomplete one, if anything. */
export function nearDefect(texture: Texture, sampling: Settings, base: Image): Situation | undefined {
  if (texture.baseLevel > texture.maxLevel)
    return situation('complete.base-above-max', 'the base level is above the max level, with no mipmap filter');
  const last = texture.kind.mipmapped && usesMipmaps(sampling) ? texture.lastLevel : texture.baseLevel;
  for (let level = texture.baseLevel; level <= last; level++) {
    if (texture.faces.some((face) => texture.image(face, level)?.internalformat !== base.internalformat)) {
      return situation('complete.chain-mismatch', 'sized and unsized images share one effective format');
    }
  }
  return undefined;
}
