export * from './requirements.js';
export * from './completeness.js';
export * from './fetches.js';
export * from './functions.js';
export * from './gathers.js';
export * from './levels.js';
export * from './offsets.js';
