export * from './requirements.js';
export * from './boundaries.js';
export * from './filters.js';
export * from './wraps.js';
