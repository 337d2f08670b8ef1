import { COPIES } from './copies.js';
import { ATTACHMENTS } from './attachments.js';
import { BLITS } from './blits.js';
import { COMPRESSED } from './compressed.js';
import { DATA } from './data.js';
import { HISTORY } from './history.js';
import { MIPMAPS } from './mipmaps.js';
import { PAIRS } from './pairs.js';
import { READING } from './reading.js';
import { SAMPLING } from './sampling.js';
import { TARGETS } from './targets.js';
import { SUB_IMAGES } from './sub-images.js';
import { SOURCES } from './sources.js';
import { VALIDATION } from './validation.js';
import { WEBGL } from './webgl.js';
import { LOOKUPS } from './lookups.js';
import { STAGES } from './stages.js';
import { OBJECTS } from './objects.js';
import { VIEWS } from './views.js';
import { MULTISAMPLE } from './multisample.js';
import { UPLOADS } from './uploads.js';
import { BUFFER_TEXTURES } from './buffer-textures.js';
import { PARAMETERS } from './parameters.js';

export const FAULTS = [
  // A line for each file.
  ...VALIDATION,
  ...DATA,
  ...READING,
  ...COMPRESSED,
  ...SAMPLING,
  ...HISTORY,
  ...MIPMAPS,
  ...PAIRS,
  ...COPIES,
  ...BLITS,
  ...SUB_IMAGES,
  ...SOURCES,
  ...WEBGL,
  ...ATTACHMENTS,
  ...TARGETS,
  ...LOOKUPS,
  ...STAGES,
  ...OBJECTS,
  ...VIEWS,
  ...MULTISAMPLE,
  ...UPLOADS,
  ...BUFFER_TEXTURES,
  ...PARAMETERS,
];
