import { CALL_REQUIREMENTS } from './call-requirements.js';
import { EXTENSION_REQUIREMENTS } from './extension-requirements.js';
import { SETTING_REQUIREMENTS } from './requirements.js';

export const REQUIREMENTS = [...SETTING_REQUIREMENTS, ...CALL_REQUIREMENTS, ...EXTENSION_REQUIREMENTS];
export * from './sweeps.js';
export * from './setters.js';
export * from './conversions.js';
export * from './effects.js';
export * from './extensions.js';
export * from './borders.js';
