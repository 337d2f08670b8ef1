import type { StepEncoders } from '../case-encoding.js';

export const VIEW_STEPS: StepEncoders = {};
