export * from './requirements.js';
export * from './borders.js';
export * from './comparisons.js';
export * from './sweeps.js';
