import type { Arguments, CallName, Value } from '../../gl/calls.js';
import type { Spelling } from '../../gl/enums.js';
import type { PixelStore } from '../../gl/parameters.js';
import { isTargetName } from '../../gl/targets.js';
import type { Context } from '../context.js';
import type { TexelAnswer } from '../sampling/lookup.js';
import type { Written } from '../calls/packing.js';
import type { Validation } from '../calls/validation.js';
import { canBind } from './targets.js';
import type { SampledTexture } from '../sampling/texel-source.js';
import type { Framebuffer, Rectangle } from './framebuffer.js';
import type { Multisampling } from './multisampling.js';
import { Settings } from './settings.js';
import { Texture } from './texture.js';
import { INITIAL_PIXEL_STORE } from '../formats/unpack.js';

const SEAMLESS = 'TEXTURE_CUBE_MAP_SEAMLESS';

export interface PixelBuffer {
  size: number;
  memory: () => DataView;
}

/** What a proxy keeps of a request. One that it refused leaves sizes of 0 and no format. */
export interface ProxyImage {
  size: readonly number[];
  internalformat?: Spelling;
  multisampling?: Multisampling;
}

/** What the specs allow for one step, and what follows if the implementation carries it out. */
export interface Prediction {
  validation: Validation;
  /** The allowed answers to a query. */
  values?: readonly Value[];
  /** How far each number of the answer may be from those. */
  within?: number;
  /** The least allowed answer to a query. */
  atLeast?: number;
  texels?: TexelAnswer;
  /** Where the call packs those texels. Null if it must write nothing. */
  written?: Written | null;
  /** So many bytes may change even though the call is rejected. */
  mayWrite?: number;
  /** The image must be attachable to a framebuffer. */
  attachable?: boolean;
  /** The names of the exceptions that may replace the error. */
  throws?: readonly string[];
  /** The call must throw one of them. */
  mustThrow?: boolean;
  /** The call does the valid part of its work even though it is rejected. */
  despiteError?: boolean;
  /**
   * Applies the step. If it was one to reject, whatever it could have changed becomes unknown. A query's answer, if one
   * was seen, may settle what the specs leave to the implementation.
   */
  apply?: (answer?: Value) => void;
}

/** The rule of each of some calls. */
export type Rules<Calls extends CallName> = { [C in Calls]: (state: State, args: Arguments<C>) => Prediction };

/** The GL state that textures depend on. */
export class State {
  unit = 0;
  /** Replaced, never changed, since an image keeps the one that it was uploaded with. */
  unpack: Readonly<PixelStore> = INITIAL_PIXEL_STORE;
  pack: Readonly<PixelStore> = INITIAL_PIXEL_STORE;
  unpackBuffer: PixelBuffer | undefined;
  packBuffer: PixelBuffer | undefined;
  /** Bound to TEXTURE_BUFFER, which has no bearing on any texture. */
  textureBuffer: PixelBuffer | undefined;
  /** Undefined while the executor's own surface is bound. */
  drawFramebuffer: Framebuffer | undefined;
  readFramebuffer: Framebuffer | undefined;
  readonly framebuffers = new Map<string, Framebuffer>();
  readonly enabled = new Set<string>();
  /** Unknown until a case sets it. */
  scissor: Rectangle | undefined;
  /** The implementation accepted a call after which the model cannot say what is bound or how data is read. */
  lost = false;
  readonly textures = new Map<string, Texture>();
  /** Names that were generated, and have no texture yet. */
  readonly reservedTextures = new Set<string>();
  readonly renderbuffers = new Map<string, Texture>();
  renderbuffer: Texture | undefined;
  readonly samplers = new Map<string, Settings>();
  /** Names that were generated, and have not been used. */
  readonly reservedSamplers = new Set<string>();
  readonly buffers = new Map<string, PixelBuffer>();
  readonly boundSamplers = new Map<number, Settings>();
  readonly proxies = new Map<string, ProxyImage | undefined>();
  /** The greatest counts that the implementation has given, by target and internal format. */
  readonly mostSamples = new Map<string, number>();
  /** The words that a case has set. */
  readonly sampleMask = new Map<number, number>();
  private readonly bindings = new Map<string, Map<number, Texture>>();
  private readonly defaults = new Map<string, Texture>();

  constructor(public context: Context) {}

  /** Texture 0 is a texture like any other natively, and none at all in WebGL. */
  bound(target: string, unit: number = this.unit): Texture | undefined {
    const named = this.bindings.get(target)?.get(unit);
    if (named || this.context.webgl || !isTargetName(target) || !canBind(this.context, target)) return named;
    if (!this.defaults.has(target)) this.defaults.set(target, new Texture(target, null));
    return this.defaults.get(target);
  }

  /** In WebGL a call then lacks a texture, whatever target it names. */
  get nothingBound(): boolean {
    return this.context.webgl && ![...this.bindings.values()].some((units) => units.has(this.unit));
  }

  bind(target: string, texture: Texture | undefined, unit: number = this.unit): void {
    const units = this.bindings.get(target) ?? new Map<number, Texture>();
    this.bindings.set(target, units);
    if (texture) units.set(unit, texture);
    else units.delete(unit);
  }

  deleteTexture(label: string): void {
    const texture = this.textures.get(label);
    this.textures.delete(label);
    this.reservedTextures.delete(label);
    if (texture) {
      texture.deleted = true;
      this.drawFramebuffer?.detach(texture);
      this.readFramebuffer?.detach(texture);
    }
    const units = texture && this.bindings.get(texture.target);
    for (const [unit, bound] of units ?? []) if (bound === texture) units?.delete(unit);
  }

  sampler(label: string): Settings {
    if (!this.samplers.has(label)) this.samplers.set(label, new Settings());
    return this.samplers.get(label)!;
  }

  sampledTexture(target: string, unit: number = this.unit): SampledTexture {
    const { context } = this;
    if (!isTargetName(target)) throw new Error(`${target} is not a texture target`);
    const texture = this.bound(target, unit) ?? new Texture(target, null);
    const sampling = this.boundSamplers.get(unit) ?? texture.settings;
    const seamless = context.es3 || this.enabled.has(SEAMLESS) || sampling.number(SEAMLESS) === 1;
    return { context, texture, sampling, seamless };
  }
}
