import type { Context } from '../model/context.js';
import { REQUIREMENTS_BY_ID, clausesFor } from '../suites/catalogue.js';

/** Why a step has its answer. */
export interface Reason {
  text: string;
  requirement?: string;
  /** Set if the calls are at fault, and not merely explained. */
  mistake?: boolean;
  cure?: string;
}

/** A requirement in its own words, with the clause that applies here. */
export function ruleText({ profile, implementation }: Context, id: string): string {
  const requirement = REQUIREMENTS_BY_ID.get(id);
  const [clause] = clausesFor(id, profile, implementation.version);
  const words = requirement ? [requirement.behaviour, requirement.answer].map((text) => text.replace(/\.?$/, '.')) : [];
  return `${id}${clause ? ` (${clause.text})` : ''}: ${words.join(' ')}`;
}

export function printSize(size: readonly number[]): string {
  return size.join('×');
}

export function either(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
}

export function nameOfTexture({ label }: { label: string | null }): string {
  return label === null ? 'the default texture' : label === 'texture' ? 'the texture' : `texture ${label}`;
}
