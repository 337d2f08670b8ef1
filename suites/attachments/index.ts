export * from './requirements.js';
export * from './completeness.js';
export * from './history.js';
export * from './rendering.js';
export * from './validation.js';
