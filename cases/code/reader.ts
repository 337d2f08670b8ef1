// Reads steps from code: a whole pasted snippet, or the text steps of a case one after another.
import { stripVTControlCharacters } from 'node:util';
import { CALLS, CALL_NAMES, argumentOf } from '../../gl/calls.js';
import type { Label, Step } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import { PIXEL_STORE } from '../../gl/parameters.js';
import { INITIAL_PIXEL_STORE } from '../../model/formats/unpack.js';
import { UsageError, unknown } from '../../results/errors.js';
import { readArguments, wrongCount } from '../arguments.js';
import { MOST_STEPS, argumentSchemas, readEnum } from '../schema.js';
import { NotKnown, argumentsOf } from './assumptions.js';
import { Follower } from './follower.js';
import type { WrittenCall } from './follower.js';
import { fromPrinted, isTrace, tracedCalls, withQuotedLabels } from './notations.js';
import { Remarks } from './remarks.js';
import { bareName, listRowNamed, match, rowsNamed } from './signatures.js';
import type { Match } from './signatures.js';
import { parseCode } from './syntax.js';
import type { Language, Parsed, Syntax } from './syntax.js';
import { Name, numberOf } from './values.js';
import type { Value } from './values.js';

export interface Origin {
  /** Such as `line 7`, or `call 72` in a trace. */
  place: string;
  /** The code does not say how much data the call is given. */
  unsized?: boolean;
}

export interface Snippet {
  steps: Step[];
  origins: Origin[];
  assumed: string[];
  ignored: string[];
}

const MOST_CHARACTERS = 2 ** 20;
const MOST_TRACED_STEPS = 250_000;
const MOST_LISTED = 50;
const NO_CALL = 'it holds no texture call';
const knows = (name: string): boolean => rowsNamed(name).length > 0;

function languagesFor(text: string): Language[] {
  if (/\b(GL(ES)?\d\dC?|GL\d?(ES\d)?)\.\w|\w\[\] \w|^import [\w.]+[;*]/m.test(text))
    return ['java', 'cpp', 'javascript'];
  return /\bgl[A-Z]\w+\s*\(/.test(text) ? ['cpp', 'javascript', 'java'] : ['javascript', 'cpp', 'java'];
}

function checkLength(subject: string, { length }: string): void {
  if (length > MOST_CHARACTERS)
    throw new UsageError(`${subject} has ${length} characters, and the limit is ${MOST_CHARACTERS}`);
}

/** The line, from 1, in which an offset lies. `starts` are the offsets of the lines. */
function lineAt(starts: readonly number[], offset: number): number {
  let [low, high] = [0, starts.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (starts[middle]! <= offset) low = middle;
    else high = middle;
  }
  return low + 1;
}

export class CodeReader {
  private readonly follower = new Follower({
    knows,
    call: (written) => this.take(written),
    assume: (node, what) => this.assumed.add(what, this.placeOf(node)),
  });
  private readonly labels = new Map<string, number>();
  private readonly assumed = new Remarks();
  private readonly ignored = new Remarks();
  private readonly mistakes = new Set<string>();
  private steps: Step[] = [];
  private readonly origins: Origin[] = [];
  private calls = 0;
  private unpack = INITIAL_PIXEL_STORE;
  private bufferBound = false;
  /** The labels of the buffers that have to do with textures. */
  private readonly buffers = new Set<Label>();
  /** Renderbuffers bear on textures only where they are copied. */
  private ignoresRenderbuffers = false;
  /** Only a pasted snippet has places. Without them, whatever cannot be read is a mistake and nothing is assumed. */
  private placeAt: ((from: number) => string) | undefined;
  /** A program wrote the text, so a call that cannot be read is no typing mistake. */
  private traced = false;

  /** A step that a case gives as a name and a list of arguments. */
  readCall(name: string, args: readonly unknown[]): Step {
    const bare = name.trim().replace(/^gl\./i, '');
    const list = listRowNamed(bare);
    const call = list && CALLS[list].args.length === args.length ? list : rowsNamed(bare)[0];
    if (!call) throw new UsageError(unknown('call', bareName(name), CALL_NAMES));
    return this.note(readArguments(call, args, this.bufferBound));
  }

  /** One text step. A declaration makes no step, and `glGenTextures(2, names)` makes two. */
  readStep(given: string): Step[] {
    const text = isTrace(given)
      ? Array.from(
          tracedCalls(given, () => true),
          ({ code }) => code,
        ).join('\n')
      : fromPrinted(given);
    const parsed = parseCode(`${text}\n;`, ['javascript', 'cpp', 'java']);
    const { root, errors } = parsed.errors.length > 0 ? parseCode(withQuotedLabels(text), ['javascript']) : parsed;
    if (errors.length > 0)
      throw new UsageError(
        `cannot read the call, near ${JSON.stringify(text.slice(Math.max(0, parsed.errors[0]! - 20), parsed.errors[0]! + 20))}`,
      );
    [this.steps, this.calls] = [[], 0];
    this.follower.follow(root);
    const declares = /Declaration|Preproc|Enum/.test(root.parts[0]?.kind ?? '') && /[=;#]/.test(text);
    if (this.calls === 0 && !declares) throw new UsageError('the step holds no call');
    return this.steps;
  }

  /** Throws with every mistake that keeps a call from being read. */
  readSnippet(pasted: string): Snippet {
    const text = stripVTControlCharacters(pasted)
      .replace(/\r\n?/g, '\n')
      .replace(/^[ \t]*(```.*|(\.\.\.|…)[ \t]*$)/gm, '')
      .replaceAll('\u00a0', ' ');
    this.ignoresRenderbuffers = !/copyImageSubData/i.test(text);
    if (isTrace(text)) this.followTrace(text);
    else this.followCode(text);
    if (this.mistakes.size > 0) {
      const more = this.mistakes.size > MOST_LISTED ? [`and ${this.mistakes.size - MOST_LISTED} more`] : [];
      throw new UsageError(
        ['some calls cannot be read:', ...[...this.mistakes].slice(0, MOST_LISTED), ...more].join('\n  '),
      );
    }
    if (this.steps.length === 0) throw new UsageError(NO_CALL);
    return { steps: this.steps, origins: this.origins, assumed: this.assumed.list(), ignored: this.ignored.list() };
  }

  private followCode(given: string): void {
    checkLength('it', given);
    const text = fromPrinted(given);
    if (![...text.matchAll(/\b(\w+)\s*\(/g)].some(([, name]) => knows(name!))) throw new UsageError(NO_CALL);
    const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
    this.placeAt = (from) => `line ${lineAt(starts, from)}`;
    this.follow(parseCode(`${text}\n`, languagesFor(text)));
  }

  /** Each call stands alone, and a program makes the same ones frame after frame, so each is parsed once. */
  private followTrace(text: string): void {
    const parsed = new Map<string, Parsed>();
    this.traced = true;
    for (const { number, code } of tracedCalls(text, knows)) {
      this.placeAt = () => `call ${number}`;
      checkLength(`call ${number}`, code);
      if (!parsed.has(code)) parsed.set(code, parseCode(code, ['javascript']));
      this.follow(parsed.get(code)!);
    }
  }

  private follow({ root, errors }: Parsed): void {
    for (const from of errors) this.ignored.add('text that is not code', this.placeOf({ from }));
    this.follower.follow(root);
  }

  private get mostSteps(): number {
    return this.traced ? MOST_TRACED_STEPS : MOST_STEPS;
  }

  private placeOf({ from }: Pick<Syntax, 'from'>): string {
    return this.placeAt?.(from) ?? '';
  }

  /** A variable that gets a second object needs a second label. */
  private fresh(path: string): Name {
    const uses = (this.labels.get(path) ?? 0) + 1;
    this.labels.set(path, uses);
    return new Name(uses === 1 ? path : `${path}_${uses}`);
  }

  /** Keeps the state on which the reading of later pixels depends. */
  private note(step: Step): Step {
    if (step.call === 'bindBuffer') this.buffers.add(step.args[1]);
    if (step.call === 'bindBuffer' && enumName(step.args[0]) === 'PIXEL_UNPACK_BUFFER')
      this.bufferBound = step.args[1] !== null;
    const pname = CALLS[step.call].effect === 'store' ? enumName(argumentOf(step, 'pname')!) : '';
    const value = pname.startsWith('UNPACK_') ? enumValue(argumentOf(step, 'param')!) : -1;
    const field = PIXEL_STORE.get(pname)?.field;
    if (field && value >= Number(field === 'alignment')) this.unpack = { ...this.unpack, [field]: value };
    return step;
  }

  /** Such as `glEnable(GL_BLEND)` or a vertex buffer's `glBindBuffer`, which have a row and no bearing on textures. */
  private isUnrelated({ call, args: [first] }: Match, { node }: WrittenCall): boolean {
    const { effect, args } = CALLS[call];
    const value = numberOf(first);
    // texproof's own calls have no prefix, and may be about a switch.
    if (effect === 'switch' && !node.text.startsWith(call)) return value !== enumValue('TEXTURE_CUBE_MAP_SEAMLESS');
    if (call === 'getParameter' && first instanceof Name) return !/TEXTURE|PACK|SAMPLER/.test(first.text);
    if (call === 'deleteBuffer') return !this.buffers.has(first instanceof Name ? first.text : String(value));
    if (args[0]?.[1] !== 'enum') return false;
    const [schema] = argumentSchemas(call);
    const restricted = !schema!.safeParse(readEnum('0')).success;
    return restricted && effect !== 'look' && !schema!.safeParse(value).success;
  }

  private take(written: WrittenCall): Value | undefined {
    const { name, node, args } = written;
    const place = this.placeOf(node);
    if (++this.calls > 1 && !this.placeAt) throw new UsageError('a step may hold only one call');
    if (!knows(name) || (this.ignoresRenderbuffers && /renderbuffer/i.test(name))) {
      if (!this.placeAt) throw new UsageError(unknown('call', bareName(name), CALL_NAMES));
      const isGl = /^gl[A-Z.]/.test(node.text) || /^gl[A-Z]/.test(name);
      if (name === 'omittedCalls') this.ignored.add('the calls that the report left out', place);
      else if (isGl && /Tex|Sampler|Mipmap/.test(name))
        this.ignored.add(`${name}, which texproof does not know and which may matter`, place);
      else if (name) this.ignored.add(name);
      return undefined;
    }
    try {
      const found = match(written, (path) => this.fresh(path));
      const [row] = rowsNamed(name);
      if (!found && this.placeAt && !/tex|pixel|mipmap|sampler/i.test(name)) this.ignored.add(name);
      else if (!found) throw wrongCount(row!, args.length);
      for (const one of found?.matches ?? []) this.add(one, written, place);
      // Code that asks for an extension is followed as if it got it.
      return row === 'getExtension' ? 1 : found?.result;
    } catch (error) {
      if (!this.placeAt || !(error instanceof UsageError) || this.steps.length > this.mostSteps) throw error;
      if (error instanceof NotKnown) this.ignored.add(`${name}, since ${error.message}`, place);
      else if (this.traced) this.ignored.add(`${name}, which cannot be read: ${error.message}`, place);
      else this.mistakes.add(`${place}: ${error.message}`);
      return undefined;
    }
  }

  private add(one: Match, written: WrittenCall, place: string): void {
    if (this.placeAt && this.isUnrelated(one, written)) {
      const [first] = one.args;
      return this.ignored.add(`${written.name}(${first instanceof Name ? first.text : '…'})`);
    }
    const origin: Origin = { place };
    const assume = (what: string, unsized = false): void => {
      this.assumed.add(what, place);
      origin.unsized ||= unsized;
    };
    if (written.name.endsWith('Parameteriv') && one.call.endsWith('fv'))
      assume(`${written.name} acts as ${one.call} does`);
    const args = argumentsOf(one, {
      unpack: this.unpack,
      bufferBound: this.bufferBound,
      read: written.read,
      assume: this.placeAt && assume,
    });
    this.steps.push(this.note(readArguments(one.call, args, this.bufferBound)));
    this.origins.push(origin);
    if (this.steps.length > this.mostSteps) throw new UsageError(`it makes more than ${this.mostSteps} calls`);
  }
}
