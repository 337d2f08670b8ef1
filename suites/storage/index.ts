export * from './requirements.js';
export * from './afterwards.js';
export * from './arguments.js';
export * from './formats.js';
export * from './levels.js';
export * from './attached.js';
