// Shader lookups as data: GLSL's texture functions, the stages that call them, and the probes that ask for them.
import { ES3 } from './availability.js';
import type { Availability } from './availability.js';
import { ofOneShape } from './shape.js';
import { STAGES } from './stages.js';
import type { Stage } from './stages.js';
import { TARGETS, TARGET_NAMES } from './targets.js';
import type { TargetName, TextureTarget } from './targets.js';

export const SAMPLER_KINDS = ['float', 'int', 'uint', 'shadow'] as const;
export type SamplerKind = (typeof SAMPLER_KINDS)[number];

export const READ_TYPES = ['ubyte', 'float', 'int', 'uint'] as const;
export type ReadType = (typeof READ_TYPES)[number];

/** The targets that `texture` can read. The others have no filters, and are only fetched from. */
export const SAMPLED_TARGETS: readonly TargetName[] = TARGET_NAMES.filter(
  (name) => !TARGETS[name].multisample && !TARGETS[name].buffer,
);

/** Which rule of the model gives a function's result. */
export type LookupRule = 'filter' | 'fetch' | 'gather' | 'size' | 'samples' | 'levels' | 'lod';

/** One GLSL function. Its arguments follow from these members and the target. */
export interface LookupFunction {
  availability: Availability;
  /** GLSL ES 1.00 has it too, in these stages, with the sampler's suffix after `texture` in its name. */
  es2Stages?: readonly Stage[];
  /** EXT_shader_texture_lod brings it to fragment shaders in GLSL ES 1.00, with `EXT` after that name. */
  es2Extended?: boolean;
  rule: LookupRule;
  /** The rule that is broken by a fault that needs this function. */
  requirement?: string;
  /** Where its level comes from: the stage's derivatives and a bias, an argument, given derivatives, or nowhere. */
  lod: 'implicit' | 'explicit' | 'gradients' | 'base';
  /** It divides the coordinate by a last component. */
  projected?: boolean;
  /** It takes an offset in texels, which these limits bound. */
  offset?: 'TEXEL' | 'TEXTURE_GATHER';
  /** It takes four offsets, one for each texel of a gather. */
  offsetEach?: boolean;
  /** The targets for which it takes float, int and uint samplers. */
  targets: readonly TargetName[];
  /** The targets for which it takes shadow samplers. */
  shadows: readonly TargetName[];
  /** Those of `shadows` that GLSL ES lacks. */
  desktopShadows?: readonly TargetName[];
  /** Those of `shadows` that need EXT_texture_shadow_lod. */
  extendedShadows?: readonly TargetName[];
}

function where(test: (target: TextureTarget) => boolean, among = SAMPLED_TARGETS): TargetName[] {
  return among.filter((name) => test(TARGETS[name]));
}

const ALL = SAMPLED_TARGETS;
const FLAT = where(({ cube }) => !cube);
const UNLAYERED = where(({ layerAxis }) => layerAxis === undefined, FLAT);
const PLANES = where(({ filteredAxes }) => filteredAxes === 2);
const MULTISAMPLED = where(({ multisample }) => multisample, TARGET_NAMES);
const mipmapped = (among: readonly TargetName[]): TargetName[] => where((target) => target.mipmapped, among);
const depth = (among: readonly TargetName[]): TargetName[] => where(({ filteredAxes }) => filteredAxes < 3, among);

const BOTH: readonly Stage[] = ['fragment', 'vertex'];
const IMPLICIT = { availability: ES3, rule: 'filter', lod: 'implicit' } as const;
const EXPLICIT = { ...IMPLICIT, lod: 'explicit', requirement: 'lookup.explicit-lod' } as const;
const GRADIENTS = { ...IMPLICIT, lod: 'gradients', requirement: 'lookup.gradients' } as const;
const OFFSET = { offset: 'TEXEL', requirement: 'lookup.offset' } as const;
const PROJECTED = { projected: true, requirement: 'lookup.projection' } as const;
const UNLAYERED_FORMS = { targets: UNLAYERED, shadows: depth(UNLAYERED) } as const;
const UNLAYERED_LOD_FORMS = { targets: mipmapped(UNLAYERED), shadows: mipmapped(depth(UNLAYERED)) } as const;
const MIPMAPPED_FORMS = { targets: mipmapped(ALL), shadows: mipmapped(depth(ALL)) } as const;
const ES2_LOD = { es2Stages: ['vertex'], es2Extended: true } as const;
const FETCH = { ...EXPLICIT, rule: 'fetch', requirement: 'lookup.fetch', shadows: [] } as const;
// ARB_texture_gather alone has no choice of component, no depth comparison and no offsets that vary.
const GATHER = {
  availability: { name: 'textureGather', es: 31, gl: 40, extensions: ['ARB_gpu_shader5'] },
  rule: 'gather',
  lod: 'base',
} as const;
const FLAT_PLANES = where(({ cube }) => !cube, PLANES);
const GATHER_OFFSET = {
  ...GATHER,
  requirement: 'lookup.gather.offset',
  offset: 'TEXTURE_GATHER',
  targets: FLAT_PLANES,
  shadows: FLAT_PLANES,
} as const;

const FUNCTIONS = {
  texture: { ...IMPLICIT, es2Stages: BOTH, targets: ALL, shadows: depth(ALL) },
  textureOffset: { ...IMPLICIT, ...OFFSET, targets: FLAT, shadows: depth(FLAT), desktopShadows: ['TEXTURE_2D_ARRAY'] },
  textureProj: { ...IMPLICIT, ...PROJECTED, ...UNLAYERED_FORMS, es2Stages: BOTH },
  textureProjOffset: { ...IMPLICIT, ...PROJECTED, ...OFFSET, ...UNLAYERED_FORMS },
  textureLod: {
    ...EXPLICIT,
    ...ES2_LOD,
    ...MIPMAPPED_FORMS,
    extendedShadows: ['TEXTURE_2D_ARRAY', 'TEXTURE_CUBE_MAP', 'TEXTURE_CUBE_MAP_ARRAY'],
  },
  textureLodOffset: {
    ...EXPLICIT,
    ...OFFSET,
    targets: mipmapped(FLAT),
    shadows: mipmapped(depth(FLAT)),
    extendedShadows: ['TEXTURE_2D_ARRAY'],
  },
  textureProjLod: { ...EXPLICIT, ...PROJECTED, ...ES2_LOD, ...UNLAYERED_LOD_FORMS },
  textureProjLodOffset: { ...EXPLICIT, ...PROJECTED, ...OFFSET, ...UNLAYERED_LOD_FORMS },
  textureGrad: { ...GRADIENTS, es2Extended: true, targets: ALL, shadows: [...depth(FLAT), 'TEXTURE_CUBE_MAP'] },
  textureGradOffset: { ...GRADIENTS, ...OFFSET, targets: FLAT, shadows: depth(FLAT) },
  textureProjGrad: { ...GRADIENTS, ...PROJECTED, ...UNLAYERED_FORMS, es2Extended: true },
  textureProjGradOffset: { ...GRADIENTS, ...PROJECTED, ...OFFSET, ...UNLAYERED_FORMS },
  texelFetch: { ...FETCH, targets: where(({ cube }) => !cube, TARGET_NAMES) },
  texelFetchOffset: { ...FETCH, ...OFFSET, targets: FLAT },
  textureGather: { ...GATHER, requirement: 'lookup.gather', targets: PLANES, shadows: PLANES },
  textureGatherOffset: GATHER_OFFSET,
  textureGatherOffsets: {
    ...GATHER_OFFSET,
    availability: {
      name: 'textureGatherOffsets',
      es: 32,
      gl: 40,
      extensions: ['EXT_gpu_shader5', 'OES_gpu_shader5', 'ARB_gpu_shader5'],
    },
    offsetEach: true,
  },
  textureSize: { ...EXPLICIT, rule: 'size', requirement: 'lookup.size', targets: TARGET_NAMES, shadows: depth(ALL) },
  textureQueryLevels: {
    availability: { name: 'textureQueryLevels', gl: 43, extensions: ['ARB_texture_query_levels'] },
    rule: 'levels',
    requirement: 'lookup.query-levels',
    lod: 'base',
    ...MIPMAPPED_FORMS,
  },
  textureQueryLod: {
    availability: { name: 'textureQueryLod', gl: 40, extensions: ['ARB_texture_query_lod'] },
    rule: 'lod',
    requirement: 'lookup.query-lod',
    lod: 'implicit',
    ...MIPMAPPED_FORMS,
  },
  textureSamples: {
    availability: { name: 'textureSamples', gl: 45, extensions: ['ARB_shader_texture_image_samples'] },
    rule: 'samples',
    lod: 'base',
    targets: MULTISAMPLED,
    shadows: [],
  },
} as const satisfies Record<string, LookupFunction>;

const SHAPE_RULES: ReadonlySet<LookupRule> = new Set(['size', 'samples', 'levels']);

export type LookupName = keyof typeof FUNCTIONS;
export const LOOKUPS: Readonly<Record<LookupName, LookupFunction>> = ofOneShape<LookupName, LookupFunction>(FUNCTIONS);

export const MAX_PROBE_COLUMNS = 128;
export const MAX_PROBE_ROWS = 64;
/** A probe whose coordinate changes in window y takes twice the height on the surface. */
export const MAX_PROBE_ROWS_WITH_Y = 42;

/**
 * (s, t, r, depth reference), or in a cube map array (x, y, z, layer, depth reference), or in a multisample texture
 * (x, y, layer, sample). Missing components are 0.
 */
export type Coordinate = readonly number[];

/** One sampler of a program that has several. */
export interface ProgramSampler {
  target: TargetName;
  unit: number;
  /** By default `float`. */
  sampler?: SamplerKind;
  /** By default the probe's own. */
  stage?: Stage;
  /** By default `texture`. */
  function?: LookupName;
}

export const INDEXINGS = ['constant', 'uniform'] as const;

/** A grid of shader lookups: the one at (column, row) reads `origin + column * across + row * up`. */
export interface Probe {
  sampler: SamplerKind;
  columns: number;
  rows: number;
  origin: Coordinate;
  across: Coordinate;
  up: Coordinate;
  /** The derivative of the coordinate in window x, whether the stage takes it or the function is given it. */
  gradient: Coordinate;
  /** The shader's bias. In a cube it reaches small levels with a gradient that stays on one face. */
  bias: number;
  /** The texture unit to read, if not the active one. */
  unit?: number;
  /** By default `texture`. */
  function?: LookupName;
  /** By default the fragment stage. */
  stage?: Stage;
  /** The derivative in window y, by default 0. */
  gradientY?: Coordinate;
  /** The level of detail of a function that takes one, from the base level. */
  lod?: number;
  offset?: readonly number[];
  /** The four offsets of `textureGatherOffsets`. */
  offsets?: readonly (readonly number[])[];
  /** What a gather takes from each texel, from 0 for red to 3 for alpha. Without it the argument is left out. */
  component?: number;
  /** What a projected function divides by. The coordinates above are those after the division. */
  divisor?: number;
  /** The coordinate reaches the function straight from a varying. */
  interpolated?: boolean;
  /** The samplers that the same draw reads, in the order of their declarations. The probe's own may be among them. */
  samplers?: readonly ProgramSampler[];
  /** Makes arrays of neighbouring samplers that differ only in their unit, and says what indexes them. */
  indexing?: (typeof INDEXINGS)[number];
  /** A projected function gets a `vec4` where fewer components would do, and must ignore those between. */
  wide?: boolean;
}

/** Without an `origin`, the model aims the probe at the texture as it then is, guided by these. */
export interface ProbeRequest extends Partial<Probe> {
  /** The level of detail to reach, from the base level, by the function's own means. By default it magnifies. */
  lod?: number;
  /** The coordinate whose derivative gives that level of detail. */
  axis?: 's' | 't' | 'r';
  /** The window axis along which it has that derivative. */
  along?: 'x' | 'y';
  face?: number;
  /** Spread lookups between texels and beyond the edges, where filters and wrap modes show. */
  spread?: boolean;
  reference?: number;
  /** The sample to fetch from a multisample texture. It stands for the origin's fourth component. */
  sample?: number;
}

/** A rectangle of an image, read through a framebuffer. The model fills in what is left out. */
export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
  as: ReadType;
  /** Of an array, or the slice of a 3D texture. */
  layer?: number;
}

const BLANK: Record<keyof ProbeRequest, undefined> = {
  sampler: undefined,
  columns: undefined,
  rows: undefined,
  origin: undefined,
  across: undefined,
  up: undefined,
  gradient: undefined,
  bias: undefined,
  unit: undefined,
  function: undefined,
  stage: undefined,
  gradientY: undefined,
  lod: undefined,
  offset: undefined,
  offsets: undefined,
  component: undefined,
  divisor: undefined,
  interpolated: undefined,
  samplers: undefined,
  indexing: undefined,
  wide: undefined,
  axis: undefined,
  along: undefined,
  face: undefined,
  spread: undefined,
  reference: undefined,
  sample: undefined,
};

/** A copy of a request to work on. Requests come in countless shapes, and code that meets only one runs faster. */
export function draftOf(request: ProbeRequest): ProbeRequest {
  return Object.assign({ ...BLANK }, request);
}

export function functionOf(request: ProbeRequest): LookupFunction {
  return request.function ? LOOKUPS[request.function] : LOOKUPS.texture;
}

/** Whether a function reads the texture at a coordinate, or only asks about its shape. */
export function takesCoordinate(request: ProbeRequest): boolean {
  return !SHAPE_RULES.has(functionOf(request).rule);
}

/** Members that the function has no use for stay undefined. */
export function completeProbe(request: ProbeRequest): Probe {
  const { sampler = 'float', columns = 1, rows = 1, origin = [], across = [], up = [], gradient = [] } = request;
  const { rule, lod, offset, offsetEach, projected } = functionOf(request);
  const given = request.lod ?? 0;
  return {
    sampler,
    columns,
    rows,
    origin: request.sample === undefined ? origin : [origin[0] ?? 0, origin[1] ?? 0, origin[2] ?? 0, request.sample],
    across,
    up,
    gradient,
    bias: request.bias ?? 0,
    unit: request.unit,
    function: request.function,
    stage: request.stage,
    gradientY: request.gradientY,
    lod: lod === 'explicit' ? (rule === 'filter' ? given : Math.round(given)) : undefined,
    offset: offset && !offsetEach ? (request.offset ?? []) : undefined,
    offsets: offsetEach ? (request.offsets ?? [[], [], [], []]) : undefined,
    component: rule === 'gather' && sampler !== 'shadow' ? request.component : undefined,
    divisor: projected ? (request.divisor ?? 1) : undefined,
    interpolated: request.interpolated,
    samplers: request.samplers,
    indexing: request.indexing,
    wide: projected && request.wide,
  };
}

export function completeRegion({ x = 0, y = 0, width = 1, height = 1, as = 'ubyte', layer }: Partial<Region>): Region {
  return { x, y, width, height, as, layer };
}

/** Writes into `at`, if it is given an earlier result. */
export function coordinateAt(
  { origin, across, up }: Probe,
  column: number,
  row: number,
  // Starting from fractions keeps every coordinate one kind of array to the JavaScript engine.
  at = [0.5, 0.5, 0.5, 0.5, 0.5],
): number[] {
  for (let i = 0; i < 5; i++) at[i] = i < origin.length ? origin[i]! : 0;
  for (let i = 0; i < across.length; i++) at[i]! += column * across[i]!;
  for (let i = 0; i < up.length; i++) at[i]! += row * up[i]!;
  return at;
}

/** How many components of a coordinate place a lookup, the layer included. */
export function placingComponents({ cube, dimensions }: TextureTarget): number {
  return cube ? dimensions + 1 : dimensions;
}

/** Which component of a coordinate is the depth reference. */
export function referenceComponent(target: TextureTarget): number {
  return Math.max(3, placingComponents(target));
}

/** Whether a lookup's level of detail comes from the differences between neighbouring pixels. */
export function takesDerivatives(request: ProbeRequest): boolean {
  return functionOf(request).lod === 'implicit' && STAGES[request.stage ?? 'fragment'].derivatives === true;
}

/** Whether `gradient` and `gradientY` set a lookup's level of detail. */
export function usesGradients(request: ProbeRequest): boolean {
  return takesDerivatives(request) || functionOf(request).lod === 'gradients';
}

/** GLSL has no bias where there are no levels, nor where a layer and a reference leave hardware no room for one. */
export function takesBias(target: TextureTarget, request: ProbeRequest): boolean {
  const crowded = request.sampler === 'shadow' && target.layerAxis === 2;
  return takesDerivatives(request) && functionOf(request).rule === 'filter' && target.mipmapped && !crowded;
}

/** The kind of number in a lookup's result. */
export function resultKind(probe: Probe): Exclude<SamplerKind, 'shadow'> {
  return probe.sampler === 'shadow' || functionOf(probe).rule === 'lod' ? 'float' : probe.sampler;
}

/** The extension without which this form of a function does not exist, if any. `es2` stands for GLSL ES 1.00. */
export function extensionFor(es2: boolean, target: TextureTarget, request: ProbeRequest): string | undefined {
  const { es2Extended, extendedShadows = [] } = functionOf(request);
  if (es2) return es2Extended && (request.stage ?? 'fragment') === 'fragment' ? 'EXT_shader_texture_lod' : undefined;
  const extended = request.sampler === 'shadow' && extendedShadows.some((name) => name === target.name);
  return extended ? 'EXT_texture_shadow_lod' : undefined;
}

export function samplerType({ samplerSuffix }: TextureTarget, kind: SamplerKind): string {
  return `${kind === 'int' ? 'i' : kind === 'uint' ? 'u' : ''}sampler${samplerSuffix}${kind === 'shadow' ? 'Shadow' : ''}`;
}

/** The form of a function that a lookup would need, if no version of GLSL has it. */
export function absentForm(target: TextureTarget, request: ProbeRequest): string | undefined {
  const { function: name = 'texture', sampler = 'float', stage = 'fragment', bias } = request;
  const forms: readonly string[] = LOOKUPS[name][sampler === 'shadow' ? 'shadows' : 'targets'];
  if (!forms.includes(target.name)) return `${name} for ${samplerType(target, sampler)}`;
  if (LOOKUPS[name].rule === 'lod' && !takesDerivatives(request)) return `${name} in the ${stage} stage`;
  if (!bias || takesBias(target, request)) return undefined;
  return `${name} with a bias for ${samplerType(target, sampler)} in the ${stage} stage`;
}

const FIRST_TARGETS: readonly string[] = where(
  ({ name }) => name !== 'TEXTURE_1D' && name !== 'TEXTURE_CUBE_MAP_ARRAY',
);

/** What a runner must know to play a lookup, beyond `texture` in a fragment shader on the first six targets. */
export function lookupFeatures(probe: ProbeRequest, target: string = 'TEXTURE_2D'): string[] {
  const { function: name = 'texture', stage = 'fragment', bias, gradientY, along } = probe;
  return [
    name !== 'texture' && name,
    stage !== 'fragment' && `lookups in the ${stage} stage`,
    !FIRST_TARGETS.includes(target) && `lookups in ${target}`,
    probe.wide === true && 'projection by a vec4',
    Boolean(bias) && target !== 'TEXTURE_CUBE_MAP' && 'a bias outside cube maps',
    (gradientY?.some(Boolean) === true || along === 'y') && 'derivatives in y',
    probe.interpolated === true && 'interpolated coordinates',
    (probe.samplers ?? probe.indexing) !== undefined && 'several samplers',
  ].filter((feature) => feature !== false);
}
