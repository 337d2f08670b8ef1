import type { StepEncoders } from '../case-encoding.js';

export const MULTISAMPLE_STEPS: StepEncoders = {};
