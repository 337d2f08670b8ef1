export * from './framebuffers.js';
export * from './history.js';
export * from './requirements.js';
export * from './samples.js';
export * from './validation.js';
