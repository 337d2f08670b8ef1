export * from './data.js';
export * from './history.js';
export * from './requirements.js';
export * from './validation.js';
