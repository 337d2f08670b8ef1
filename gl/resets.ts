// Cases share a context, so each setting of the context that one changes is put back after it.
import type { CallName, Step, StepOf } from './calls.js';
import { enumName } from './enums.js';
import { PIXEL_STORE } from './parameters.js';

const EVERY_SAMPLE = 0xffff_ffff;

/** The name of a setting, and the step that gives it its initial value. */
export type Reset = [setting: string, step: Step];

const RESETS: { [C in CallName]?: (step: StepOf<C>) => Reset } = {
  pixelStorei: ({ call, args: [pname] }) => [
    enumName(pname),
    { call, args: [pname, PIXEL_STORE.get(enumName(pname))?.initial ?? 0] },
  ],
  activeTexture: ({ call }) => ['unit', { call, args: ['TEXTURE0'] }],
  bindBuffer: ({ call, args: [target] }) => [enumName(target), { call, args: [target, null] }],
  enable: ({ args }) => [enumName(args[0]), { call: 'disable', args }],
  scissor: ({ call }) => ['scissor', { call, args: [0, 0, 0, 0] }],
  sampleMaski: ({ call, args: [word] }) => [`sample mask ${word}`, { call, args: [word, EVERY_SAMPLE] }],
};

/** Undefined for a step that changes no such setting. */
export function resetOf(step: Step): Reset | undefined {
  return (RESETS[step.call] as ((step: Step) => Reset) | undefined)?.(step);
}
