import type { BUFFER_TEXTURE_CALLS } from '../../gl/rows/buffer-textures.js';
import type { Rules } from '../state/state.js';

export const BUFFER_TEXTURE_RULES: Rules<keyof typeof BUFFER_TEXTURE_CALLS> = {};
