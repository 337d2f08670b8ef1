// Follows the statements of pasted code in order, to find the GL calls that it makes.
import { CUBE_FACES } from '../../gl/enums.js';
import { CHANGE, Expressions, LIST, unknownAt } from './expressions.js';
import { ARGUMENTS, CALL, calleeOf, descendants, parseCode, partOf, some } from './syntax.js';
import type { Syntax } from './syntax.js';
import { Address, Data, MATHS, Name, arrayFor, elementsOf, isMembers, numberOf, truthOf } from './values.js';
import type { Value } from './values.js';

/** A call as the code makes it. */
export interface WrittenCall {
  name: string;
  node: Syntax;
  args: Value[];
  /** The variable that takes its result. */
  receiver?: string;
  /** The path of the variable that an argument names, and a way to read and write one. */
  pathAt: (index: number) => string;
  read: (path: string) => Value;
  write: (path: string, value: Value) => void;
}

export interface Listener {
  /** Whether calls of this name can become steps. */
  knows: (name: string) => boolean;
  call: (call: WrittenCall) => Value | undefined;
  assume: (node: Syntax, what: string) => void;
}

type Exit = 'break' | 'continue' | 'return' | undefined;

const FUNCTION =
  /^(Function(Definition|Declaration|Expression)|ArrowFunction|(Method|Constructor)Declaration|LambdaExpression)$/;
const BODY = /^(Block|CompoundStatement|ConstructorBody)$/;
const DECLARED = /^(Identifier|FieldIdentifier|Definition|VariableDefinition|PropertyDefinition)$/;
const DECLARATION = /^(Declaration|(Field|Variable|LocalVariable|Constant|Property)Declaration)$/;
const LOOP = /^(ForStatement|WhileStatement|DoStatement|ForRangeLoop|EnhancedForStatement)$/;
/** Casts, and the ways in which C++ and Java hand an array over. */
const CONVERSION = /^(\w+_cast|GL(u?int|enum|float|sizei)|int|float|wrap|BUFFER_OFFSET)$/;
const VIEW = /^(data|flip|rewind|position|order)$/;
const BYTE_BUFFER = /^(blob|malloc|allocateDirect|createByteBuffer|newDirectByteBuffer|memAlloc)$/;
const MOST_CALL_DEPTH = 16;

function nameIn(node: Syntax): string | undefined {
  return descendants(node, DECLARED)[0]?.text;
}

export class Follower extends Expressions {
  private readonly functions = new Map<string, Syntax>();
  private readonly entered = new Set<Syntax>();
  private readonly active = new Set<Syntax>();
  private readonly relevance = new Map<Syntax, boolean>();
  private result: Value | undefined;

  constructor(private readonly listener: Listener) {
    super();
  }

  /** Follows the top level, and then each function that nothing in the text has called. Variables carry over. */
  follow(root: Syntax): void {
    this.typed = root.kind !== 'Script';
    this.allowance += root.text.length;
    const all = descendants(root, FUNCTION);
    const names = new Map<Syntax, string>();
    for (const node of all) {
      const named = partOf(node, /Declarator$|^(Variable|Property)?Definition$/);
      const name = named && nameIn(named);
      if (name) names.set(node, name);
    }
    for (const { parts } of descendants(root, DECLARATION))
      parts.forEach((part, i) => FUNCTION.test(part.kind) && i > 1 && names.set(part, parts[i - 2]!.text));
    for (const [node, name] of names) this.functions.set(name, node);
    this.run(root);
    const called = new Set(all.length > 0 ? descendants(root, CALL).map(calleeOf) : []);
    const isCalled = (node: Syntax): number => Number(called.has(names.get(node) ?? '?'));
    for (const node of all.toSorted((a, b) => isCalled(a) - isCalled(b))) {
      if (this.entered.has(node) || !this.matters(node)) continue;
      this.listener.assume(node, `${names.get(node) ?? 'this function'} is called once`);
      this.enter(node, []);
    }
  }

  /** Whether a piece of code may make a step. */
  private matters(node: Syntax): boolean {
    if (!this.relevance.has(node)) {
      this.relevance.set(node, false);
      const name = CALL.test(node.kind) ? calleeOf(node) : '';
      const own = this.functions.get(name);
      const calls = name !== '' && (this.listener.knows(name) || (own !== undefined && this.matters(own)));
      this.relevance.set(node, calls || node.parts.some((part) => this.matters(part)));
    }
    return this.relevance.get(node)!;
  }

  protected decide(condition: Syntax, guess = true): boolean {
    const truth = truthOf(this.evaluate(condition));
    if (truth === undefined) this.listener.assume(condition, `${unknownAt(condition).text} is ${guess}`);
    return truth ?? guess;
  }

  private enter(definition: Syntax, args: readonly Value[]): Value | undefined {
    if (this.active.has(definition) || this.active.size >= MOST_CALL_DEPTH) return undefined;
    this.entered.add(definition);
    this.active.add(definition);
    const list = descendants(definition, /^(ParamList|ParameterList|FormalParameters)$/)[0]?.parts ?? [];
    const parameters = list.filter(({ kind }) => /^VariableDefinition$|Parameter|Pattern/.test(kind));
    const outer = parameters.map((parameter, i) => {
      const name = nameIn(parameter) ?? '';
      const before = this.read(name);
      const [equals, initial] = list.slice(list.indexOf(parameter) + 1);
      const fallback = (): Value => (equals?.kind === 'Equals' && initial ? this.evaluate(initial) : new Name(name));
      this.bind(parameter, i < args.length ? args[i] : fallback());
      return [name, before] as const;
    });
    const body = partOf(definition, BODY);
    let result: Value | undefined;
    if (body) result = this.run(body) === 'return' ? this.result : undefined;
    else if (/Arrow|Lambda/.test(definition.kind)) result = this.evaluate(definition.parts.at(-1)!);
    for (const [name, before] of outer) this.variables.set(name, before);
    this.active.delete(definition);
    return result;
  }

  protected call(node: Syntax): Value {
    const { receiver } = this;
    this.receiver = undefined;
    const name = calleeOf(node);
    const given = partOf(node, ARGUMENTS)?.parts ?? [];
    const first = node.parts[0]!;
    const owner = node.kind === 'MethodInvocation' ? first : first.parts[0];
    const subject = owner && owner.text !== name ? this.evaluate(owner) : undefined;
    const elements = elementsOf(subject);
    if (name === 'forEach' && elements && given[0] && FUNCTION.test(given[0].kind)) {
      elements.forEach((element, index) => this.enter(given[0]!, [element, index]));
      return null;
    }
    if (subject !== undefined && VIEW.test(name)) return subject;
    if (elements && name === 'size') return (subject instanceof Data && subject.length) || elements.length;
    const args = given.map((part) => this.evaluate(part));
    if (CONVERSION.test(name) && args.length === 1) return args[0] as Value;
    if (BYTE_BUFFER.test(name) && args.length === 1) return new Data('Uint8Array', numberOf(args[0]));
    if (name === 'get' && owner && typeof args[0] === 'number') return this.read(`${this.pathOf(owner)}[${args[0]}]`);
    const numbers = args.map(numberOf).filter((number) => number !== undefined);
    if (MATHS.has(name) && numbers.length === args.length) return MATHS.get(name)!(...numbers);
    const own = this.functions.get(name);
    const isGl = this.listener.knows(name) && (!own || (subject !== undefined && owner!.text !== 'this'));
    if (own && !isGl) return this.enter(own, args) ?? unknownAt(node);
    const result = this.listener.call({
      name,
      node,
      args,
      receiver,
      pathAt: (index) => this.pathOf(given[index]!),
      read: (path) => this.read(path),
      write: (path, value) => this.variables.set(path, value),
    });
    if (!isGl) {
      // It may fill in whatever it can reach.
      for (const arg of args) if (arg instanceof Address) this.forget(arg.path);
      if (/^(mem(set|cpy)|fread|fill|getRandomValues)$/.test(name) && given[0]) this.forget(this.pathOf(given[0]));
      if (elements && owner && /^(set|fill|push|push_back|put|resize)$/.test(name)) this.forget(this.pathOf(owner));
      if (subject instanceof Data && name === 'fill') return new Data(subject.array, subject.length, args.slice(0, 1));
    }
    return result ?? unknownAt(node);
  }

  /** Gives a name its value, or each name in a pattern its part of the value. */
  private bind(target: Syntax, value: Value | undefined): void {
    if (!target.kind.endsWith('Pattern')) {
      const name = nameIn(target) ?? '';
      return void this.variables.set(name, value === undefined ? new Name(name) : value);
    }
    target.parts.forEach((part, i) => {
      const key = part.parts[0]?.text ?? '';
      if (target.kind === 'ArrayPattern') this.bind(part, elementsOf(value)?.[i]);
      else this.bind(part, isMembers(value) && Object.hasOwn(value, key) ? value[key] : undefined);
    });
  }

  private declare(node: Syntax): void {
    const { parts } = node;
    const type = partOf(node, /Type/)?.text ?? '';
    const array = arrayFor(type);
    parts.forEach((part, i) => {
      if (part.kind === 'EnumSpecifier' || /^(Class|Struct)Specifier$/.test(part.kind)) return void this.run(part);
      if (part.kind.endsWith('Pattern') && parts[i + 2]) return this.bind(part, this.evaluate(parts[i + 2]!));
      const whole = /^(Init|Variable)Declarator$/.test(part.kind);
      const declarator = whole ? part.parts[0]! : part;
      const name = DECLARED.test(declarator.kind) || declarator.kind.endsWith('Declarator') ? nameIn(declarator) : '';
      if (!name) return;
      const next = parts[i + 1];
      const member = node.kind === 'FieldDeclaration' && next && !/Identifier|Declarator/.test(next.kind);
      const last = whole ? part.parts.at(-1) : next?.kind === 'Equals' ? parts[i + 2] : member ? next : undefined;
      const source = last && last !== declarator && last.kind !== 'Dimension' ? last : undefined;
      this.arrays.set(name, array);
      const sides = descendants(declarator, /^ArrayDeclarator$/).map(({ parts: [, side] }) =>
        side ? (numberOf(this.evaluate(side)) ?? NaN) : NaN,
      );
      const length = sides.reduce((product, side) => product * side, sides.length > 0 ? 1 : NaN) || undefined;
      if (!source) return void this.variables.set(name, length ? new Data(array, length) : new Name(name));
      if (ARGUMENTS.test(source.kind)) {
        // C++ constructs a vector from a count and a value, and a number from itself.
        const [first = null, filler = 0] = source.parts.map((one) => this.evaluate(one));
        return void this.variables.set(
          name,
          type.includes('vector') ? new Data(array, numberOf(first), [filler]) : array ? first : new Name(name),
        );
      }
      const value = this.assign(name, source);
      if (!Array.isArray(value) || !LIST.test(source.kind)) return;
      // C fills the rest of an array with zeros, and C++ may put braces round one number.
      const flat = value.flat(3);
      if (length && length > flat.length) {
        const zeros = flat.every((element) => element === 0);
        if (!zeros) this.spend(length);
        const values = zeros ? [0] : Array.from({ length }, (_, at) => flat[at] ?? 0);
        this.variables.set(name, new Data(array, length, values));
      } else if (source.kind === 'InitializerList' && sides.length === 0 && value.length === 1 && !type.includes('<'))
        this.variables.set(name, value[0] as Value);
      else if (array && (sides.length > 0 || !value.some(Array.isArray)))
        this.variables.set(name, new Data(array, flat.length, value));
    });
  }

  private loop(node: Syntax): Exit {
    if (!this.matters(node)) {
      for (const change of descendants(node, CHANGE))
        this.forget(/\w+/.exec(change.text.replace('this.', ''))?.[0] ?? '');
      return undefined;
    }
    const parts = node.parts.flatMap((part) => (part.kind.endsWith('Spec') ? part.parts : [part]));
    const clauses = parts.filter(({ kind }) => !/^(for|while|do)$/.test(kind));
    const body = node.kind === 'DoStatement' ? clauses.shift()! : clauses.pop()!;
    const once = (): Exit => {
      this.listener.assume(node, 'the loop runs once');
      return this.run(body) === 'return' ? 'return' : undefined;
    };
    if (/Range|Enhanced/.test(node.kind) || partOf(node, /^For(Of|In)Spec$/)) {
      const elements = elementsOf(this.evaluate(clauses.pop()!));
      const variable = clauses.findLast((clause) => nameIn(clause));
      if (!elements || !variable) return once();
      for (const element of elements) {
        this.bind(variable, element);
        const exit = this.run(body);
        if (exit && exit !== 'continue') return exit === 'return' ? exit : undefined;
      }
      return undefined;
    }
    const at = node.kind === 'ForStatement' ? clauses.findIndex(({ kind }) => kind === 'BinaryExpression') : 0;
    const test = clauses[at];
    for (const start of clauses.slice(0, Math.max(0, at))) this.run(start);
    const overFaces = body.text.includes('CUBE_MAP_POSITIVE_X') && clauses.length > at + 1;
    if (!test || !some(test, ({ kind }) => kind === 'BinaryExpression')) return once();
    for (let turn = 0; ; turn++) {
      const goesOn = (turn === 0 && node.kind === 'DoStatement') || truthOf(this.evaluate(test));
      if (goesOn === undefined && turn === 0 && !overFaces) return once();
      if (goesOn === undefined && overFaces) this.listener.assume(node, 'the loop runs over all six faces');
      const exit = (goesOn ?? (overFaces && turn < CUBE_FACES.length)) ? this.run(body) : 'break';
      if (exit && exit !== 'continue') return exit === 'return' ? exit : undefined;
      for (const update of clauses.slice(at + 1)) this.run(update);
    }
  }

  private branch(node: Syntax): Exit {
    const [test, yes, no] = node.parts.filter(({ kind }) => !/^(if|else|constexpr)$/.test(kind));
    if (!test || !yes) return undefined;
    // A branch that only reports or gives up is the handling of an error.
    const useful = this.matters(yes) || (some(yes, ({ kind }) => CHANGE.test(kind)) && !/return|throw/.test(yes.text));
    const taken = useful || no ? this.decide(test, useful) : truthOf(this.evaluate(test));
    return taken ? this.run(yes) : no && this.run(no);
  }

  private choose(node: Syntax): Exit {
    const subject = numberOf(this.evaluate(node.parts[1]!));
    const flat = node.parts.at(-1)!.parts.flatMap((part) => (/Case|Label/.test(part.kind) ? part.parts : [part]));
    const matches = ({ kind }: Syntax, i: number): boolean =>
      kind === 'case' && (subject === undefined || numberOf(this.evaluate(flat[i + 1]!)) === subject);
    if (subject === undefined) this.listener.assume(node, 'the switch takes its first case');
    const start = [flat.findIndex(matches), flat.findIndex(({ kind }) => kind === 'default')].find((i) => i >= 0);
    const exit = this.runAll(flat.slice(start ?? flat.length));
    return exit === 'break' ? undefined : exit;
  }

  /** Of the branches of `#if`, the first that may hold is taken. */
  private runAll(statements: readonly Syntax[]): Exit {
    const conditions: ('taken' | 'waiting' | 'done')[] = [];
    for (const statement of statements) {
      const [, word, rest = ''] = /^#\s*(if|el|endif)\w*(.*)/.exec(statement.text) ?? [];
      if (word === 'if') conditions.push('waiting');
      if (word === 'endif') conditions.pop();
      else if (word) {
        const holds = !/^\s*0\b/.test(rest);
        const state = conditions.pop() === 'waiting' ? (holds ? 'taken' : 'waiting') : 'done';
        if (state === 'taken' && rest.trim()) this.listener.assume(statement, `${statement.text.trim()} holds`);
        conditions.push(state);
      } else if (conditions.every((state) => state === 'taken')) {
        const exit = this.run(statement);
        if (exit) return exit;
      }
    }
    return undefined;
  }

  private define({ parts: [directive, name, body] }: Syntax): void {
    if (directive?.kind !== '#define' || body?.kind !== 'PreprocArg') return;
    this.spend(100);
    const { root, errors } = parseCode(`_ = ${body.text}\n;`, ['cpp']);
    const source = root.parts[0]?.parts[0]?.parts.at(-1);
    if (errors.length === 0 && source && !this.matters(source)) this.assign(name!.text, source);
  }

  private run(node: Syntax): Exit {
    this.spend();
    const { kind, parts } = node;
    if (FUNCTION.test(kind) || kind === 'CatchClause') return undefined;
    if (LOOP.test(kind)) return this.loop(node);
    if (kind === 'IfStatement') return this.branch(node);
    if (kind === 'SwitchStatement') return this.choose(node);
    if (kind === 'BreakStatement') return 'break';
    if (kind === 'ContinueStatement') return 'continue';
    if (kind === 'ReturnStatement') {
      this.result = parts[1] && this.evaluate(parts[1]);
      return 'return';
    }
    if (DECLARATION.test(kind)) this.declare(node);
    else if (kind === 'PreprocDirective') this.define(node);
    else if (kind === 'EnumeratorList') {
      let next: number | undefined = 0;
      for (const [name, source] of parts.map((part) => part.parts)) {
        if (source) next = numberOf(this.evaluate(source));
        if (name && next !== undefined) this.variables.set(name.text, next++);
      }
    } else if (kind.endsWith('Expression') || CALL.test(kind)) this.evaluate(node);
    else return this.runAll(parts);
    return undefined;
  }
}
