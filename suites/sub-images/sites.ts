// The kinds of image that a sub-image can go into.
import type { Step } from '../../gl/calls.js';
import type { Profile } from '../../gl/profiles.js';
import { TARGETS } from '../../gl/targets.js';
import type { Context } from '../../model/context.js';
import { levelSize } from '../../model/state/targets.js';
import { AS_WRITTEN, boundAndNamed } from '../framework/call-forms.js';
import type { CallForms } from '../framework/call-forms.js';
import { namedPatch, patch } from '../framework/patches.js';
import { DESKTOP_GL, isEs2, onlyOn } from '../framework/profile-sets.js';
import { levelCount, scanLevel, storageTargets, unfiltered } from '../framework/slices.js';
import type { ImageBinding } from '../framework/slices.js';
import type { Labelled } from '../framework/spelling.js';
import { CUBE, T2D, atLevel, chain, look } from '../framework/steps.js';
import type { Encoding, UploadOptions } from '../framework/steps.js';

type Extents = readonly number[];

/** Powers of two, so that every profile has their levels, and unlike one another where they may be. */
const SIZES: Record<ImageBinding, Extents> = {
  TEXTURE_2D: [16, 8],
  TEXTURE_CUBE_MAP: [8, 8],
  TEXTURE_3D: [16, 8, 4],
  TEXTURE_2D_ARRAY: [16, 8, 4],
  TEXTURE_CUBE_MAP_ARRAY: [8, 8, 12],
  TEXTURE_1D: [16],
  TEXTURE_1D_ARRAY: [16, 8],
  TEXTURE_RECTANGLE: [16, 8],
};

const FACE = 'TEXTURE_CUBE_MAP_NEGATIVE_Y';

/** A texture, and the call that reaches it. */
export class Site implements Labelled {
  readonly label: string;
  readonly size: Extents;
  readonly levels: number;

  /** With `allFaces`, the named call takes a cube map as six layers. */
  constructor(
    readonly binding: ImageBinding,
    readonly allFaces = false,
  ) {
    this.label = binding === CUBE && !allFaces ? FACE : binding;
    this.size = SIZES[binding];
    this.levels = levelCount(binding, this.size);
  }

  get dimensions(): number {
    return this.allFaces ? 3 : TARGETS[this.binding].dimensions;
  }

  get requirement(): string {
    return this.allFaces ? 'subimage.named.cube' : `subimage.${this.dimensions}d`;
  }

  /** The size of a level, as the call counts it. */
  extents(level = 0): number[] {
    return [...levelSize(this.binding, this.size, level), ...(this.allFaces ? [6] : [])];
  }

  /** Binds the texture and gives it every level. */
  filled(as: Encoding, options?: UploadOptions): Step[] {
    return [...unfiltered(this.binding), ...chain(this.binding, as, this.size, { levels: this.levels, ...options })];
  }

  /** Members of `offset` and `size` beyond the call's dimensions are ignored. */
  patch(as: Encoding, offset: Extents, size: Extents, options?: UploadOptions): Step {
    const own = size.slice(0, this.dimensions);
    if (this.allFaces) return namedPatch('texture', as, offset, own, options);
    return patch(this.binding === CUBE ? FACE : this.binding, as, offset, own, options);
  }

  /** Samples every texel of a level. */
  scan(context: Context, level = 0): Step[] {
    return context.es2 || this.binding === T2D || this.binding === CUBE
      ? look(this.binding, atLevel(level))
      : scanLevel(this.binding, this.size, level);
  }
}

export const PLAIN_SITE = new Site(T2D);

export function sitesOn(profile: Profile): Site[] {
  const bindings = isEs2(profile) ? ([T2D, CUBE] as const) : storageTargets(profile);
  return [...bindings.map((binding) => new Site(binding)), ...onlyOn(DESKTOP_GL, profile, new Site(CUBE, true))];
}

/** A cube map's face has only the bound call, and the whole cube only the named one. */
export function formsOfSite(profile: Profile, { target }: { target: Site }): CallForms {
  return target.binding === CUBE ? AS_WRITTEN : boundAndNamed(profile);
}

export function requirementsOfSite({ target }: { target: Site }): string[] {
  return [target.requirement];
}
