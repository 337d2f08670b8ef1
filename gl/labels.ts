// What the labels of a case stand for.
import { CALLS, CALL_NAMES, argumentOf } from './calls.js';
import type { Label, Step } from './calls.js';

const STALE = '~';

/** The label for a bare name: the one that this label's object had before it was deleted, or else one never generated. */
export function stale(label: string): string {
  return STALE + label;
}

/** No object is generated for such a label, so a call can be given a name that it must refuse. */
export function isStale(label: Label): boolean {
  return label?.startsWith(STALE) === true;
}

export function withoutStaleMark(label: string): string {
  return isStale(label) ? label.slice(STALE.length) : label;
}

const TAKE_LISTS = new Set(CALL_NAMES.filter((call) => CALLS[call].args.at(-1)?.[1] === 'labels'));

/** The list of a call that takes several objects. Undefined for any other call. */
export function listOf(step: Step): readonly Label[] | null | undefined {
  return TAKE_LISTS.has(step.call) ? (step.args.at(-1) as readonly Label[] | null) : undefined;
}

/** As many of a call's list as its count says. */
export function countedLabels(step: Step): readonly Label[] {
  return listOf(step)?.slice(0, Math.max(0, argumentOf(step, 'count')!)) ?? [];
}

/** The kind of object that the query of a binding gives. */
export function boundKindOf(pname: string): 'texture' | 'sampler' | 'buffer' {
  if (pname === 'SAMPLER_BINDING') return 'sampler';
  return /^(PIXEL_|TEXTURE_BUFFER)/.test(pname) ? 'buffer' : 'texture';
}
