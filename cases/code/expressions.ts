// Works out constants. Nothing is run: whatever is not plain arithmetic on known values is a `Name`.
import { ARRAYS } from '../../gl/pixels.js';
import type { ArrayName } from '../../gl/pixels.js';
import { UsageError } from '../../results/errors.js';
import { ARGUMENTS, CALL, descendants, partOf } from './syntax.js';
import type { Syntax } from './syntax.js';
import {
  Address,
  Data,
  Name,
  OPERATORS,
  arrayFor,
  elementsOf,
  isMembers,
  numberOf,
  readNumber,
  truthOf,
} from './values.js';
import type { Value } from './values.js';

const MOST_WORK = 1_000_000;
const MOST_NAME = 100;
const NAME = /^(Identifier|VariableName|FieldIdentifier|TypeIdentifier|VariableDefinition|Definition|this)$/;
const MEMBER = /^(MemberExpression|FieldExpression|FieldAccess|ScopedIdentifier|SubscriptExpression|ArrayAccess)$/;
export const LIST = /^(ArrayExpression|InitializerList|ArrayInitializer)$/;
export const CHANGE = /^(AssignmentExpression|UpdateExpression|PostfixExpression)$/;
const FRACTIONAL = /\d\.|\.\d|\b(float|double|GLfloat)\b/;
const WORDS = new Map<string, Value>([
  ...['null', 'NULL', 'Null', 'nullptr', 'undefined'].map((word) => [word, null] as const),
  ...['true', 'True'].map((word) => [word, 1] as const),
  ...['false', 'False'].map((word) => [word, 0] as const),
]);

export function unknownAt({ text }: Syntax): Name {
  return new Name(text.slice(0, MOST_NAME).replace(/\s+/g, ' '));
}

export abstract class Expressions {
  /** By path, such as `width`, `names[0]` or `image.width`. */
  protected readonly variables = new Map<string, Value>();
  /** By the type with which each variable was declared. */
  protected readonly arrays = new Map<string, ArrayName | undefined>();
  /** C and Java divide whole numbers without a remainder. */
  protected typed = true;
  /** A label for the object that the expression at hand may create. */
  protected receiver: string | undefined;
  protected allowance = MOST_WORK;

  protected abstract call(node: Syntax): Value;

  protected spend(work = 1): void {
    if ((this.allowance -= work) < 0) throw new UsageError('its loops and calls take too long to follow');
  }

  /** `key` is the member or the index that a node selects. */
  private select(node: Syntax): { owner: Syntax; key: string | number } {
    const last = node.parts.at(-1)!;
    const index = node.text.endsWith(']') ? this.evaluate(last) : last.text;
    return { owner: node.parts[0]!, key: numberOf(index) ?? (typeof index === 'string' ? index : last.text) };
  }

  protected pathOf(node: Syntax): string {
    if (!MEMBER.test(node.kind) || node.parts.length < 2) return unknownAt(node).text.replace(/^(this->|\*)/, '');
    const { owner, key } = this.select(node);
    if (owner.text === 'this') return String(key);
    return typeof key === 'number' ? `${this.pathOf(owner)}[${key}]` : `${this.pathOf(owner)}.${key}`;
  }

  protected read(path: string): Value {
    return this.variables.has(path) ? (this.variables.get(path) as Value) : new Name(path);
  }

  private member(node: Syntax): Value {
    const path = this.pathOf(node);
    if (this.variables.has(path)) return this.read(path);
    const { owner, key } = this.select(node);
    const whole = this.evaluate(owner);
    if (isMembers(whole) && Object.hasOwn(whole, key)) return whole[key] as Value;
    const elements = elementsOf(whole);
    if (key === 'length') return (whole instanceof Data ? whole.length : elements?.length) ?? new Name(path);
    if (typeof key === 'number') return elements?.[key] ?? new Name(path);
    // A constant of a class in the same text.
    return /^[A-Z][A-Z\d_]*$/.test(key) && this.variables.has(key) ? this.read(key) : new Name(path);
  }

  protected assign(path: string, source: Syntax): Value {
    this.receiver = path;
    const value = this.evaluate(source);
    this.receiver = undefined;
    // What cannot be worked out goes by the variable's name from here on.
    const opaque = value instanceof Name && value.text === unknownAt(source).text && /[( ]/.test(value.text);
    this.variables.set(path, opaque ? new Name(path) : value);
    return this.read(path);
  }

  /** Something that is not followed has changed it. An array keeps its length. */
  protected forget(path: string): void {
    const value = this.variables.get(path);
    if (value instanceof Data) value.values = undefined;
    else if (Array.isArray(value)) this.variables.set(path, new Data(undefined, value.flat(3).length || undefined));
    else this.variables.delete(path);
  }

  private arithmetic(operator: string, left: Value, right: Value, node: Syntax): Value {
    const [a, b] = [numberOf(left), numberOf(right)];
    const result = a === undefined || b === undefined ? undefined : OPERATORS.get(operator)?.(a, b);
    if (result === undefined) return unknownAt(node);
    if (operator !== '/' || !this.typed || FRACTIONAL.test(node.text)) return Number(result);
    const whole = descendants(node, NAME).every(({ text }) => this.arrays.get(text) !== 'Float32Array');
    return whole && Number.isInteger(a) && Number.isInteger(b) ? Math.trunc(Number(result)) : Number(result);
  }

  /** Some grammars give an operator no node, so it is taken from between the operands. */
  private operands(node: Syntax): [left: Syntax, operator: string, right: Syntax] {
    const [left, right] = [node.parts[0]!, node.parts.at(-1)!];
    const between = node.text.slice(left.from - node.from + left.text.length, right.from - node.from);
    return [left, node.parts.length === 3 ? node.parts[1]!.text : between.trim(), right];
  }

  private binary(node: Syntax): Value {
    const [left, operator, right] = this.operands(node);
    const first = this.evaluate(left);
    if (operator === 'as') return first;
    if (operator !== '&&' && operator !== '||') return this.arithmetic(operator, first, this.evaluate(right), node);
    if (truthOf(first) === (operator === '||')) return first;
    const second = this.evaluate(right);
    return truthOf(first) !== undefined || truthOf(second) === (operator === '||') ? second : unknownAt(node);
  }

  private change(node: Syntax): Value {
    const step = node.kind === 'AssignmentExpression' ? undefined : node.text.includes('++') ? '+' : '-';
    const place = node.parts.find(({ kind }) => !kind.endsWith('Op'))!;
    const path = this.pathOf(place);
    if (place.text.endsWith(']')) this.forget(path.replace(/[[.].*/, ''));
    const [, operator, source] = this.operands(node);
    if (!step && operator === '=') return this.assign(path, source);
    const before = this.read(path);
    const after = this.arithmetic(step ?? operator.slice(0, -1), before, step ? 1 : this.evaluate(source), node);
    this.variables.set(path, after instanceof Name ? new Name(path) : after);
    return step && place.from === node.from ? before : this.read(path);
  }

  private unary(node: Syntax): Value {
    if (/^(\+\+|--)/.test(node.text)) return this.change(node);
    const operand = node.parts.at(-1)!;
    const sign = node.text[0];
    if (sign === '&') return new Address(this.pathOf(operand), this.arrays.get(operand.text));
    const value = this.evaluate(operand);
    if (sign === '!') return truthOf(value) === undefined ? unknownAt(node) : Number(!truthOf(value));
    if (sign !== '-' && sign !== '~') return value instanceof Address ? this.read(value.path) : value;
    const number = numberOf(value);
    return number === undefined ? unknownAt(node) : sign === '-' ? -number : ~number;
  }

  private sizeOf(operand: string): number | undefined {
    const name = operand.replace(/\[0\]$/, '');
    const array = operand.includes('*') ? undefined : (this.arrays.get(name) ?? arrayFor(name));
    const value = this.variables.get(name);
    const single = name !== operand || value === undefined || typeof value === 'number';
    const length = single ? 1 : value instanceof Data ? value.length : undefined;
    return array && length && length * ARRAYS[array].BYTES_PER_ELEMENT;
  }

  private creation(node: Syntax): Value {
    const list = partOf(node, LIST);
    if (list) return this.evaluate(list);
    const size = partOf(node, /^(Dimension|NewDeclarator)$/)?.parts[0];
    if (size) return new Data(arrayFor(node.text.slice(0, node.text.indexOf('['))), numberOf(this.evaluate(size)));
    const args = partOf(node, ARGUMENTS)?.parts.map((part) => this.evaluate(part)) ?? [];
    const array = node.parts[1]?.text ?? '';
    if (!Object.hasOwn(ARRAYS, array)) return unknownAt(node);
    const length = numberOf(args[0]);
    const values = length === undefined ? elementsOf(args[0]) : [0];
    return new Data(array as ArrayName, length ?? (args[0] instanceof Data ? args[0].length : values?.length), values);
  }

  protected evaluate(node: Syntax): Value {
    this.spend();
    const { kind, text, parts } = node;
    if (/^(Number|IntegerLiteral|FloatingPointLiteral)$/.test(kind)) return readNumber(text, this.typed);
    if (WORDS.has(text)) return WORDS.get(text) as Value;
    if (/^String(Literal)?$/.test(kind)) return text.slice(1, -1);
    if (NAME.test(kind)) return this.read(text);
    if (LIST.test(kind)) return parts.map((part) => this.evaluate(part));
    if (kind === 'NumberList') return text.match(/\d+/g)?.map(Number) ?? [];
    if (CALL.test(kind)) return this.call(node);
    if (parts.length === 0) return kind === 'ObjectExpression' ? {} : unknownAt(node);
    if (MEMBER.test(kind)) return this.member(node);
    if (CHANGE.test(kind)) return this.change(node);
    switch (kind) {
      case 'BinaryExpression':
        return this.binary(node);
      case 'UnaryExpression':
      case 'PointerExpression':
        return this.unary(node);
      case 'CastExpression': {
        const value = this.evaluate(parts.at(-1)!);
        return typeof value === 'number' && /int|sizei|long/.test(parts[0]!.text) ? Math.trunc(value) : value;
      }
      case 'ParenthesizedExpression':
      case 'ConditionClause':
      case 'AwaitExpression':
      case 'CompoundLiteralExpression':
      case 'CommaExpression':
      case 'SequenceExpression':
        return parts.map((part) => this.evaluate(part)).at(-1) as Value;
      case 'ConditionalExpression':
      case 'TernaryExpression': {
        const [test, yes, no = yes] = parts.filter((part) => part.kind !== 'LogicOp');
        return yes ? this.evaluate(this.decide(test!) ? yes : no!) : unknownAt(node);
      }
      case 'SizeofExpression':
        return this.sizeOf(parts.at(-1)!.text.replace(/[()]/g, '')) ?? unknownAt(node);
      case 'NewExpression':
      case 'ArrayCreationExpression':
        return this.creation(node);
      case 'ObjectExpression':
        return Object.fromEntries(
          parts
            .filter((property) => property.parts.length > 0)
            .map(({ parts: [key, value] }) => [
              key!.text.replace(/^["']|["']$/g, ''),
              value ? this.evaluate(value) : this.read(key!.text),
            ]),
        );
      default:
        return unknownAt(node);
    }
  }

  /** Whether a condition holds. One that cannot be worked out is taken as `guess`. */
  protected abstract decide(condition: Syntax, guess?: boolean): boolean;
}
