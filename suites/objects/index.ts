export * from './bindings.js';
export * from './invalidation.js';
export * from './names.js';
export * from './requirements.js';
export * from './samplers.js';
