import type { StepEncoders } from '../case-encoding.js';

/** A source's `part` picks the overload of WebGL 2 that takes a size. */
export const SOURCE_STEPS: StepEncoders = {
  texImage2DFromSource: (own, step) => {
    const { part } = step.args[5];
    own.commands.add('texImage2D', ...own.argumentsOf(step).toSpliced(3, 0, ...(part ? [...part, 0] : [])));
  },
  texSubImage2DFromSource: (own, step) =>
    own.commands.add('texSubImage2D', ...own.argumentsOf(step).toSpliced(4, 0, ...(step.args[6].part ?? []))),
  texImage3DFromSource: (own, step) => own.commands.add('texImage3D', ...own.argumentsOf(step)),
  texSubImage3DFromSource: (own, step) => own.commands.add('texSubImage3D', ...own.argumentsOf(step)),
};
