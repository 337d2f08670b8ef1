// Writes a plan's commands as statements, each step followed by its checks.
import type { Argument, Command, Words } from '../executor/commands.js';
import { unanswered } from '../executor/idioms.js';
import type { Answer } from '../executor/idioms.js';
import { GUARD_BYTES } from '../executor/padding.js';
import { CALLS } from '../gl/calls.js';
import type { CallName, Step, Value } from '../gl/calls.js';
import { GL, enumName, enumValue, errorName } from '../gl/enums.js';
import { answerKindOf } from '../gl/parameters.js';
import { pnameOf, printStep, printValue } from '../gl/print.js';
import { isNativeCommand, prototypeOf } from '../gl/prototypes.js';
import { fitsIn } from '../judge/written.js';
import type { Helper, Language, NativeHelper, Variable } from './language.js';
import type { Plan, PlannedStep } from './plan.js';

const ENCODINGS = ['ubyte', 'float', 'int', 'uint'];

/** The row that says what a command's arguments are, if any does. */
function rowNameOf({ call, args }: Command, step: Step | undefined): CallName | undefined {
  const own = step && CALLS[step.call];
  if (step && (own?.command === call ? own.args.length === args.length : call.startsWith(step.call))) return step.call;
  return Object.hasOwn(CALLS, call) ? (call as CallName) : undefined;
}

/** No label gets into the code, so a case cannot put text there. */
export class Printer {
  readonly enums = new Map<string, number>();
  readonly declarations: string[] = [];
  readonly helpers = new Set<Helper>();
  readonly nativeHelpers = new Set<NativeHelper>();
  /** The GL commands that have been printed. */
  readonly calls = new Set<string>();
  private readonly identifiers = new Map<Variable, string>();
  private readonly counts = new Map<string, number>();
  private lines: string[] = [];

  constructor(
    private readonly language: Language,
    private readonly plan: Plan,
  ) {}

  setUp(): string {
    for (const command of this.plan.setUp) this.command(command);
    return this.take();
  }

  steps(): string {
    return this.plan.steps.map((planned) => this.step(planned)).join('\n\n');
  }

  private take(): string {
    return this.lines.splice(0).join('\n').replace(/^/gm, '  ');
  }

  private step(planned: PlannedStep): string {
    const { step, commands, outputs, prediction, check } = planned;
    this.lines.push(`step(${this.language.text(printStep(step))});`);
    for (const command of commands) this.command(command, planned);
    const errors = check.errors.map((code) => this.enum(code, errorName(code)));
    const checks = [...this.valueChecks(planned), ...this.texelChecks(planned)];
    const errorCheck = `expect_error(${this.language.list('uint', errors, true)})`;
    let all = checks;
    if (!step.unchecked)
      all =
        prediction.validation.broken && prediction.values
          ? [`${errorCheck};`, ...checks]
          : checks.length > 0
            ? [`if (${errorCheck}) {`, ...checks.map((line) => `  ${line}`), '}']
            : [`${errorCheck};`];
    if (outputs.memory && planned.written) all = this.memoryChecks(planned, step.unchecked ? undefined : errorCheck);
    if (outputs.status) {
      const [required, writes] = [prediction.attachable === true, step.call === 'clearTexels'].map(Number);
      const attached = this.helper('attached', this.identifiers.get(outputs.status)!, `${required}`, `${writes}`);
      all = [`if (${attached}) {`, ...all.map((line) => `  ${line}`), '}'];
    }
    if (outputs.status !== null) this.lines.push(...all);
    return this.take();
  }

  private command(command: Command, planned?: PlannedStep): void {
    this.calls.add(command.call);
    const row = rowNameOf(command, planned?.step);
    const args = command.args.map((arg, i) =>
      typeof arg === 'number' ? this.number(command, i, row) : this.argument(arg, command),
    );
    const result = command.result && this.variable(command.result, command);
    this.lines.push(this.language.statement(command, args, result, planned?.prediction));
    if (command.args.some((arg) => typeof arg === 'object' && arg?.kind === 'lent')) this.lines.push('reuse_pixels();');
    const link = [command.result, command.args.at(-1)].find((one) => this.plan.links.has(one as Answer));
    if (link) this.lines.push(`${this.helper('require_linked', this.answer(link as Answer))};`);
  }

  /** An argument by its enum's name, where it is one. */
  private number({ call, args }: Command, index: number, row: CallName | undefined): string {
    const value = args[index] as number;
    const kind = row && CALLS[row].args[index]?.[1];
    if (kind === 'param') return this.value(enumName(args[index - 1] as number), value);
    const isEnum = kind === 'enum' || (isNativeCommand(call) && prototypeOf(call).parameters[index] === 'GLenum');
    return isEnum ? this.enum(value, enumName(value)) : this.language.number(value);
  }

  private argument(arg: Exclude<Argument, number>, command: Command): string {
    const { language } = this;
    if (arg === null) return language.none;
    if (typeof arg === 'boolean') return String(arg);
    if (typeof arg === 'string') return command.call === 'shaderSource' ? this.shader(arg) : language.text(arg);
    if (arg.kind === 'lines') return `&${this.shader(arg.value[0])}`;
    if (arg.kind === 'word') return `${this.variable(arg.words, command)}[${arg.index}]`;
    if (arg.kind === 'names') {
      const names = arg.names.map((name) => (typeof name === 'number' ? String(name) : this.argument(name, command)));
      return language.list('uint', names);
    }
    if (arg.kind === 'lent') {
      this.helpers.add('pixels');
      return language.pixels(arg.data);
    }
    if (arg.kind === 'readback' && arg.guarded !== undefined) {
      this.nativeHelpers.add('destination');
      return `destination(${arg.guarded}, ${arg.length})`;
    }
    if (arg.kind === 'image') return `${this.variable(arg, command)}()`;
    if (arg.kind !== 'words' || arg.hint) return this.variable(arg, command);
    return language.list(
      arg.type,
      arg.values.map((value) => language.number(value)),
    );
  }

  private valueChecks({
    step,
    outputs: { answer, objects, components: wanted = Infinity },
    check,
  }: PlannedStep): string[] {
    if (!answer) return [];
    const { values, within, atLeast } = check;
    const { language } = this;
    const pname = pnameOf(step);
    if (answerKindOf(pname) === 'list') return answer.kind === 'words' ? this.listChecks(answer, values?.[0]) : [];
    const written = (value: Value, component: number): string => {
      if (value === null)
        return answerKindOf(pname) === 'binding'
          ? language.none
          : answer.kind === 'words'
            ? String(unanswered(answer.type))
            : language.unanswered;
      const handle = typeof value === 'string' ? objects?.get(value) : undefined;
      if (handle) return this.argument(handle, { call: '', args: [] });
      return this.value(pname, enumValue(typeof value === 'object' ? value[component]! : value));
    };
    const components = Array.from({ length: answer.kind === 'words' ? answer.values.length : 1 }, (_, i) => i);
    const listed = (values ? components : []).map((i) => {
      const allowed = i < wanted ? values!.map((value) => written(value, i)) : [written(null, i)];
      if (within && i < wanted)
        return `${this.helper('expect_near', this.answer(answer, i), allowed[0]!, language.number(within))};`;
      return `${this.helper('expect_value', this.answer(answer, i), language.list('double', allowed, true))};`;
    });
    if (atLeast === undefined) return listed;
    return [...listed, `${this.helper('expect_at_least', this.answer(answer), language.number(atLeast))};`];
  }

  private listChecks(answer: Words, members: Value | undefined): string[] {
    if (!Array.isArray(members) || members.length === 0) return [];
    this.nativeHelpers.add('expect_listed');
    const list = `${this.identifiers.get(answer)}, ${answer.values.length}`;
    return (members as number[]).map((member) => `expect_listed(${list}, ${this.enum(member, enumName(member))});`);
  }

  private texelChecks({ outputs, texels }: PlannedStep): string[] {
    if (!texels || !outputs.texels) return [];
    const { language } = this;
    const { readback, columns, first, columnStride, rowStride, channelStride } = outputs.texels;
    const rows = texels.bounds.map((bounds) => `\n    ${Array.from(bounds, (end) => language.number(end)).join(', ')}`);
    const layout = [ENCODINGS.indexOf(texels.grid.encoding), columns, first, columnStride, rowStride, channelStride];
    const args = [this.identifiers.get(readback)!, ...layout.map(String), language.list('double', rows, true)];
    return [`${this.helper('expect_texels', ...args)};`];
  }

  private memoryChecks({ outputs, written, prediction }: PlannedStep, errorCheck: string | undefined): string[] {
    const { language } = this;
    const { before, after } = outputs.memory!;
    const { spans, components, swapBytes } = written!;
    const origin = before ? 0 : GUARD_BYTES;
    const memory = before ? this.identifiers.get(after)! : 'guarded';
    const untouched = (allowed: readonly number[]): string => {
      const list = language.list('double', ['0', '0', ...allowed.map(String)], true);
      return `expect_untouched(${before ? this.identifiers.get(before) : 'NULL'}, ${memory}, ${after.length}, ${origin}, ${list});`;
    };
    this.nativeHelpers.add('expect_untouched');
    const checks = [untouched(spans)];
    if (components.length > 0 && fitsIn(prediction.written!, after.length - origin)) {
      this.nativeHelpers.add('expect_components');
      const rows = components.map((row) => `\n    ${row.map((value) => language.number(value)).join(', ')}`);
      checks.push(
        `expect_components((const unsigned char *)${memory} + ${origin}, ${Number(swapBytes)}, ${language.list('double', rows, true)});`,
      );
    }
    if (!errorCheck) return checks;
    if (!prediction.written) return [`${errorCheck};`, ...checks];
    return [`if (${errorCheck}) {`, ...checks.map((line) => `  ${line}`), `} else ${untouched([])}`];
  }

  private helper(name: Helper, ...args: string[]): string {
    this.helpers.add(name);
    return `${name}(${args.join(', ')})`;
  }

  private answer(answer: Answer, component = 0): string {
    return `${this.identifiers.get(answer)}${answer.kind === 'words' ? `[${component}]` : ''}`;
  }

  private enum(value: number, name: string): string {
    if (!Object.hasOwn(GL, name)) return name;
    this.enums.set(`GL_${name}`, value);
    return `GL_${name}`;
  }

  private value(pname: string, value: number): string {
    const name = printValue(pname, value);
    return Object.hasOwn(GL, name) ? this.enum(value, name) : this.language.number(value);
  }

  private identifier(stem: string): string {
    const count = (this.counts.get(stem) ?? 0) + 1;
    this.counts.set(stem, count);
    return `${stem}${count}`;
  }

  private shader(source: string): string {
    const identifier = this.identifier('source');
    this.declarations.push(this.language.shader(identifier, source));
    return identifier;
  }

  private variable(variable: Variable, writer: Command): string {
    let identifier = this.identifiers.get(variable);
    if (identifier) return identifier;
    identifier = this.identifier(('hint' in variable && variable.hint) || variable.kind);
    this.identifiers.set(variable, identifier);
    this.declarations.push(this.language.declare(identifier, variable, writer));
    return identifier;
  }
}
