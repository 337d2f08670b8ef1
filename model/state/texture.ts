import { clamp } from '../bounds.js';
import type { Image } from './image.js';
import { PARAMETERS } from '../calls/parameters.js';
import { levelsBelow } from './targets.js';

type Setting = string | number | readonly number[];

/** The parameters of a texture or a sampler object. */
export class Settings {
  private readonly changed = new Map<string, Setting | null>();
  /** Which call last set the border colour. It must suit the format. */
  borderKind: 'float' | 'int' | 'uint' | 'initial' = 'initial';

  /** Undefined once the implementation has taken a value that the model does not know. */
  get(pname: string): Setting | undefined {
    const changed = this.changed.get(pname);
    return changed === null ? undefined : (changed ?? PARAMETERS.get(pname)?.initial);
  }

  set(pname: string, value: Setting | undefined): void {
    this.changed.set(pname, value ?? null);
  }

  name(pname: string): string {
    return String(this.get(pname));
  }

  number(pname: string): number {
    return Number(this.get(pname));
  }

  get known(): boolean {
    for (const value of this.changed.values()) if (value === null) return false;
    return true;
  }
}

export class Texture {
  readonly settings = new Settings();
  /** 0 while the texture is mutable. */
  immutableLevels = 0;
  /** The implementation took an upload that the model cannot follow, so nothing is known of its images. */
  imagesUnknown = false;
  private readonly images = new Map<number, Image>();

  constructor(
    readonly target: string,
    readonly label: string | null,
  ) {
    if (target !== 'TEXTURE_RECTANGLE') return;
    this.settings.set('TEXTURE_MIN_FILTER', 'LINEAR');
    for (const axis of 'STR') this.settings.set(`TEXTURE_WRAP_${axis}`, 'CLAMP_TO_EDGE');
  }

  get faces(): number[] {
    return this.target === 'TEXTURE_CUBE_MAP' ? [0, 1, 2, 3, 4, 5] : [0];
  }

  image(face: number, level: number): Image | undefined {
    return this.images.get(level * 6 + face);
  }

  define(face: number, level: number, image: Image): void {
    this.images.set(level * 6 + face, image);
  }

  discardImages(): void {
    this.images.clear();
  }

  get baseLevel(): number {
    const given = this.settings.number('TEXTURE_BASE_LEVEL');
    return this.immutableLevels ? Math.min(given, this.immutableLevels - 1) : given;
  }

  get maxLevel(): number {
    const given = this.settings.number('TEXTURE_MAX_LEVEL');
    return this.immutableLevels ? clamp(given, this.baseLevel, this.immutableLevels - 1) : given;
  }

  get baseImage(): Image | undefined {
    return this.image(0, this.baseLevel);
  }

  /** The last level that a mipmap filter can reach: q in the specs. */
  get lastLevel(): number {
    return Math.min(this.baseLevel + levelsBelow(this.target, this.baseImage?.size ?? []), this.maxLevel);
  }
}
