export * from './requirements.js';
export * from './recycled.js';
export * from './sweeps.js';
