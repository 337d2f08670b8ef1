// Describes a failure by what was in play, so that failures with one cause can be told from those with another.
import { answerKindOf } from '../gl/parameters.js';
import type { CallName, Step } from '../gl/calls.js';
import { bindingOf, enumName, enumValue } from '../gl/enums.js';
import type { Enum } from '../gl/enums.js';
import { isArray } from '../gl/pixels.js';
import { namedArguments, pnameOf, printStep, printValue } from '../gl/print.js';
import type { Mismatch } from './judge.js';
import type { Symptom } from '../results/schema.js';

const PLAIN_VALUES = new Set(['NEAREST', 'NEAREST_MIPMAP_NEAREST', 'CLAMP_TO_EDGE', 'REPEAT']);
const OBSERVING = /^(get(?!Extension)|sample$|readTexels)/;
const NOTABLE =
  /^(texSubImage2D|texImage2DFromSource|texStorage2D|generate|textureParameteri|bindSampler|bufferData|clearTexels|delete|activeTexture|enable)/;

function subjectOf(step: Step): string {
  const { internalformat, format, type, param } = namedArguments(step);
  if (internalformat !== undefined)
    return [internalformat, format, type].flatMap((name) => (name === undefined ? [] : [enumName(name)])).join('/');
  const pname = pnameOf(step);
  return param === undefined || answerKindOf(pname) !== 'enum' ? pname : `${pname}=${printValue(pname, param)}`;
}

/** Adds what a step brings into play. Each trait has a slot, so that a later setting replaces an earlier one. */
function noteTraits(traits: Map<string, string>, step: Step, settings: boolean): void {
  const { param, pixels, level } = namedArguments(step);
  const pname = pnameOf(step);
  if (NOTABLE.test(step.call)) traits.set(step.call, step.call);
  if (step.call === 'generateTextureMipmap') traits.set('generateMipmap', 'generateMipmap');
  if (pixels === null) traits.set('null', 'null data');
  else if (pixels && isArray(pixels) && pixels.byteOffset) traits.set('offset', 'an offset array');
  if (pixels !== undefined && level !== 0) traits.set('level', 'mip levels');
  if (param === undefined) return;
  if (step.call === 'pixelStorei') {
    if (enumValue(param) === (pname === 'UNPACK_ALIGNMENT' ? 4 : 0)) traits.delete(pname);
    else traits.set(pname, pname);
  } else if (settings) {
    if (answerKindOf(pname) === 'enum' && PLAIN_VALUES.has(printValue(pname, param))) traits.delete(pname);
    else
      traits.set(
        pname,
        subjectOf(step)
          .replace(/WRAP_[STR]/, 'WRAP')
          .replace(/SWIZZLE.*/, 'SWIZZLE'),
      );
  }
}

/** Adds the traits that lie in the order of calls and not in any one of them. */
function noteHistory(traits: Map<string, string>, steps: readonly Step[]): void {
  const images = new Set<string>();
  const subjects = new Set<string>();
  let drawn = false;
  for (const step of steps.slice(0, -1)) {
    const { target, level, internalformat } = namedArguments(step);
    if (internalformat !== undefined) {
      if (images.size === images.add(`${target} ${level}`).size) traits.set('again', 'a second upload to a level');
      if (subjects.add(subjectOf(step)).size > 1) traits.set('formats', 'more than one format');
    }
    if (drawn && !OBSERVING.test(step.call)) traits.set('drawn', 'a change after a draw');
    drawn ||= step.call === 'sample';
  }
}

/** A call that names its texture has the target that the texture was made with. */
function bindingFor(step: Step, steps: readonly Step[]): string {
  const { target, texture } = namedArguments(step);
  const made = (one: Step): boolean =>
    (one.call === 'bindTexture' || one.call === 'createTextures') && one.args[1] === texture;
  const own = target ?? (steps.find(made)?.args[0] as Enum | undefined);
  return own === undefined ? 'TEXTURE_2D' : bindingOf(enumName(own));
}

export function symptomOf(
  steps: readonly Step[],
  { step: index, kind, cause }: Pick<Mismatch, 'step' | 'kind' | 'cause'>,
): Symptom {
  const step = steps[index];
  if (kind === 'situation' || !step) return { cause, traits: [], subject: '' };
  const traits = new Map<string, string>();
  const binding = bindingFor(step, steps);
  if (binding !== 'TEXTURE_2D') traits.set('target', binding);
  // Texels depend on all that came before. An error or a query depends on the call and the unpack state.
  const before = steps
    .slice(0, index + 1)
    .filter(
      (earlier) =>
        kind === 'texels' || earlier === step || (earlier.call === 'pixelStorei' && step.call.includes('Image')),
    );
  for (const earlier of before) noteTraits(traits, earlier, kind === 'texels');
  if (kind === 'texels') noteHistory(traits, before);
  else traits.delete('null');
  const described =
    kind === 'texels' ? before.findLast((earlier) => 'internalformat' in namedArguments(earlier)) : step;
  return { cause, traits: [...new Set(traits.values())].toSorted(), subject: described ? subjectOf(described) : '' };
}

const FIRST_CALLS = 6;
const LAST_CALLS = 12;

/** The calls that led to a step, without the earlier observations and the earlier trials of a sweep. */
export function callsUpTo(steps: readonly Step[], { step: index, kind }: Pick<Mismatch, 'step' | 'kind'>): string[] {
  const repeated: CallName | undefined = kind === 'error' ? steps[index]?.call : undefined;
  const kept = steps
    .slice(0, index + 1)
    .filter((step, i) => i === index || step.unchecked || (!OBSERVING.test(step.call) && step.call !== repeated));
  const hidden = kept.length - FIRST_CALLS - LAST_CALLS;
  if (hidden <= 1) return kept.map(printStep);
  return [
    ...kept.slice(0, FIRST_CALLS).map(printStep),
    `… ${hidden} more calls`,
    ...kept.slice(-LAST_CALLS).map(printStep),
  ];
}
