// A line for each feature. Its folder exports REQUIREMENTS, and every sweep that it exports is run.
export * as attachments from './attachments/index.js';
export * as channels from './channels/index.js';
export * as clearing from './clearing/index.js';
export * as completeness from './completeness/index.js';
export * as compressed from './compressed/index.js';
export * as formats from './formats/index.js';
export * as history from './history/index.js';
export * as levels from './levels/index.js';
export * as parameters from './parameters/index.js';
export * as reading from './reading/index.js';
export * as sampling from './sampling/index.js';
export * as storage from './storage/index.js';
export * as targets from './targets/index.js';
export * as subImages from './sub-images/index.js';
export * as unpack from './unpack/index.js';
export * as uploads from './uploads/index.js';
export * as webgl from './webgl/index.js';
