export * from './requirements.js';
export * from './arguments.js';
export * from './data.js';
export * from './history.js';
export * from './formats.js';
export * from './limits.js';
export * from './names.js';
