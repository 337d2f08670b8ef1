// What the sweeps of stages and units share.
import type { Step } from '../../gl/calls.js';
import type { ProbeRequest, ProgramSampler, SamplerKind } from '../../gl/lookups.js';
import type { Profile } from '../../gl/profiles.js';
import { STAGES } from '../../gl/stages.js';
import type { Stage } from '../../gl/stages.js';
import { TARGETS } from '../../gl/targets.js';
import type { TargetName } from '../../gl/targets.js';
import { BIND, FRAMEBUFFER, attach, clearTo } from '../attachments/scenes.js';
import { MODERN_NATIVE, onlyOn } from '../framework/profile-sets.js';
import { COMPARING, DEPTH16, MIPMAPPED, NEAREST } from '../framework/steps.js';
import {
  MULTISAMPLE,
  MULTISAMPLE_ARRAY,
  PLAIN,
  RGBA,
  T2D,
  chain,
  dataFor,
  encoding,
  gl,
  texture,
} from '../framework/steps.js';
import type { Encoding, Settings } from '../framework/steps.js';
import { sizeFor } from '../mipmaps/scenes.js';
import { BUFFER } from '../buffer-textures/steps.js';

export const LATER_STAGES = ['tess-control', 'tess-evaluation', 'geometry', 'compute'] as const;

const ENCODINGS: Record<SamplerKind, Encoding> = {
  float: RGBA,
  int: encoding('RGBA8I', 'RGBA_INTEGER', 'BYTE'),
  uint: encoding('RGBA16UI', 'RGBA_INTEGER', 'UNSIGNED_SHORT'),
  shadow: DEPTH16,
};

export function stagesOn(profile: Profile): Stage[] {
  return ['fragment', 'vertex', ...onlyOn(MODERN_NATIVE, profile, ...LATER_STAGES)];
}

/** These rules, and that of the stage if it has one. */
export function rulesIn(stage: Stage, ...rules: string[]): string[] {
  const { requirement } = STAGES[stage];
  return requirement ? [...rules, requirement] : rules;
}

/** A lookup that can reach every level from this stage. */
export function levelled(stage: Stage, target: TargetName = T2D): ProbeRequest {
  if (stage === 'fragment') return {};
  return TARGETS[target].mipmapped ? { stage, function: 'textureLod' } : { stage };
}

/** The plainest function that reads a target. */
export function plainFunction(target: TargetName): ProgramSampler['function'] {
  return TARGETS[target].multisample || TARGETS[target].buffer ? 'texelFetch' : undefined;
}

/** No two extents of a volume are alike. */
export function halvingSize(target: TargetName, width = 8): number[] {
  return sizeFor(target, [width, Math.ceil(width / 2), Math.ceil(width / 4)]);
}

/** Attaches a multisample texture for as long as it takes to give each layer a colour. */
function clearLayers(target: TargetName, label: string, seed: number): Step[] {
  const layers = target === MULTISAMPLE_ARRAY ? [0, 1] : [0];
  const color = (layer: number): number[] =>
    dataFor(RGBA, [1, 1], { seed: seed + layer }).values.map((byte) => Number(byte) / 255);
  return [
    BIND,
    ...layers.flatMap((layer) => [attach(target, { label, layer }), clearTo(color(layer))]),
    gl.bindFramebuffer(FRAMEBUFFER, null),
  ];
}

export interface Scene {
  sampler?: SamplerKind;
  label?: string;
  seed?: number;
  settings?: Settings;
  as?: Encoding;
  size?: readonly number[];
  levels?: number;
}

/** A cube map whose lookups near an edge show whether it is seamless. */
export const SMOOTH_CUBE: Scene = {
  size: [4, 4],
  levels: 1,
  settings: { ...PLAIN, MIN_FILTER: 'LINEAR', MAG_FILTER: 'LINEAR' },
};

/** Binds a texture of any target to the active unit, and fills every level with a pattern that needs no blending. */
export function filled(target: TargetName, scene: Scene = {}): Step[] {
  const { sampler = 'float', label = 'texture', seed = 1, settings, as = ENCODINGS[sampler] } = scene;
  const { mipmapped, multisample, buffer } = TARGETS[target];
  const bind = gl.bindTexture(target, label);
  if (buffer) {
    const data = [gl.bindBuffer(BUFFER, label), gl.bufferData(BUFFER, dataFor(as, [8, 1], { seed }))];
    return [bind, ...data, gl.texBuffer(BUFFER, as === RGBA ? 'RGBA8' : as.internalformat, label)];
  }
  if (multisample) {
    const storage =
      target === MULTISAMPLE
        ? gl.texStorage2DMultisample(target, 1, 'RGBA8', 4, 2, 1)
        : gl.texStorage3DMultisample(target, 1, 'RGBA8', 4, 3, 2, 1);
    return [bind, storage, ...clearLayers(target, label, seed)];
  }
  const { size = halvingSize(target), levels = mipmapped ? undefined : 1 } = scene;
  const filters = levels === 1 ? NEAREST : MIPMAPPED;
  return [
    ...texture(target, { ...filters, ...(sampler === 'shadow' && COMPARING), ...settings }, label),
    ...chain(target, as, size, { seed, levels }),
  ];
}

/** Looks before the first change and after each, so that a driver has only that one call to tell it. */
export function oneByOne(changes: readonly Step[], looks: readonly Step[]): Step[] {
  return [...looks, ...changes.flatMap((change) => [change, ...looks])];
}
