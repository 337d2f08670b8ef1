// Finds and reads users' case files.
import { statSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { load } from 'js-yaml';
import { messageOf } from '../runners/runner.js';
import type { Step } from '../gl/calls.js';
import { MOST_PER_CASE, MOST_PER_RUN, costOf, excessOf } from './cost.js';
import type { Cost } from './cost.js';
import { caseSchema, fileSchema } from './schema.js';
import { parse, within } from './parse.js';
import { readSteps } from './steps.js';
import { checkFormatVersion } from '../files/documents.js';
import { UsageError } from '../results/errors.js';
import { filesAt, parseJson, readText } from '../files/io.js';
import type { Selected } from '../engine/select.js';

const MOST_BYTES = 32 * 2 ** 20;
const MOST_DEPTH = 32;
const MOST_FILES = 10_000;

/** For all files together, with YAML aliases spelt out. */
const MOST = {
  'bytes of files': 2 * MOST_BYTES,
  values: MOST_BYTES / 2,
  'characters of text': MOST_BYTES,
  'values and characters repeated by aliases': 4 * 2 ** 20,
  cases: 100_000,
  steps: 250_000,
};

/** What the files of a run have come to so far. */
class Tally {
  private readonly counts = new Map<keyof typeof MOST, number>();
  private readonly cost: Cost = { bytes: 0, texels: 0 };

  count(what: keyof typeof MOST, more: number): void {
    const total = (this.counts.get(what) ?? 0) + more;
    if (total > MOST[what]) throw new UsageError(`the run expands to more than ${MOST[what]} ${what}`);
    this.counts.set(what, total);
  }

  charge(steps: readonly Step[]): void {
    const cost = costOf(steps);
    const ofCase = excessOf(cost, MOST_PER_CASE);
    if (ofCase) throw new UsageError(`the case's ${ofCase}`);
    this.cost.bytes += cost.bytes;
    this.cost.texels += cost.texels;
    const ofRun = excessOf(this.cost, MOST_PER_RUN);
    if (ofRun) throw new UsageError(`with this case, the run's ${ofRun}`);
  }
}

const MODULE = /\.[cm]?js$/i;

interface Size {
  values: number;
  characters: number;
}

function sizeOf(document: unknown): Size {
  // An alias is measured once however often it is used, so that a small file cannot take long to refuse.
  const sizes = new Map<object, Size>();
  const measure = (value: object, depth: number): Size => {
    if (depth > MOST_DEPTH) throw new UsageError(`it is nested more than ${MOST_DEPTH} deep`);
    const size = { values: 1, characters: 0 };
    for (const member of Object.values(value) as unknown[]) {
      const inner =
        typeof member === 'object' && member ? (sizes.get(member) ?? measure(member, depth + 1)) : undefined;
      size.values += inner?.values ?? 1;
      size.characters += inner?.characters ?? (typeof member === 'string' ? member.length : 0);
    }
    sizes.set(value, size);
    return size;
  };
  return measure([document], 0);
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
function casesIn(file: string, document: unknown, tally: Tally): unknown[] {
  if (typeof document !== 'object' || document === null) throw new UsageError('it holds no case');
  const { values, characters } = sizeOf(document);
  const { size } = statSync(file);
  tally.count('bytes of files', size);
  tally.count('values', values);
  tally.count('characters of text', characters);
  if (/\.ya?ml$/i.test(file))
    tally.count('values and characters repeated by aliases', Math.max(0, values + characters - size));
  if (Array.isArray(document)) return document;
  if ('formatVersion' in document) checkFormatVersion(file, document.formatVersion);
  return 'cases' in document || 'formatVersion' in document ? parse(fileSchema, document).cases : [document];
}

export async function loadCases(paths: readonly string[]): Promise<Selected[]> {
  const found = new Map<string, Selected>();
  const files = new Set(paths.flatMap((path) => filesAt(path, /\.(json|ya?ml|[cm]?js)$/i)));
  if (files.size > MOST_FILES)
    throw new UsageError(`there are ${files.size} case files, and the limit is ${MOST_FILES}`);
  const tally = new Tally();
  for (const file of files) {
    const document = await readDocument(file);
    const cases = within(file, () => casesIn(file, document, tally));
    within(file, () => tally.count('cases', cases.length));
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
          large,
          steps,
        } = parse(caseSchema, given);
        if (found.has(id)) throw new UsageError(`the id is already used in ${found.get(id)!.file}`);
        tally.count('steps', steps.length);
        const own = { id, requirements, needs, large, steps: readSteps(steps) };
        tally.charge(own.steps);
        found.set(id, { id, requirements, extensions: needs?.extensions, file, own });
      });
    });
  }
  if (found.size === 0) throw new UsageError(`${paths.join(', ')}: there is no case to run`);
  return [...found.values()];
}
