export * from './requirements.js';
export * from './arguments.js';
export * from './extremes.js';
export * from './sizes.js';
export * from './surroundings.js';
export * from './upload-pairs.js';
export * from './pixel-store.js';
