export * from './extents.js';
export * from './requirements.js';
export * from './generation.js';
export * from './sweeps.js';
