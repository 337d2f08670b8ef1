export * from './requirements.js';
export * from './explored.js';
export * from './isolation.js';
export * from './sequences.js';
export * from './volume.js';
