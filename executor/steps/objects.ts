import type { StepEncoders } from '../case-encoding.js';

export const OBJECT_STEPS: StepEncoders = {};
