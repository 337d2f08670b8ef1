// Makes a case of pasted code for one context: without the calls that it lacks, and with a look at each texture.
import type { Origin, Snippet } from '../cases/code/reader.js';
import { CALLS } from '../gl/calls.js';
import type { Step } from '../gl/calls.js';
import { SAMPLED_TARGETS } from '../gl/lookups.js';
import { printStep } from '../gl/print.js';
import { resolve } from '../judge/prepare.js';
import { Replay } from '../judge/replay.js';
import { missingFeature } from '../model/calls/availability.js';
import { textureOf } from '../model/calls/bindings.js';
import type { Context } from '../model/context.js';
import type { State } from '../model/state/state.js';
import type { Texture } from '../model/state/texture.js';

export interface Remark {
  place: string;
  text: string;
}

export interface SnippetCase {
  steps: Step[];
  origins: Origin[];
  /** The calls that this context cannot make. */
  unplayed: Remark[];
}

const ADDED: Origin = { place: 'added' };
const MOST_SAMPLED = 32;

/** Samples what is bound, and then binds and samples the other textures that the code worked on. */
function looks(state: State, units: ReadonlySet<number>, used: ReadonlySet<Texture>): Step[] {
  const steps: Step[] = [];
  const seen = new Set<Texture>();
  const wanted = (texture: Texture | undefined): texture is Texture =>
    texture !== undefined && !seen.has(texture) && seen.size < MOST_SAMPLED;
  for (const unit of units) {
    for (const target of SAMPLED_TARGETS) {
      const texture = state.bound(target, unit);
      if (!wanted(texture) || (texture.label === null && !used.has(texture))) continue;
      seen.add(texture);
      steps.push({ call: 'sample', args: [target, unit === state.unit ? {} : { unit }] });
    }
  }
  for (const texture of used) {
    const { target, label } = texture;
    if (!wanted(texture) || !SAMPLED_TARGETS.includes(target)) continue;
    if (label !== null && state.textures.get(label) !== texture) continue;
    seen.add(texture);
    steps.push({ call: 'bindTexture', args: [target, label] }, { call: 'sample', args: [target, {}] });
  }
  if (steps.length === 0) steps.push({ call: 'sample', args: ['TEXTURE_2D', {}] });
  return steps;
}

export function caseOfSnippet(context: Context, snippet: Snippet): SnippetCase {
  const made: SnippetCase = { steps: [], origins: [], unplayed: [] };
  const replay = new Replay(context);
  const { state } = replay;
  const units = new Set([0]);
  const used = new Set<Texture>();
  // The textures are looked at before the code cleans up.
  const end = snippet.steps.findLastIndex(({ call }) => !/^(delete|bind|none)$/.test(CALLS[call].effect));
  const cleanup = snippet.steps.findIndex(({ call }, index) => index > end && CALLS[call].effect === 'delete');
  const look = (): void => {
    if (made.steps.at(-1) && CALLS[made.steps.at(-1)!.call].effect === 'look') return;
    for (const step of looks(state, units, used)) {
      made.steps.push(step);
      made.origins.push(ADDED);
    }
  };
  snippet.steps.forEach((step, index) => {
    if (index === cleanup) look();
    const origin = snippet.origins[index]!;
    const missing = missingFeature(state.context, [step]);
    const hazard = !missing && !state.unpackBuffer ? resolve(context, [step]).hazard : undefined;
    if (missing || hazard) {
      const why = hazard ?? `it needs ${missing}, which this ${context.requested} context lacks`;
      return void made.unplayed.push({ place: origin.place, text: `${printStep(step)} was left out, since ${why}.` });
    }
    const texture = /^(define|write|set)$/.test(CALLS[step.call].effect) ? textureOf(state, step) : undefined;
    if (texture) used.add(texture);
    if (CALLS[step.call].effect !== 'look') {
      replay.predict(step);
      replay.advance();
    }
    units.add(state.unit);
    made.steps.push(step);
    made.origins.push(origin);
  });
  if (cleanup < 0) look();
  return made;
}
