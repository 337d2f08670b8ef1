// The shader stages in which a lookup can be made.
import { EVERYWHERE } from './availability.js';
import type { Availability } from './availability.js';
import type { Limit } from './profiles.js';

export interface ShaderStage {
  availability: Availability;
  /** As a title says it. */
  shader: string;
  /** It has the derivatives that an implicit level of detail is made from. */
  derivatives?: true;
  /** The limit on the samplers that it may use. */
  units: Limit;
  /** The rule that is broken by a fault that needs this stage. */
  requirement?: string;
}

const GEOMETRY: Availability = {
  name: 'geometry shaders',
  es: 32,
  gl: 32,
  extensions: ['OES_geometry_shader', 'EXT_geometry_shader'],
};
const TESSELLATION: Availability = {
  name: 'tessellation shaders',
  es: 32,
  gl: 40,
  extensions: ['OES_tessellation_shader', 'EXT_tessellation_shader', 'ARB_tessellation_shader'],
};

const ROWS = {
  fragment: {
    availability: EVERYWHERE,
    shader: 'a fragment shader',
    derivatives: true,
    units: 'MAX_TEXTURE_IMAGE_UNITS',
  },
  vertex: {
    availability: EVERYWHERE,
    shader: 'a vertex shader',
    units: 'MAX_VERTEX_TEXTURE_IMAGE_UNITS',
    requirement: 'stage.vertex',
  },
  'tess-control': {
    availability: TESSELLATION,
    shader: 'a tessellation control shader',
    units: 'MAX_TESS_CONTROL_TEXTURE_IMAGE_UNITS',
    requirement: 'stage.tessellation',
  },
  'tess-evaluation': {
    availability: TESSELLATION,
    shader: 'a tessellation evaluation shader',
    units: 'MAX_TESS_EVALUATION_TEXTURE_IMAGE_UNITS',
    requirement: 'stage.tessellation',
  },
  geometry: {
    availability: GEOMETRY,
    shader: 'a geometry shader',
    units: 'MAX_GEOMETRY_TEXTURE_IMAGE_UNITS',
    requirement: 'stage.geometry',
  },
  compute: {
    availability: { name: 'compute shaders', es: 31, gl: 43, extensions: ['ARB_compute_shader'] },
    shader: 'a compute shader',
    units: 'MAX_COMPUTE_TEXTURE_IMAGE_UNITS',
    requirement: 'stage.compute',
  },
} as const satisfies Record<string, ShaderStage>;

export type Stage = keyof typeof ROWS;
export const STAGES: Readonly<Record<Stage, ShaderStage>> = ROWS;
export const STAGE_NAMES = Object.keys(STAGES) as readonly Stage[];

export const UNIFORM_INDEXING: Availability = {
  name: 'sampler arrays indexed by a uniform',
  es: 32,
  gl: 40,
  extensions: ['OES_gpu_shader5', 'EXT_gpu_shader5', 'ARB_gpu_shader5'],
};
