import { argumentOf } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { answerKindOf, componentsOf } from '../../gl/parameters.js';
import { GETTERS, partsOf } from '../../gl/rows/parameters.js';
import type { CaseEncoding, StepEncoders } from '../case-encoding.js';
import type { Words } from '../commands.js';
import { unanswered } from '../idioms.js';
import type { Outputs } from '../outputs.js';

function getSetting(own: CaseEncoding, step: Step, outputs: Outputs): void {
  const { commands } = own;
  const { stem, suffix: given } = partsOf(step.call)!;
  if (!commands.native) {
    outputs.answer = commands.query(stem, own.argumentsOf(step));
    return;
  }
  const pname = enumName(argumentOf(step, 'pname')!);
  const suffix = given || (['float', 'color'].includes(answerKindOf(pname)) ? 'fv' : 'iv');
  const type: Words['type'] = suffix === 'fv' ? 'float' : suffix === 'Iuiv' ? 'uint' : 'int';
  // A spare word shows a driver that writes more than was asked for.
  outputs.components = componentsOf(pname);
  const values = Array<number>(outputs.components + 1).fill(unanswered(type));
  outputs.answer = { kind: 'words', type, values, hint: 'answer' };
  commands.add(stem + suffix, ...own.argumentsOf(step), outputs.answer);
}

function asFloat(query: string): typeof getSetting {
  return (own, step, outputs) => (outputs.answer = own.commands.query(query, own.argumentsOf(step), true));
}

export const PARAMETER_STEPS: StepEncoders = {
  ...Object.fromEntries(Object.keys(GETTERS).map((call) => [call, getSetting])),
  getTexLevelParameterfv: asFloat('getTexLevelParameter'),
  getTextureLevelParameterfv: asFloat('getTextureLevelParameter'),
};
