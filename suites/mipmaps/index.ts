export * from './history.js';
export * from './requirements.js';
export * from './texels.js';
export * from './validation.js';
export * from './unrenderable.js';
export * from './stale-levels.js';
