export const SAMPLER_KINDS = ['float', 'int', 'uint', 'shadow'] as const;
export type SamplerKind = (typeof SAMPLER_KINDS)[number];

export const READ_TYPES = ['ubyte', 'float', 'int', 'uint'] as const;
export type ReadType = (typeof READ_TYPES)[number];

export const SAMPLED_TARGETS = [
  'TEXTURE_2D',
  'TEXTURE_CUBE_MAP',
  'TEXTURE_3D',
  'TEXTURE_2D_ARRAY',
  'TEXTURE_1D_ARRAY',
  'TEXTURE_RECTANGLE',
] as const;

export const MAX_PROBE_COLUMNS = 128;
export const MAX_PROBE_ROWS = 64;

/** (s, t, r, depth reference). Missing components are 0. */
export type Coordinate = readonly number[];

/** A grid of shader lookups: the one at (column, row) reads `origin + column * across + row * up`. */
export interface Probe {
  sampler: SamplerKind;
  columns: number;
  rows: number;
  origin: Coordinate;
  across: Coordinate;
  up: Coordinate;
  /** The derivative of the coordinate in window x, which sets the level of detail. It is 0 in window y. */
  gradient: Coordinate;
  /** For cubes only, the shader's bias. It reaches small levels with a gradient that stays on one face. */
  bias: number;
  /** The texture unit to read, if not the active one. */
  unit?: number;
}

/** Without an `origin`, the model aims the probe at the texture as it then is, guided by these. */
export interface ProbeRequest extends Partial<Probe> {
  /** The level of detail, relative to the base level. Without it the texture is magnified. */
  lod?: number;
  /** The axis whose derivative gives that level of detail. */
  axis?: 's' | 't';
  face?: number;
  /** Spread lookups between texels and beyond the edges, where filters and wrap modes show. */
  spread?: boolean;
  reference?: number;
}

/** A rectangle of an image, read through a framebuffer. The model fills in what is left out. */
export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
  as: ReadType;
}

export function completeProbe(request: ProbeRequest): Probe {
  const {
    sampler = 'float',
    columns = 1,
    rows = 1,
    origin = [],
    across = [],
    up = [],
    gradient = [],
    bias = 0,
    unit,
  } = request;
  return { sampler, columns, rows, origin, across, up, gradient, bias, unit };
}

export function completeRegion({ x = 0, y = 0, width = 1, height = 1, as = 'ubyte' }: Partial<Region>): Region {
  return { x, y, width, height, as };
}

export function coordinateAt({ origin, across, up }: Probe, column: number, row: number): number[] {
  // Starting from fractions keeps every coordinate one kind of array to the JavaScript engine.
  const at = [0.5, 0.5, 0.5, 0.5];
  for (let i = 0; i < 4; i++) at[i] = i < origin.length ? origin[i]! : 0;
  for (let i = 0; i < across.length; i++) at[i]! += column * across[i]!;
  for (let i = 0; i < up.length; i++) at[i]! += row * up[i]!;
  return at;
}

const FIRST_TARGETS: readonly string[] = SAMPLED_TARGETS;

/** What a runner must know to play a lookup, beyond `texture` in a fragment shader on the first six targets. */
export function lookupFeatures(_probe: ProbeRequest, target: string = 'TEXTURE_2D'): string[] {
  return FIRST_TARGETS.includes(target) ? [] : [`lookups in ${target}`];
}
