export * from './requirements.js';
export * from './data.js';
export * from './paths.js';
export * from './triples.js';
export * from './foreign.js';
export * from './vendors.js';
