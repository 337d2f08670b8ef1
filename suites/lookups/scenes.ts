// The textures and probes that the sweeps of lookup functions share.
import type { Step } from '../../gl/calls.js';
import { LOOKUPS, extensionFor, functionOf, takesCoordinate, usesGradients } from '../../gl/lookups.js';
import type { LookupName, ProbeRequest, SamplerKind } from '../../gl/lookups.js';
import type { Profile } from '../../gl/profiles.js';
import { TARGETS } from '../../gl/targets.js';
import { nominalContext } from '../../model/context.js';
import type { Context } from '../../model/context.js';
import { missingForLookup } from '../../model/sampling/availability.js';
import { levelSize, levelsBelow } from '../../model/state/targets.js';
import { patch } from '../framework/patches.js';
import { isEs2, perProfile } from '../framework/profile-sets.js';
import { keysOf } from '../framework/rows.js';
import { COMPARING, DEPTH16, MIPMAPPED, NEAREST, RGBA, chain, encoding, gl } from '../framework/steps.js';
import { RGBA8, imageTargets, storage, texture } from '../framework/steps.js';
import type { Encoding, Settings } from '../framework/steps.js';

/** No two axes are alike, and each chain has four levels. */
const SIZES = {
  TEXTURE_2D: [12, 6],
  TEXTURE_CUBE_MAP: [8, 8],
  TEXTURE_3D: [6, 4, 10],
  TEXTURE_2D_ARRAY: [5, 12, 3],
  TEXTURE_1D: [12],
  TEXTURE_1D_ARRAY: [12, 3],
  TEXTURE_RECTANGLE: [12, 5],
  TEXTURE_CUBE_MAP_ARRAY: [8, 8, 18],
} as const;

export type Target = keyof typeof SIZES;
export const LOOKUP_TARGETS = keysOf(SIZES);

/** The other stages have sweeps of their own. */
export const TWO_STAGES = ['fragment', 'vertex'] as const;

const ENCODINGS: Record<SamplerKind, Encoding> = {
  float: RGBA8,
  int: encoding('RGBA32I', 'RGBA_INTEGER', 'INT'),
  uint: encoding('RGBA16UI', 'RGBA_INTEGER', 'UNSIGNED_SHORT'),
  shadow: DEPTH16,
};

/** A form of a function, as the axes of a sweep name it. */
export interface Form extends Pick<ProbeRequest, 'stage' | 'sampler'> {
  function: LookupName;
  target: Target;
}

/** The kind of sampler is left to follow the texture, so that a failing case can be tried with a plainer format. */
export function requestOf({ function: name, stage }: Form): ProbeRequest {
  return { function: name, stage };
}

const fullest = perProfile((profile) => {
  const extensions = profile === 'webgl1' ? ['EXT_shader_texture_lod'] : ['EXT_texture_shadow_lod'];
  return nominalContext(profile, extensions).enabling(extensions);
});

/** Whether a context of this profile can have the form. */
export function existsOn(profile: Profile): (form: Form) => boolean {
  return (form) => !missingForLookup(fullest(profile), form.target, form);
}

export function extensionsFor(form: Form, profile: Profile): string[] {
  const extension = extensionFor(isEs2(profile), TARGETS[form.target], form);
  return extension ? [extension] : [];
}

export function requirementsFor(form: Form): string[] {
  return [LOOKUPS[form.function].requirement ?? 'texparam.mag.nearest'];
}

export function sceneSize({ es2 }: Context, target: Target): readonly number[] {
  return es2 && target === 'TEXTURE_2D' ? [8, 4] : SIZES[target];
}

export interface SceneOptions {
  settings?: Settings;
  as?: Encoding;
  size?: readonly number[];
  /** Makes the storage immutable, with this many levels. */
  immutableLevels?: number;
}

function immutableChain(target: Target, as: Encoding, size: readonly number[], levels: number): Step[] {
  const fill = (level: number): Step[] =>
    imageTargets(target).map((face, i) =>
      patch(face, as, [], levelSize(target, size, level), { level, seed: level * 6 + i }),
    );
  return [
    storage(target, as.internalformat, size, levels),
    ...Array.from({ length: levels }, (_, i) => fill(i)).flat(),
  ];
}

/** A complete texture that suits the sampler. Its filters pick one texel, so that answers are sharp. */
export function scene(
  context: Context,
  { target, sampler = 'float' }: Pick<Form, 'target' | 'sampler'>,
  options: SceneOptions = {},
): Step[] {
  const { mipmapped, cube } = TARGETS[target];
  const { as = context.es2 ? RGBA : ENCODINGS[sampler], size = sceneSize(context, target), immutableLevels } = options;
  const settings = {
    ...(mipmapped ? MIPMAPPED : NEAREST),
    ...(sampler === 'shadow' && COMPARING),
    ...options.settings,
  };
  return [
    ...(cube && context.desktop ? [gl.enable('TEXTURE_CUBE_MAP_SEAMLESS')] : []),
    ...texture(target, settings),
    ...(immutableLevels
      ? immutableChain(target, as, size, immutableLevels)
      : chain(target, as, size, { levels: mipmapped ? levelsBelow(target, size) + 1 : 1 })),
  ];
}

/** Each level by derivatives, on each axis. Only given derivatives go along y, since taken ones need another shader. */
function derivedLevels(request: ProbeRequest): ProbeRequest[] {
  const along = functionOf(request).lod === 'gradients' ? 'y' : undefined;
  return [
    {},
    { lod: 0.75, axis: 's' },
    { lod: 0.75, axis: 't', along, spread: true },
    { lod: 1.75, axis: 'r' },
    { lod: 2.75, along },
    { spread: true },
  ];
}

/** What can vary from one lookup to the next without another shader, for a texture with that many levels. */
function variations({ mipmapped }: (typeof TARGETS)[Target], request: ProbeRequest, levels: number): ProbeRequest[] {
  const { rule, lod } = functionOf(request);
  if (rule === 'gather') {
    const components = request.sampler === 'shadow' ? [undefined] : [0, 1, 2, 3];
    return components.flatMap((component) => [{ component }, { component, spread: true }]);
  }
  if (rule === 'fetch' || rule === 'size')
    return Array.from({ length: mipmapped ? levels : 1 }, (_, i) => ({ lod: i }));
  if (!takesCoordinate(request)) return [{}];
  if (mipmapped && usesGradients(request)) return derivedLevels(request);
  return lod === 'explicit'
    ? [{}, { lod: 0.7 }, { lod: 1.3, spread: true }, { lod: 2 }, { lod: 9 }, { spread: true }]
    : [{}, { spread: true }];
}

const DIVISORS = [4, -3, 0.37];
const REFERENCES = [0.5, 0.3, 0.75];

/** Probes that put a form through its arguments. They go round the faces, and take several divisors and references. */
export function looks(form: Form, more: ProbeRequest = {}, levels = 4): Step[] {
  const request = { ...requestOf(form), ...more };
  const target = TARGETS[form.target];
  const { rule, projected } = functionOf(request);
  return variations(target, { ...request, sampler: form.sampler }, levels).map(({ spread, ...variation }, i) =>
    gl.sample(form.target, {
      ...variation,
      spread: rule === 'lod' ? undefined : spread,
      face: target.cube ? i % 6 : undefined,
      divisor: projected ? DIVISORS[i % 3] : undefined,
      reference: form.sampler === 'shadow' ? REFERENCES[i % 3] : undefined,
      ...request,
    }),
  );
}
