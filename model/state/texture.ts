import { WRAPS } from '../../gl/parameters.js';
import { TARGETS } from '../../gl/targets.js';
import type { TargetName, TextureTarget } from '../../gl/targets.js';
import { clamp } from '../bounds.js';
import type { BufferRange } from './buffer-range.js';
import { moved } from './contents.js';
import type { Box, Contents } from './contents.js';
import { Image } from './image.js';
import type { ImageFormat } from './image.js';
import { Settings } from './settings.js';
import { ImageStorage } from './storage.js';
import { levelsBelow } from './targets.js';

/** Some levels and layers of a storage. Each cube face counts as a layer. */
export interface StorageRange {
  minLevel: number;
  levels: number;
  minLayer: number;
  layers: number;
}

/** The part of a storage that a view sees, and the format in which it sees it. */
export interface ViewRange extends StorageRange {
  format: ImageFormat;
}

const ONE_FACE = [0];

export class Texture {
  readonly kind: TextureTarget;
  readonly faces: readonly number[];
  readonly settings = new Settings();
  /** 0 while the texture is mutable. A view has the count of its whole storage here, and its own in `range`. */
  immutableLevels = 0;
  /** It has lost its name, and lives on only where it is attached. */
  deleted = false;
  /** A buffer texture has this in place of images. */
  bufferRange: BufferRange | undefined;
  /** The images that a view has been asked for since its storage last changed. */
  private seen: Map<string, Image | undefined> | undefined;
  private seenRevision = 0;

  constructor(
    readonly target: TargetName,
    readonly label: string | null,
    readonly storage: ImageStorage = new ImageStorage(TARGETS[target]),
    /** Counted from the start of the storage. A texture that is no view sees all of it. */
    readonly view?: ViewRange,
  ) {
    this.kind = TARGETS[target];
    this.faces = this.kind.faces?.map((_, face) => face) ?? ONE_FACE;
    if (target !== 'TEXTURE_RECTANGLE') return;
    this.settings.set('TEXTURE_MIN_FILTER', 'LINEAR');
    for (const pname of WRAPS) this.settings.set(pname, 'CLAMP_TO_EDGE');
  }

  /** A view of this texture. The range counts from this texture's own first level and layer, and lies within it. */
  viewAs(target: TargetName, label: string, range: ViewRange): Texture {
    const { levels, layers, format } = range;
    const minLevel = range.minLevel + (this.view?.minLevel ?? 0);
    const minLayer = range.minLayer + (this.view?.minLayer ?? 0);
    const view = new Texture(target, label, this.storage, { minLevel, levels, minLayer, layers, format });
    view.immutableLevels = this.immutableLevels;
    return view;
  }

  /** What the TEXTURE_VIEW queries give: all 0 while the texture is mutable. */
  get range(): StorageRange {
    if (this.view) return this.view;
    const { layerAxis } = this.kind;
    const layers = (layerAxis && this.image(0, 0)?.size[layerAxis]) ?? this.faces.length;
    return { minLevel: 0, levels: this.immutableLevels, minLayer: 0, layers: this.immutableLevels && layers };
  }

  /** The last level of an immutable texture. */
  private get topLevel(): number {
    return (this.view?.levels ?? this.immutableLevels) - 1;
  }

  get imagesUnknown(): boolean {
    return this.storage.unknown;
  }

  set imagesUnknown(unknown: boolean) {
    this.storage.unknown = unknown;
  }

  /** `face` is 0 for all but a cube map. A cube map array has its faces along z. */
  image(face: number, level: number): Image | undefined {
    if (!this.view) return this.storage.image(face, level);
    return this.throughView(this.view, level, face, this.kind.layerAxis && this.view.layers);
  }

  /** A whole level as one image, in which a cube map's faces lie along z. Those must all exist and be alike. */
  level(level: number): Image | undefined {
    if (!this.view) return this.storage.level(level);
    return this.kind.faces ? this.throughView(this.view, level, 0, this.faces.length) : this.image(0, level);
  }

  /** Gives a level a new image. A view's sizes and format are fixed, so there it only replaces the contents. */
  define(face: number, level: number, image: Image): void {
    if (this.view) this.write(level, moved(image.box, 0, 0, face), image);
    else this.storage.define(face, level, image);
  }

  /** Overwrites a box of a level, where z is the face of a cube map. Contents in another format are reinterpreted. */
  write(level: number, box: Box, contents: Contents): void {
    const place = this.inStorage(level, box);
    this.storage.write(place.level, place.box, contents);
  }

  /** Where a box of one of its levels lies in the storage. */
  inStorage(level: number, box: Box): { level: number; box: Box } {
    if (!this.view) return { level, box };
    const [y, z] = this.offsetOfLayer(this.view.minLayer);
    return { level: level + this.view.minLevel, box: moved(box, 0, y, z) };
  }

  /** Layers lie along the first axis that is not filtered. */
  private offsetOfLayer(layer: number): [y: number, z: number] {
    return this.kind.filteredAxes === 1 ? [layer, 0] : [0, layer];
  }

  /** Without a count of `layers`, the image is one layer and has no axis for them. */
  private throughView(view: ViewRange, level: number, layer: number, layers: number | undefined): Image | undefined {
    if (level < 0 || level >= view.levels) return undefined;
    if (!this.seen || this.seenRevision !== this.storage.revision) this.seen = new Map();
    this.seenRevision = this.storage.revision;
    const key = `${level} ${layer} ${layers}`;
    if (this.seen.has(key)) return this.seen.get(key);
    const whole = this.storage.level(view.minLevel + level);
    const size = [...(whole?.size.slice(0, this.kind.filteredAxes) ?? []), ...(layers ? [layers] : [])];
    const image = whole && new Image(view.format, size, whole.from(0, ...this.offsetOfLayer(view.minLayer + layer)));
    this.seen.set(key, image);
    return image;
  }

  get baseLevel(): number {
    const given = this.settings.number('TEXTURE_BASE_LEVEL');
    return this.immutableLevels ? Math.min(given, this.topLevel) : given;
  }

  /** The specs clamp the base level to the storage's count of levels, which may leave it beyond a view's. */
  get baseBeyondView(): boolean {
    return (
      this.view !== undefined &&
      Math.min(this.settings.number('TEXTURE_BASE_LEVEL'), this.immutableLevels - 1) > this.topLevel
    );
  }

  get maxLevel(): number {
    const given = this.settings.number('TEXTURE_MAX_LEVEL');
    return this.immutableLevels ? clamp(given, this.baseLevel, this.topLevel) : given;
  }

  get baseImage(): Image | undefined {
    return this.image(0, this.baseLevel);
  }

  /** The last level that a mipmap filter can reach: q in the specs. */
  get lastLevel(): number {
    return Math.min(this.baseLevel + levelsBelow(this.target, this.baseImage?.size ?? []), this.maxLevel);
  }
}
