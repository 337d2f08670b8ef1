export * from './depth-stencil.js';
export * from './requirements.js';
export * from './sweeps.js';
