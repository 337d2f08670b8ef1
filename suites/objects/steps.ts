// What the cases on objects share.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { TARGETS, isTargetName } from '../../gl/targets.js';
import type { TextureTarget } from '../../gl/targets.js';
import type { Profile } from '../../gl/profiles.js';
import type { Context } from '../../model/context.js';
import { canBind } from '../../model/state/targets.js';
import { coreContext } from '../framework/profile-sets.js';
import { PLAIN, RGBA, activeUnit, chain, gl, pairsOf, texture } from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';
import { BINDINGS, FIRST_BINDINGS } from '../framework/targets.js';

export const SAMPLER_BINDING = gl.getParameter('SAMPLER_BINDING');

export function kindOf(target: EnumName): TextureTarget {
  if (!isTargetName(target)) throw new Error(`${target} is not a texture target`);
  return TARGETS[target];
}

export function unitCount(context: Context): number {
  return context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS');
}

export function targetsOn(profile: Profile): EnumName[] {
  return BINDINGS.filter((target) => canBind(coreContext(profile), target));
}

/** For cases that run through every target. */
export function everyTarget(context: Context): EnumName[] {
  return FIRST_BINDINGS.filter((target) => canBind(context, target));
}

export function lacking(context: Context, target: EnumName): string | undefined {
  return canBind(context, target) ? undefined : kindOf(target).availability.name;
}

export function onUnit(unit: number, ...steps: Step[]): Step[] {
  return [activeUnit(unit), ...steps];
}

export function bindingOf(target: EnumName): Step {
  return gl.getParameter(kindOf(target).bindingQuery);
}

/** Asks each of these units the same. */
export function askUnits(units: readonly number[], ...queries: Step[]): Step[] {
  return units.flatMap((unit) => onUnit(unit, ...queries));
}

export function sampler(label: string, settings: Settings): Step[] {
  return pairsOf(settings).map(([pname, value]) => gl.samplerParameteri(label, pname, value));
}

export function isFiltered(target: EnumName): boolean {
  return !kindOf(target).multisample && !kindOf(target).buffer;
}

/** No two extents are equal, unless the target needs that. */
export function smallSize(target: EnumName): number[] {
  const { cube, dimensions } = kindOf(target);
  return (cube ? [4, 4, 6] : [8, 4, 2]).slice(0, dimensions);
}

/** Binds a new texture, with one image of its own if the target can be filtered. */
export function withOneImage(target: EnumName, label: string, seed: number): Step[] {
  if (!isFiltered(target)) return [gl.bindTexture(target, label)];
  return [...texture(target, PLAIN, label), ...chain(target, RGBA, smallSize(target), { seed, levels: 1 })];
}

export function lookAt(target: EnumName, ...units: number[]): Step[] {
  return isFiltered(target) ? units.map((unit) => gl.sample(target, { unit })) : [];
}
