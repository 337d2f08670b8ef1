export * from './requirements.js';
export * from './sweeps.js';
