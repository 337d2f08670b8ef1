export * from './requirements.js';
export * from './changed-bindings.js';
export * from './changed-images.js';
export * from './changed-levels.js';
export * from './changed-parameters.js';
export * from './lookups.js';
export * from './units.js';
