import { enumValue } from '../../gl/enums.js';
import type { StepEncoders } from '../case-encoding.js';

export const MULTISAMPLE_STEPS: StepEncoders = {
  // The answer has room for one value, which for SAMPLES is the greatest count.
  getInternalformativ: ({ commands }, { args: [target, internalformat, pname, count] }, outputs) => {
    const args = [target, internalformat, pname, Math.min(count, 1)].map(enumValue);
    outputs.answer = commands.query('getInternalformat', args);
  },
  sampleMaski: ({ commands }, { args: [word, mask] }) => commands.add('sampleMaski', word, mask >>> 0),
};
