import type { VIEW_CALLS } from '../../gl/rows/views.js';
import type { Rules } from '../state/state.js';

export const VIEW_RULES: Rules<keyof typeof VIEW_CALLS> = {};
