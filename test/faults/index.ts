import { COPIES } from './copies.js';
import { ATTACHMENTS } from './attachments.js';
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
  ...SUB_IMAGES,
  ...SOURCES,
  ...WEBGL,
  ...ATTACHMENTS,
  ...TARGETS,
];
