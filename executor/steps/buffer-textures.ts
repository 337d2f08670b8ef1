import type { StepEncoders } from '../case-encoding.js';

export const BUFFER_TEXTURE_STEPS: StepEncoders = {};
