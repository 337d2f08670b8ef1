// The originals and views that these cases share.
import type { Label, Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { TARGETS } from '../../gl/targets.js';
import { viewTargets } from '../../model/calls/views.js';
import type { Context } from '../../model/context.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import { levelSize } from '../../model/state/targets.js';
import type { StorageRange } from '../../model/state/texture.js';
import { encodingOf } from '../copies/scenes.js';
import { patch } from '../framework/patches.js';
import { cross } from '../framework/rows.js';
import type { Rows } from '../framework/rows.js';
import { levelCount, scanLevels, storageTargets, unfiltered } from '../framework/slices.js';
import type { ImageBinding } from '../framework/slices.js';
import { ARRAY_1D, ARRAY_2D, CUBE, CUBE_ARRAY, RECTANGLE, T1D, T2D, T3D } from '../framework/steps.js';
import { gl, imageTargets, sampleWith, storage } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';

export const ORIGINAL = 'original';
export const VIEW = 'view';

/** A texture with immutable storage, as the calls that are given it see it. */
export interface Site {
  label: string;
  target: ImageBinding;
  format: EnumName;
  /** Of its level 0. */
  size: readonly number[];
  levels: number;
}

/** Whatever can become a cube is square. */
const SIZES: Record<ImageBinding, readonly number[]> = {
  [T1D]: [12],
  [ARRAY_1D]: [12, 6],
  [T2D]: [12, 8],
  [RECTANGLE]: [5, 3],
  [T3D]: [8, 4, 8],
  [CUBE]: [8, 8],
  [ARRAY_2D]: [8, 8, 8],
  [CUBE_ARRAY]: [8, 8, 12],
};

export function originalOf(target: ImageBinding, format: EnumName = 'RGBA8', size = SIZES[target]): Site {
  return { label: ORIGINAL, target, format, size, levels: levelCount(target, size) };
}

/** A cube map has six, and a 3D texture one. */
export function layersOf({ target, size }: Site): number {
  const { layerAxis, faces } = TARGETS[target];
  return layerAxis ? size[layerAxis]! : (faces?.length ?? 1);
}

/** Each original target with each target that a view of it may have. */
export function targetPairs(profile: Profile): Rows<{ from: ImageBinding; to: ImageBinding }> {
  // An array comes first, since it has both levels and layers to get wrong.
  const targets = [...new Set<ImageBinding>([ARRAY_2D, ...storageTargets(profile)])];
  return cross({ from: targets, to: targets }).filter(({ from, to }) => viewTargets(from).includes(to));
}

/** As much of a texture as a view on this target can take. */
export function mostOf(site: Site, to: ImageBinding): StorageRange {
  const all = layersOf(site);
  const layers = to === CUBE ? 6 : to === CUBE_ARRAY ? all - (all % 6) : TARGETS[to].layerAxis ? all : 1;
  return { minLevel: 0, levels: site.levels, minLayer: 0, layers };
}

/** Levels and layers that leave some out at both ends, where there are enough. */
export function partOf(site: Site, to: ImageBinding): StorageRange {
  const all = layersOf(site);
  const layers = TARGETS[to].cube ? 6 : TARGETS[to].layerAxis ? Math.min(3, all) : 1;
  const minLevel = Number(site.levels > 1);
  return { minLevel, levels: Math.max(1, site.levels - 2), minLayer: Math.ceil((all - layers) / 2), layers };
}

/** What a view of this range sees. The range lies within the texture. */
export function viewOf(
  site: Site,
  target: ImageBinding,
  range: StorageRange,
  format = site.format,
  label = VIEW,
): Site {
  const { filteredAxes, layerAxis } = TARGETS[target];
  const extents = levelSize(site.target, site.size, range.minLevel).slice(0, filteredAxes);
  return { label, target, format, size: layerAxis ? [...extents, range.layers] : extents, levels: range.levels };
}

export const FIRST_IMAGE: StorageRange = { minLevel: 0, levels: 1, minLayer: 0, layers: 1 };

/** glTextureView, under the name that the context has for it. */
export function viewCall(
  context: Context,
  label: Label,
  target: Enum,
  original: Label,
  format: Enum,
  range: Partial<StorageRange> = {},
): Step {
  const { minLevel, levels, minLayer, layers } = { ...FIRST_IMAGE, ...range };
  const onlyExt = context.has('EXT_texture_view') && !context.has('OES_texture_view');
  const call = context.desktop ? gl.textureView : onlyExt ? gl.textureViewEXT : gl.textureViewOES;
  return call(label, target, original, format, minLevel, levels, minLayer, layers);
}

/** Generates a name and makes it a view, which is left unbound. */
export function newView(context: Context, view: Site, of: Site, range: StorageRange): Step[] {
  return [gl.genTexture(view.label), viewCall(context, view.label, view.target, of.label, view.format, range)];
}

/** The same, and binds it under filters that give single texels. */
export function boundView(context: Context, view: Site, of: Site, range: StorageRange): Step[] {
  return [...newView(context, view, of, range), ...unfiltered(view.target, view.label)];
}

export function bind({ target, label }: Site): Step {
  return gl.bindTexture(target, label);
}

export function uploadOf(format: EnumName): Encoding {
  return encodingOf(FORMATS.get(format)!);
}

export function allocated(site: Site): Step[] {
  return [...unfiltered(site.target, site.label), storage(site.target, site.format, site.size, site.levels)];
}

export function everyLevel({ levels }: Site): number[] {
  return Array.from({ length: levels }, (_, level) => level);
}

/** Makes an original, with a pattern of its own in every image. */
export function filledSite(site: Site, seed = 1): Step[] {
  const { target, format, size } = site;
  return [
    ...allocated(site),
    ...everyLevel(site).flatMap((level) =>
      imageTargets(target).map((face, i) =>
        patch(face, uploadOf(format), [], levelSize(target, size, level), { level, seed: seed + 6 * level + i }),
      ),
    ),
  ];
}

/** Samples all of a texture that is bound on this unit, or else on the active one. */
export function scan({ target, size, levels }: Site, unit?: number): Step[] {
  return scanLevels(target, size, levels).map((step) =>
    step.call === 'sample' && unit !== undefined ? sampleWith(target, step.args[1], { unit }) : step,
  );
}

export const RANGE_PNAMES = [
  'TEXTURE_VIEW_MIN_LEVEL',
  'TEXTURE_VIEW_NUM_LEVELS',
  'TEXTURE_VIEW_MIN_LAYER',
  'TEXTURE_VIEW_NUM_LAYERS',
] as const;

export const STORAGE_PNAMES = [...RANGE_PNAMES, 'TEXTURE_IMMUTABLE_FORMAT', 'TEXTURE_IMMUTABLE_LEVELS'] as const;

export function storageQueries(target: EnumName): Step[] {
  return STORAGE_PNAMES.map((pname) => gl.getTexParameter(target, pname));
}
