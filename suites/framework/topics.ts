// Where each edition of the specs treats a topic.

export type Edition = 'ES 2.0' | 'ES 3.0' | 'ES 3.1' | 'ES 3.2' | 'GL 4.5' | 'WebGL 1.0' | 'WebGL 2.0';

/** An edition and a section of it, as `ES 3.2 8.5`. */
export type Section = `${Edition} ${string}`;

const COLUMNS = ['ES 2.0', 'ES 3.0', 'ES 3.1', 'ES 3.2', 'GL 4.5'] as const;

/** An edition that lacks the topic has ''. A requirement that holds there too adds a topic such as `errors`. */
function sections(...numbers: [es20: string, es30: string, es31: string, es32: string, gl45: string]): Section[] {
  return COLUMNS.flatMap((edition, i) => (numbers[i] ? [`${edition} ${numbers[i]}` as const] : []));
}

export const TOPICS = {
  // Commands, numbers and state.
  commandOrder: sections('2.1', '2.1', '2.1', '2.1', '2.1'),
  errors: sections('2.5', '2.5', '2.3.1', '2.3.1', '2.3.1'),
  numbers: sections('2.1.2', '2.1.6', '2.3.4', '2.3.5', '2.3.5'),
  fromFixedPoint: sections('2.1.2', '2.1.6.1', '2.3.4.1', '2.3.5.1', '2.3.5.1'),
  toFixedPoint: sections('2.1.2', '2.1.6.2', '2.3.4.2', '2.3.5.2', '2.3.5.2'),
  halfFloats: sections('', '2.1.2', '2.3.3.2', '2.3.4.2', '2.3.4.2'),
  settingConversions: sections('2.3', '2.3.1', '2.2.1', '2.2.1', '2.2.1'),
  queryConversions: sections('6.1.2', '6.1.2', '2.2.2', '2.2.2', '2.2.2'),
  stateQueries: sections('6.1.1', '6.1.1', '19.1', '20.1', '22.1'),
  limits: sections('6.2', '6.2', '20', '21', '23'),

  // Objects.
  units: sections('3.7', '3.8', '8', '8', '8'),
  objects: sections('3.7.13', '3.8.1', '8.1', '8.1', '8.1'),
  deletion: sections('3.7.13', '3.8.1', '5.1', '5.1', '5.1'),
  initialState: sections('3.7.12', '3.8.14', '8.18', '8.19', '8.22'),
  samplers: sections('', '3.8.2', '8.2', '8.2', '8.2'),
  samplerQueries: sections('', '6.1.5', '8.3', '8.3', '8.3'),
  views: sections('', '', '', '', '8.18'),
  bufferTextures: sections('', '', '', '8.9', '8.9'),
  multisample: sections('', '', '8.8', '8.8', '8.8'),

  // Pixels in memory.
  pixelStore: sections('3.6.1', '3.7.1', '8.4.1', '8.4.1', '8.4.1'),
  pixels: sections('3.6.2', '3.7.2', '8.4.2', '8.4.2', '8.4.4'),
  unpacking: sections('3.6.2', '3.7.2.1', '8.4.2.1', '8.4.2.1', '8.4.4.1'),
  packedPixels: sections('3.6.2', '3.7.2.2', '8.4.2.2', '8.4.2.2', '8.4.4.2'),

  // Defining and changing images. `images` covers 3D and array textures too.
  images: sections('3.7.1', '3.8.3', '8.5', '8.5', '8.5'),
  /** Targets, levels, sizes, the order of texels and null data. */
  imageStructure: sections('3.7.1', '3.8.3', '8.5.3', '8.5.3', '8.5.3'),
  requiredFormats: sections('3.7.1', '3.8.3.1', '8.5.1', '8.5.1', '8.5.1'),
  specialEncodings: sections('', '3.8.3.2', '8.5.2', '8.5.2', '8.5.2'),
  subImages: sections('3.7.2', '3.8.5', '8.6', '8.6', '8.6'),
  /** From a framebuffer, with glCopyTexImage2D and its kin. */
  copies: sections('3.7.2', '3.8.5', '8.6', '8.6', '8.6'),
  /** Between textures, with glCopyImageSubData. */
  imageCopies: sections('', '', '', '16.2.2', '18.3.2'),
  storage: sections('', '3.8.4', '8.17', '8.18', '8.19'),
  compressed: sections('3.7.3', '3.8.6', '8.7', '8.7', '8.7'),
  etc: sections('', 'C.1', 'C.1', 'C.2', 'C.3'),
  astc: sections('', '', '', 'C.1', ''),
  rgtc: sections('', '', '', '', 'C.1'),
  bptc: sections('', '', '', '', 'C.2'),
  generation: sections('3.7.11', '3.8.10.5', '8.13.4', '8.14.4', '8.14.4'),
  invalidation: sections('', '', '', '', '8.20'),
  clearing: sections('', '', '', '', '8.21'),

  // Parameters and queries.
  parameters: sections('3.7.4', '3.8.7', '8.9', '8.10', '8.10'),
  parameterQueries: sections('6.1.3', '6.1.3', '8.10.2', '8.11.2', '8.11.2'),
  levelQueries: sections('', '', '8.10.3', '8.11.3', '8.11.3'),
  formatQueries: sections('', '6.1.15', '19.3', '20.3', '22.3'),
  /** With glGetTexImage and its kin. */
  readback: sections('', '', '', '', '8.11.4'),

  // Sampling.
  cubes: sections('3.7.5', '3.8.9', '8.12', '8.13', '8.13'),
  seams: sections('', '3.8.9.1', '8.12.1', '8.13.1', '8.13.1'),
  minification: sections('3.7.7', '3.8.10', '8.13', '8.14', '8.14'),
  levelOfDetail: sections('3.7.7', '3.8.10.1', '8.13.1', '8.14.1', '8.14.1'),
  wrapping: sections('3.7.6', '3.8.10.2', '8.13.2', '8.14.2', '8.14.2'),
  texelSelection: sections('3.7.7', '3.8.10.2', '8.13.2', '8.14.2', '8.14.2'),
  gather: sections('', '', '8.13.2', '8.14.2', '8.14.2'),
  mipmapping: sections('3.7.7', '3.8.10.4', '8.13.3', '8.14.3', '8.14.3'),
  magnification: sections('3.7.8', '3.8.11', '8.14', '8.15', '8.15'),
  depthStencil: sections('', '3.8.12', '8.15', '8.16', '8.16'),
  completeness: sections('3.7.10', '3.8.13', '8.16', '8.17', '8.17'),
  samplerCompleteness: sections('', '3.8.13.1', '8.16.1', '8.17.1', '8.17.1'),
  sharedExponent: sections('', '3.8.17', '8.21', '8.22', '8.25'),

  // What ES 2.0 lacks of these, it refuses under its list of parameters or of formats.
  lodRange: sections('3.7.4', '3.8.10.1', '8.13.1', '8.14.1', '8.14.1'),
  levelRange: sections('3.7.4', '3.8.10', '8.13', '8.14', '8.14'),
  comparison: sections('3.7.4', '3.8.15', '8.19', '8.20', '8.23'),
  srgb: sections('3.7.1', '3.8.16', '8.20', '8.21', '8.24'),

  // Shaders.
  samplerUniforms: sections('2.10.4', '2.12.7', '7.9', '7.9', '7.10'),
  /** What a lookup returns, an incomplete texture's included. */
  lookups: sections('3.8.2', '3.9.2.1', '11.1.3.5', '11.1.3.5', '11.1.3.5'),
  vertexLookups: sections('2.10.5', '2.12.9.4', '11.1.3.5', '11.1.3.5', '11.1.3.5'),
  /** The colour that each base format gives, and its swizzle. */
  baseColor: sections('3.8.2', '3.9.2.1', '14.2.1', '14.2.1', '15.2.1'),
  fetches: sections('', '2.12.9.2', '11.1.3.2', '11.1.3.2', '11.1.3.2'),
  multisampleFetches: sections('', '', '11.1.3.3', '11.1.3.3', '11.1.3.3'),
  sizeQueries: sections('', '2.12.9.3', '11.1.3.4', '11.1.3.4', '11.1.3.4'),
  imageUnits: sections('', '', '8.22', '8.23', '8.26'),

  // Framebuffers.
  framebuffers: sections('4.4.1', '4.4.1', '9.2', '9.2', '9.2'),
  attachments: sections('4.4.3', '4.4.2.4', '9.2.8', '9.2.8', '9.2.8'),
  attachmentQueries: sections('6.1.3', '6.1.13', '9.2.3', '9.2.3', '9.2.3'),
  framebufferCompleteness: sections('4.4.5', '4.4.4', '9.4', '9.4', '9.4'),
  feedbackLoops: sections('4.4.4', '4.4.3', '9.3', '9.3', '9.3'),
  layeredFramebuffers: sections('', '', '', '9.8', '9.8'),
  readPixels: sections('4.3.1', '4.3.2', '16.1', '16.1', '18.2'),
  blits: sections('', '4.3.3', '16.2.1', '16.2.1', '18.3.1'),

  // WebGL. One of these, if it comes first, replaces the clauses of ES.
  webgl: ['WebGL 2.0 4.7.6', 'WebGL 1.0 5.14.8'],
  webglInitialization: ['WebGL 1.0 4.1'],
  webglDefaultTextures: ['WebGL 1.0 6.3'],
  webglPixelStore: ['WebGL 1.0 6.10'],
  webglUnpackLimits: ['WebGL 2.0 6.36'],
  webglExtensions: ['WebGL 1.0 5.14.14'],
  webglSwizzles: ['WebGL 2.0 6.19'],
  webglCompressed: ['WebGL 2.0 6.37', 'WebGL 1.0 6.19'],
  webglSamplers: ['WebGL 2.0 4.7.13'],
  webglSamplerTypes: ['WebGL 2.0 6.22'],
  webglFetches: ['WebGL 2.0 6.12'],
  webglOffsets: ['WebGL 2.0 6.11'],
  webglAttachments: ['WebGL 2.0 5.1.5', 'WebGL 1.0 6.8'],
  webglFeedbackLoops: ['WebGL 1.0 6.27'],
  webglReadsOutside: ['WebGL 2.0 5.1.7', 'WebGL 1.0 6.11'],
} satisfies Record<string, readonly Section[]>;

export type Topic = keyof typeof TOPICS;
