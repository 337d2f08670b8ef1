// The same setting or query through each kind of call, on a bound texture, a named one or a sampler object.
import { CALLS } from '../../gl/calls.js';
import type { Label, Step } from '../../gl/calls.js';
import { enumValue } from '../../gl/enums.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import { PARAMETERS } from '../../gl/parameters.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import type { Suffix } from '../../gl/rows/parameters.js';
import { parameterIn } from '../../model/calls/parameters.js';
import type { Context } from '../../model/context.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, NATIVES, onlyOn } from '../framework/profile-sets.js';
import { T2D, gl, pairsOf, texture } from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';

export type HolderKind = 'bound' | 'named' | 'sampler';
export type Setter = Exclude<Suffix, ''>;
export type Getter = Exclude<Suffix, 'i' | 'f'>;

const STEMS = { bound: 'Tex', named: 'Texture', sampler: 'Sampler' };

export function holdersOn(profile: Profile): HolderKind[] {
  return ['bound', ...onlyOn(DESKTOP_GL, profile, 'named'), ...onlyOn(MODERN, profile, 'sampler')];
}

export function vectorsOn(profile: Profile): (Setter & Getter)[] {
  return [...onlyOn(NATIVES, profile, 'iv', 'fv'), ...onlyOn(MODERN_NATIVE, profile, 'Iiv', 'Iuiv')];
}

export function settersOn(profile: Profile): Setter[] {
  return ['i', 'f', ...vectorsOn(profile)];
}

/** WebGL's one getter has no suffix, and its ids no `getter`. */
export function gettersOn(profile: Profile): (Getter | undefined)[] {
  return isWebgl(profile) ? [undefined] : vectorsOn(profile);
}

/** Whether the pname is one that this kind of object could have. */
export function belongsTo(kind: HolderKind, pname: string): boolean {
  return kind !== 'sampler' || PARAMETERS.get(pname)?.samplerState === true;
}

export class Holder {
  constructor(
    readonly kind: HolderKind,
    readonly target: Enum = T2D,
    readonly label: Label = kind === 'sampler' ? 'sampler' : 'texture',
  ) {}

  /** Makes the object. A named texture is left unbound, with another in its place. */
  made(): Step[] {
    if (this.kind === 'sampler') return [gl.bindSampler(0, this.label)];
    if (this.kind === 'bound') return [gl.bindTexture(this.target, this.label)];
    return [gl.createTextures(this.target, this.label), gl.bindTexture(this.target, 'other')];
  }

  set(setter: Setter, pname: Enum, ...values: Enum[]): Step {
    const given = setter === 'i' ? values[0] : setter === 'f' ? enumValue(values[0]!) : values;
    return this.step(`${STEMS[this.kind].toLowerCase()}Parameter${setter}`, pname, given);
  }

  /** Each of these settings that the object and the context have. */
  setAll(context: Context, settings: Settings): Step[] {
    return pairsOf(settings)
      .filter(([pname]) => this.has(context, pname))
      .map(([pname, value]) => this.set(Number.isInteger(enumValue(value)) ? 'i' : 'f', pname, value));
  }

  get(pname: Enum, getter: Getter = ''): Step {
    return this.step(`get${STEMS[this.kind]}Parameter${getter}`, pname);
  }

  has(context: Context, pname: EnumName): boolean {
    const parameter = parameterIn(context, pname);
    if (!parameter || !belongsTo(this.kind, pname)) return false;
    return !(parameter.samplerState && String(this.target).includes('MULTISAMPLE'));
  }

  private step(call: string, ...rest: unknown[]): Step {
    return { call, args: [this.kind === 'bound' ? this.target : this.label, ...rest] } as unknown as Step;
  }
}

/** Leaves out the calls that an earlier version of the profile lacks. */
export function available(context: Context, steps: readonly Step[]): Step[] {
  return steps.filter(({ call }) => context.supports(CALLS[call].availability));
}

export const SAMPLING_HOLDERS = ['bound', 'sampler'] as const;

/** Binds a texture, and gives these settings to it or to a sampler object over it. */
export function sampledBy(
  context: Context,
  kind: 'bound' | 'sampler',
  target: EnumName,
  settings: Settings,
): [Holder, Step[]] {
  const holder = new Holder(kind, target);
  const steps = [...texture(target, {}, 'texture'), ...(kind === 'sampler' ? holder.made() : [])];
  return [holder, [...steps, ...holder.setAll(context, settings)]];
}
