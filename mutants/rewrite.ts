// Rewrites a C file so that it holds all its mutants at once, each behind a switch (see runtime.ts).
import { fileURLToPath } from 'node:url';
import { Language, Parser } from 'web-tree-sitter';
import type { Node } from 'web-tree-sitter';
import type { Mutant, Operator } from './driver.js';

/** Calls that one thread of a GL client cannot observe are left alone, with their arguments. */
const UNOBSERVABLE =
  /assert|unreachable|printf|^_mesa_(debug|warning|problem|perf_debug)$|^DBG$|^(free|FREE|align_free)$|mtx_|_(un)?lock_|(Unl|L)ockMutex/i;
/** Declarations that the parser takes for expressions. */
const DECLARATION = /^(GET_CURRENT_CONTEXT|DECLARE_|\w+\s*\(\*\w+\)\[)/;
/** Macros that the parser cannot place. */
const ATTRIBUTES = /\b(GLAPIENTRY|ALWAYS_INLINE|ASSERTED|UNUSED)\b/g;
const OTHER_ERROR = new Map([
  ['GL_INVALID_ENUM', 'GL_INVALID_OPERATION'],
  ['GL_INVALID_VALUE', 'GL_INVALID_OPERATION'],
  ['GL_INVALID_OPERATION', 'GL_INVALID_VALUE'],
]);
const NEXT_AXIS = Object.entries({ width: 'height', Width: 'Height', x: 'y', X: 'Y', w: 'h' });

await Parser.init();
const parser = new Parser().setLanguage(
  await Language.load(fileURLToPath(import.meta.resolve('tree-sitter-c/tree-sitter-c.wasm'))),
);

const field = (node: Node | null, name: string): Node | undefined => node?.childForFieldName(name) ?? undefined;
const operatorOf = (node: Node): string => field(node, 'operator')?.text ?? '';
const partsOf = (node: Node): Node[] => (node.namedChildren as Node[]).filter(({ type }) => type !== 'comment');
const isLogical = (node: Node): boolean => node.type === 'binary_expression' && ['&&', '||'].includes(operatorOf(node));

function unwrap(node: Node): Node {
  const wraps =
    node.type === 'parenthesized_expression' || (node.type === 'unary_expression' && operatorOf(node) === '!');
  return wraps ? unwrap(partsOf(node)[0]!) : node;
}

/** A whole `if` or `?:` condition with no && or || in it, or one operand of && or ||. */
function isCondition(node: Node): boolean {
  if (!node.isNamed || ['comment', 'parenthesized_expression'].includes(node.type) || isLogical(unwrap(node)))
    return false;
  let top = node;
  while (top.parent!.type === 'parenthesized_expression') top = top.parent!;
  const parent = top.parent!;
  const branches = ['if_statement', 'conditional_expression'].includes(parent.type);
  return isLogical(parent) || (branches && field(parent, 'condition')!.id === top.id);
}

/** Where C wants a constant, a switch cannot stand. */
function isConstant(node: Node): boolean {
  const parent = node.parent!;
  return (
    ['ERROR', 'array_declarator', 'sizeof_expression', 'enum_specifier'].includes(node.type) ||
    (node.type === 'declaration' && node.text.startsWith('static')) ||
    (parent.type === 'case_statement' && field(parent, 'value')?.id === node.id) ||
    (parent.type.startsWith('preproc') && field(parent, 'condition')?.id === node.id)
  );
}

/** The labels of a switch, less those under #if and those that only fall into `default`. */
function labelsOf(node: Node): Node[] {
  const labels: Node[] = [];
  let group: (Node | undefined)[] = [];
  for (const label of partsOf(field(node, 'body')!).filter(({ type }) => type === 'case_statement')) {
    group.push(field(label, 'value'));
    if (partsOf(label).length === (group.at(-1) ? 1 : 0)) continue;
    if (group.every((value) => value !== undefined)) labels.push(...group);
    group = [];
  }
  return labels;
}

function areAxes(a: Node, b: Node): boolean {
  const plain = [a, b].every(({ text }) => /^[\w.>-]+$/.test(text));
  return plain && a.text !== b.text && NEXT_AXIS.some(([from, to]) => a.text.replace(from, to) === b.text);
}

class Rewriter {
  private function = '';

  constructor(
    private readonly file: string,
    private readonly source: string,
    private readonly mutants: Mutant[],
  ) {}

  readonly outside = (node: Node): string => {
    if (node.type !== 'function_definition') return this.join(node, this.outside);
    this.function = /(\w+)\s*\(/.exec(field(node, 'declarator')!.text)?.[1] ?? '';
    return this.join(node, (child) =>
      child.type === 'compound_statement' ? this.inside(child) : this.original(child),
    );
  };

  private readonly inside = (node: Node): string => {
    if (isConstant(node) || (node.type === 'call_expression' && UNOBSERVABLE.test(field(node, 'function')!.text)))
      return this.original(node);
    if (!isCondition(node)) return this.mutate(node);
    const id = this.add(node, 'force-false');
    this.add(node, 'force-true');
    return `mut_cond(${id}, !!(${this.mutate(node)}))`;
  };

  private mutate(node: Node): string {
    return this.mutated(node) ?? this.join(node, this.inside);
  }

  private mutated(node: Node): string | undefined {
    switch (node.type) {
      case 'binary_expression':
        return this.arithmetic(node);
      case 'identifier':
        return this.errorCode(node);
      case 'expression_statement':
        return this.deletion(node);
      case 'switch_statement':
        return this.lostLabels(node);
      case 'argument_list':
        return this.swappedAxes(node);
      default:
        return undefined;
    }
  }

  private arithmetic(node: Node): string | undefined {
    const [left, right, operator] = [field(node, 'left')!, field(node, 'right')!, operatorOf(node)];
    if (['+', '-'].includes(operator) && right.text === '1')
      return `${this.inside(left)} ${operator} !mut(${this.add(right, 'drop-one')}, 1)`;
    if (!['<', '<=', '>', '>='].includes(operator)) return undefined;
    const id = this.add(field(node, 'operator')!, 'boundary');
    const [l, r] = [`l${id}`, `r${id}`];
    const operands = `__auto_type ${l} = (${this.inside(left)}) + 0; __auto_type ${r} = (${this.inside(right)}) + 0;`;
    return `({ ${operands} (${l} ${operator} ${r}) ^ mut(${id}, ${l} == ${r}); })`;
  }

  private errorCode(node: Node): string | undefined {
    const other = OTHER_ERROR.get(node.text);
    if (!other || node.parent!.type === 'binary_expression') return undefined;
    return `(mut(${this.add(node, 'error-code')}, 1) ? ${other} : ${node.text})`;
  }

  private deletion(node: Node): string | undefined {
    const acts = /^(assignment|update|call)_expression$/.test(node.firstChild!.type);
    if (!acts || UNOBSERVABLE.test(field(node.firstChild, 'function')?.text ?? '') || DECLARATION.test(node.text))
      return undefined;
    return `{ if (!mut(${this.add(node, 'delete')}, 1)) { ${this.join(node, this.inside)} } }`;
  }

  private lostLabels(node: Node): string {
    const labels = labelsOf(node).map(
      (label) => `case ${label.text}: if (mut(${this.add(label, 'case-label')}, 1)) mut_v = 0x7ffffff1; break;`,
    );
    const value = `long mut_v = ${this.original(field(node, 'condition')!)};`;
    return `switch (({ ${value} switch (mut_v) { ${labels.join(' ')} } mut_v; })) ${this.inside(field(node, 'body')!)}`;
  }

  private swappedAxes(node: Node): string | undefined {
    if (field(node.parent, 'function')?.text === '_mesa_error') return undefined;
    const swapped = new Map<number, string>();
    for (const a of node.namedChildren as Node[]) {
      const b = a.nextNamedSibling;
      if (!b || !areAxes(a, b) || swapped.has(a.id)) continue;
      const acts = `mut(${this.add(a, 'swap-axes')}, ${a.text} != ${b.text})`;
      swapped.set(a.id, `(${acts} ? ${b.text} : ${a.text})`).set(b.id, `(${acts} ? ${a.text} : ${b.text})`);
    }
    return this.join(node, (child) => swapped.get(child.id) ?? this.inside(child));
  }

  private add({ startPosition: { row, column } }: Node, operator: Operator): number {
    const { mutants, file } = this;
    const id = mutants.length + 1;
    return mutants.push({ id, file, function: this.function, line: row + 1, column: column + 1, operator });
  }

  private original({ startIndex, endIndex }: Node): string {
    return this.source.slice(startIndex, endIndex);
  }

  /** The node's text, with each child's replaced. */
  private join(node: Node, each: (child: Node) => string): string {
    let text = '';
    let at = node.startIndex;
    for (const child of node.children as Node[]) {
      text += this.source.slice(at, child.startIndex) + each(child);
      at = child.endIndex;
    }
    return text + this.source.slice(at, node.endIndex);
  }
}

/** Gives the new text, with every line where it was, and appends the file's mutants to `mutants`. */
export function rewrite(file: string, source: string, mutants: Mutant[]): string {
  const tree = parser.parse(source.replace(ATTRIBUTES, (word) => ' '.repeat(word.length)))!;
  return new Rewriter(file, source, mutants).outside(tree.rootNode);
}
