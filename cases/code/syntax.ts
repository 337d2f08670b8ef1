// Parses C, C++, JavaScript and Java into one plain kind of tree.
import { createRequire } from 'node:module';
import type { Parser, Tree, TreeCursor } from '@lezer/common';
import { UsageError } from '../../results/errors.js';

export type Language = 'cpp' | 'javascript' | 'java';

export interface Syntax {
  /** The grammar's name for it. */
  kind: string;
  text: string;
  from: number;
  /** Without comments and punctuation. */
  parts: Syntax[];
}

export interface Parsed {
  root: Syntax;
  /** Where the text fits no rule of its grammar. */
  errors: number[];
}

const MOST_BRACKETS = 64;
const MOST_DEPTH = 400;
/** A grammar recovers from each error by a search, which is slow on text that is no code. */
const MOST_PARSING_MS = 4000;
const CHARACTERS_PER_MS = 250;
/** A long list of plain numbers is pixel data, and needs no node for each. */
const NUMBER_LIST = /^\[[\d\s,]{1000}[\d\s,]*\]$/;
const TOO_DEEP = 'the code is nested too deeply to read';
const NOISE = /Comment$|^[()[\]{},;.:]$|^::$/;
const CLASS = 'class Pasted {';

// Case files are read synchronously, and most need no grammar at all.
const require = createRequire(import.meta.url);

function parserOf(language: Language): Parser {
  return (require(`@lezer/${language}`) as { parser: Parser }).parser;
}

/** Refuses a run of opening brackets before any grammar has to work through it. */
function checkBrackets(text: string): void {
  let depth = 0;
  for (const [token] of text.matchAll(/\/\/.*|\/\*[^]*?(?:\*\/|$)|"[^"\n]*"|[()[\]{}]/g)) {
    if (token.length === 1) depth = Math.max(0, depth + ('([{'.includes(token) ? 1 : -1));
    if (depth > MOST_BRACKETS) throw new UsageError(`${TOO_DEEP}: the limit is ${MOST_BRACKETS} brackets`);
  }
}

function treeOf(language: Language, text: string, deadline: number): Tree {
  const parse = parserOf(language).startParse(text);
  for (;;) {
    const tree = parse.advance();
    if (tree) return tree;
    if (performance.now() > deadline) throw new UsageError('it does not read as C, C++, JavaScript or Java');
  }
}

function parseAs(language: Language, text: string, inClass: boolean, deadline: number): Parsed {
  const [source, shift] = inClass ? [`${CLASS}${text}\n}`, CLASS.length] : [text, 0];
  const errors: number[] = [];
  const convert = (cursor: TreeCursor, depth: number): Syntax => {
    if (depth > MOST_DEPTH) throw new UsageError(TOO_DEEP);
    const { name: kind, from, to } = cursor;
    if (cursor.type.isError) errors.push(from - shift);
    const parts: Syntax[] = [];
    const own = { text: source.slice(from, to), from: from - shift, parts };
    if (kind === 'ArrayExpression' && NUMBER_LIST.test(own.text)) return { kind: 'NumberList', ...own };
    if (cursor.firstChild()) {
      do if (!NOISE.test(cursor.name)) parts.push(convert(cursor, depth + 1));
      while (cursor.nextSibling());
      cursor.parent();
    }
    return { kind, ...own };
  };
  try {
    return { root: convert(treeOf(language, source, deadline).cursor(), 0), errors };
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(TOO_DEEP) : error;
  }
}

/** By the first grammar that takes the text whole, or else the one with the fewest errors. Methods may lack their class. */
export function parseCode(text: string, languages: readonly Language[]): Parsed {
  checkBrackets(text);
  const deadline = performance.now() + MOST_PARSING_MS + text.length / CHARACTERS_PER_MS;
  let best: Parsed | undefined;
  for (const language of languages) {
    for (const inClass of language === 'cpp' || !/\)[\w\s,]*\{/.test(text) ? [false] : [false, true]) {
      const parsed = parseAs(language, text, inClass, deadline);
      if (parsed.errors.length === 0) return parsed;
      if (!best || parsed.errors.length < best.errors.length) best = parsed;
    }
  }
  return best!;
}

export function some(node: Syntax, test: (node: Syntax) => boolean): boolean {
  return test(node) || node.parts.some((part) => some(part, test));
}

export function descendants(node: Syntax, kinds: RegExp, found: Syntax[] = []): Syntax[] {
  if (kinds.test(node.kind)) found.push(node);
  for (const part of node.parts) descendants(part, kinds, found);
  return found;
}

export function partOf(node: Syntax, kinds: RegExp): Syntax | undefined {
  return node.parts.find(({ kind }) => kinds.test(kind));
}

export const CALL = /^(CallExpression|MethodInvocation)$/;
export const ARGUMENTS = /^Arg(ument)?List$/;

/** The last name before a call's arguments: `glFoo` of `GLES20.glFoo(…)`. */
export function calleeOf(call: Syntax): string {
  let name = call.parts[call.parts.findIndex(({ kind }) => ARGUMENTS.test(kind)) - 1];
  while (name?.parts.length) name = name.kind === 'TemplateFunction' ? name.parts[0] : name.parts.at(-1);
  return name?.text ?? '';
}
