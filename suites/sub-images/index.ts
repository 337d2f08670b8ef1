export * from './requirements.js';
export * from './data.js';
export * from './history.js';
export * from './unpacking.js';
export * from './validation.js';
