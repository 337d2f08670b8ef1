export * from './formats.js';
export * from './lookups.js';
export * from './multisample.js';
export * from './requirements.js';
export * from './sharing.js';
export * from './validation.js';
