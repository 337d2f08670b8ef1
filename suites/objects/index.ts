export * from './bindings.js';
export * from './initial-state.js';
export * from './invalidation.js';
export * from './names.js';
export * from './requirements.js';
export * from './samplers.js';
