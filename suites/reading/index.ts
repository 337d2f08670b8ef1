export * from './compressed.js';
export * from './level-queries.js';
export * from './pixels.js';
export * from './requirements.js';
export * from './validation.js';
export * from './decoding.js';
export * from './optional-formats.js';
