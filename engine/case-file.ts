// Finds and reads users' case files.
import { basename, extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { load } from 'js-yaml';
import { messageOf } from '../runners/runner.js';
import { caseSchema, fileSchema } from './case-schema.js';
import { parse, readSteps, within } from './case-steps.js';
import { checkFormatVersion } from './documents.js';
import { UsageError } from './errors.js';
import { filesAt, parseJson, readText } from './files.js';
import type { Selected } from './select.js';

const MOST_BYTES = 32 * 2 ** 20;
const MOST_DEPTH = 32;
/** More than a file of the largest size can spell out, so only YAML aliases that multiply reach it. */
const MOST_VALUES = MOST_BYTES / 2;

const MODULE = /\.[cm]?js$/i;

function checkShape(document: unknown): void {
  // An alias is measured once however often it is used, so that a small file cannot take long to refuse.
  const sizes = new Map<object, number>();
  const sizeOf = (value: unknown, depth: number): number => {
    if (typeof value !== 'object' || value === null) return 1;
    if (depth > MOST_DEPTH) throw new UsageError(`it is nested more than ${MOST_DEPTH} deep`);
    const size =
      sizes.get(value) ?? Object.values(value).reduce((sum: number, member) => sum + sizeOf(member, depth + 1), 1);
    if (size > MOST_VALUES) throw new UsageError(`it expands to more than ${MOST_VALUES} values`);
    sizes.set(value, size);
    return size;
  };
  sizeOf(document, 1);
}

async function readDocument(file: string): Promise<unknown> {
  const text = readText(file, MOST_BYTES);
  if (/\.json$/i.test(file)) return parseJson(file, text);
  try {
    if (!MODULE.test(file)) return load(text);
    const module = (await import(pathToFileURL(resolve(file)).href)) as { default?: unknown; cases?: unknown };
    return await (module.cases ?? module.default);
  } catch (error) {
    throw new UsageError(
      `${file} ${MODULE.test(file) ? 'cannot be imported' : 'is not valid YAML'}: ${messageOf(error).split('\n')[0]}`,
    );
  }
}

/** A file holds one case, a list of them, or `cases` beside a format version. */
function casesIn(file: string, document: unknown): unknown[] {
  if (typeof document !== 'object' || document === null) throw new UsageError('it holds no case');
  checkShape(document);
  if (Array.isArray(document)) return document;
  if ('formatVersion' in document) checkFormatVersion(file, document.formatVersion);
  return 'cases' in document || 'formatVersion' in document ? parse(fileSchema, document).cases : [document];
}

export async function loadCases(paths: readonly string[]): Promise<Selected[]> {
  const found = new Map<string, Selected>();
  for (const file of new Set(paths.flatMap((path) => filesAt(path, /\.(json|ya?ml|[cm]?js)$/i)))) {
    const document = await readDocument(file);
    const cases = within(file, () => casesIn(file, document));
    cases.forEach((given, index) => {
      const name =
        typeof given === 'object' && given && 'id' in given && typeof given.id === 'string'
          ? JSON.stringify(given.id.slice(0, 100))
          : index + 1;
      within(`${file}: case ${name}`, () => {
        const {
          id = `${basename(file, extname(file))}/${index + 1}`,
          requirements,
          needs,
          steps,
        } = parse(caseSchema, given);
        if (found.has(id)) throw new UsageError(`the id is already used in ${found.get(id)!.file}`);
        const own = { id, requirements, needs, steps: readSteps(steps) };
        found.set(id, { id, requirements, extensions: needs?.extensions, file, own });
      });
    });
  }
  if (found.size === 0) throw new UsageError(`${paths.join(', ')}: there is no case to run`);
  return [...found.values()];
}
