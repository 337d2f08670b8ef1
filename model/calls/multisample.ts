import type { MULTISAMPLE_CALLS } from '../../gl/rows/multisample.js';
import type { Rules } from '../state/state.js';

export const MULTISAMPLE_RULES: Rules<keyof typeof MULTISAMPLE_CALLS> = {};
