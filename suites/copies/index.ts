export * from './between.js';
export * from './between-blocks.js';
export * from './conversions.js';
export * from './history.js';
export * from './regions.js';
export * from './renderbuffers.js';
export * from './requirements.js';
export * from './validation.js';
