// What a driver might tell steps apart by: their arguments, the rule that they break, and the state that they meet.
import { CALLS, argumentOf, plainName } from '../../gl/calls.js';
import type { ArgumentKind, Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import { PARAMETERS } from '../../gl/parameters.js';
import type { ParameterName, PixelStore } from '../../gl/parameters.js';
import { textureOf } from '../../model/calls/bindings.js';
import type { Validation } from '../../model/calls/validation.js';
import type { Format } from '../../model/formats/internal-formats.js';
import { INITIAL_PIXEL_STORE } from '../../model/formats/unpack.js';
import type { State } from '../../model/state/state.js';
import type { Texture } from '../../model/state/texture.js';

/** These have so many values that each is a fact by its own name, and not one of `argument`. */
const WIDE_ARGUMENTS = ['internalformat', 'format', 'type', 'pname', 'param'] as const;

export type FactName =
  | (typeof WIDE_ARGUMENTS)[number]
  | 'call'
  /** The same for a call and its twin that names the texture. */
  | 'command'
  | 'effect'
  /** The requirement that forbids the step, or else whether it is sure to succeed. */
  | 'rule'
  | 'argument'
  /** The target of the step's texture. */
  | 'binding'
  | 'mutability'
  /** The internal format of the image that the step finds there. */
  | 'stored'
  /** Its channels and their type, or its codec. */
  | 'kind'
  /** The last command that used the texture. */
  | 'previous'
  /** The pixel-store settings and the texture's parameters that are not as at first. */
  | 'store'
  | 'setting'
  | 'lookup';

/** A step may have no value for a fact, or several. */
export type Facts = Partial<Record<FactName, readonly string[]>>;

/** Drivers seldom tell one number from another of its class. */
function classOf(number: number): string {
  return number < 0 ? 'negative' : number <= 1 ? String(Math.ceil(number)) : number < 1000 ? 'some' : 'huge';
}

function spell(kind: ArgumentKind, value: unknown): string {
  if (value === null || value === undefined) return 'null';
  if (Array.isArray(value)) return kind === 'vector' ? spell('param', value[0]) : 'given';
  if (kind === 'enum' || (kind === 'param' && typeof value === 'string')) return enumName(value as Enum);
  if (typeof value === 'number') return classOf(value);
  return kind === 'pixels' && 'offset' in (value as object) ? 'offset' : 'given';
}

function argumentFacts(step: Step): Facts {
  const facts: Facts = {};
  const argument: string[] = [];
  CALLS[step.call].args.forEach(([name, kind], i) => {
    const value = spell(kind, step.args[i]);
    const wide = WIDE_ARGUMENTS.find((one) => one === name);
    if (wide) facts[wide] = [value];
    else argument.push(`${name}=${value}`);
  });
  return Object.assign(facts, { argument });
}

function kindOf({ compressed, codec, base, storage, srgb }: Format): string {
  return compressed ? String(codec) : `${base} ${storage} ${srgb}`;
}

function textureFacts(texture: Texture, step: Step): Facts {
  const image = texture.image(0, argumentOf(step, 'level') ?? 0);
  const { target, label, view, immutableLevels } = texture;
  return {
    binding: [target],
    mutability: [label === null ? 'default' : view ? 'view' : immutableLevels ? 'immutable' : 'mutable'],
    stored: [image?.internalformat ?? 'none'],
    kind: [image ? kindOf(image.format) : 'none'],
  };
}

function storeFacts(state: State, step: Step): Facts {
  const { effect, footprint } = CALLS[step.call];
  if (footprint.client === 'none') return {};
  const [store, buffer] = effect === 'look' ? [state.pack, state.packBuffer] : [state.unpack, state.unpackBuffer];
  const fields = Object.keys(store) as (keyof PixelStore)[];
  return { store: [...fields.filter((one) => store[one] !== INITIAL_PIXEL_STORE[one]), ...(buffer ? ['buffer'] : [])] };
}

function lookupFacts(state: State, step: Step): Facts {
  if (step.call !== 'sample') return {};
  const [target, { function: name, sampler, stage, unit }] = step.args;
  const { sampling } = state.sampledTexture(enumName(target), unit);
  const setting = [...PARAMETERS].flatMap(([pname, { initial }]) => {
    const value = sampling.get(pname as ParameterName);
    return String(value) === String(initial) ? [] : [`${pname}=${spell('vector', [value].flat())}`];
  });
  return { lookup: [`function=${name}`, `sampler=${sampler}`, `stage=${stage}`], setting };
}

const USES = new Set(['define', 'write', 'set', 'look']);

/** Gives the facts of each step of one case in turn, from the state before it. */
export function factFinder(state: State): (step: Step, validation: Validation) => Facts {
  const lastUses = new Map<object, string>();
  return (step, { broken, errors }) => {
    const { effect } = CALLS[step.call];
    const command = plainName(step.call);
    const texture = textureOf(state, step);
    const facts: Facts = { call: [step.call], command: [command], effect: [effect] };
    facts.rule = [broken ?? (errors ? 'may fail' : 'succeeds')];
    if (texture && !broken && USES.has(effect)) {
      facts.previous = [lastUses.get(texture.storage) ?? 'none'];
      lastUses.set(texture.storage, command);
    }
    const ofTexture = texture && [textureFacts(texture, step), lookupFacts(state, step)];
    return Object.assign(facts, argumentFacts(step), storeFacts(state, step), ...(ofTexture ?? [])) as Facts;
  };
}
