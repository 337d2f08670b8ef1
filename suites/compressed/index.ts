export * from './data.js';
export * from './errors.js';
export * from './history.js';
export * from './requirements.js';
export * from './from-pixels.js';
export * from './block-settings.js';
export * from './corners.js';
