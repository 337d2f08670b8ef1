// Finds what there is to explain: a built-in case, the cases of a file, or pasted code.
import { existsSync, statSync } from 'node:fs';
import { CodeReader } from '../cases/code/reader.js';
import type { Snippet } from '../cases/code/reader.js';
import { MOST_PER_CASE, costOf, excessOf } from '../cases/cost.js';
import { within } from '../cases/parse.js';
import { profilesNamed } from '../engine/configurations.js';
import { loadOwnCases } from '../engine/own-cases.js';
import { itemOf, select } from '../engine/select.js';
import { readText } from '../files/io.js';
import type { Step } from '../gl/calls.js';
import { PROFILES } from '../gl/profiles.js';
import type { Profile } from '../gl/profiles.js';
import { printStep } from '../gl/print.js';
import type { Item } from '../judge/evaluate.js';
import { missingFeature } from '../model/calls/availability.js';
import { nominalContext } from '../model/context.js';
import { someIds } from '../reports/describe.js';
import { UsageError } from '../results/errors.js';

/** Only a dump may be so long. */
const MOST_BYTES = 128 * 2 ** 20;
const MOST_CASES = 100;
/** A JavaScript file is always read as pasted code, so that it is never run. */
const CASE_FILE = /\.(json|ya?ml)$/i;
const AFTER_ES2 =
  /\b((R|RG|RGB|RGBA)(8|16|32)\w*|SRGB8\w*|\w+_INTEGER|RED|RG|DEPTH_COMPONENT\d+F?|TEXTURE_(3D|2D_ARRAY|WRAP_R|M.._LOD|\w+_LEVEL|COMPARE_\w+)|UNPACK_(ROW|SKIP)\w+)\b/;

export interface Subject {
  id: string;
  /** Where it applies, the likeliest first. */
  profiles: Profile[];
  /** Why the first was chosen, if the code chose it. */
  hint?: string;
  item: Item;
  snippet?: Snippet;
}

function profileFor(text: string, steps: readonly Step[]): { profiles: Profile[]; hint: string } {
  const needsMore = (profile: Profile): boolean =>
    steps.some((step) => step.call !== 'getExtension' && missingFeature(nominalContext(profile), [step])) ||
    steps.some((step) => AFTER_ES2.test(printStep(step)));
  const code = text.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, '');
  if (
    /\b(?:gl|ctx|context)\.(?!gl[A-Z])[a-z]\w+\(|\.(?:createTexture|bindTexture|texImage2D)\(|_WEBGL\b|^getExtension/m.test(
      code,
    )
  ) {
    const second = /webgl2/i.test(code) || (!/["']webgl["']/.test(code) && needsMore('webgl1'));
    return second
      ? { profiles: ['webgl2'], hint: 'the code is WebGL 2' }
      : { profiles: ['webgl1'], hint: 'the code is WebGL' };
  }
  if (/\bGLES3|\bGL3?ES3\b/.test(code)) return { profiles: ['gles3'], hint: 'the code is OpenGL ES 3' };
  if (/\bGLES2|\bGL2ES2\b/.test(code)) return { profiles: ['gles2'], hint: 'the code is OpenGL ES 2' };
  return { profiles: ['gl45', 'gl33', 'gles3', 'webgl2'], hint: 'the code names no other API' };
}

function pastedSubject(file: string, asked: Profile[] | undefined): Subject {
  const text = readText(file, MOST_BYTES);
  return within(file, () => {
    const snippet = new CodeReader().readSnippet(text);
    const excess = excessOf(costOf(snippet.steps), MOST_PER_CASE);
    if (excess) throw new UsageError(`its ${excess}`);
    const item = { id: file, requirements: [], steps: snippet.steps };
    return { id: file, item, snippet, ...(asked ? { profiles: asked } : profileFor(text, snippet.steps)) };
  });
}

export async function findSubjects(
  query: string,
  cases?: readonly string[],
  names?: readonly string[],
): Promise<Subject[]> {
  const asked = names?.length ? profilesNamed(names) : undefined;
  const isFile = existsSync(query) && !statSync(query).isDirectory();
  if (isFile && !CASE_FILE.test(query)) return [pastedSubject(query, asked)];
  if (!isFile && !cases && /\.(c|cc|cpp|h|[cm]?js|java|txt|json|ya?ml)$/i.test(query))
    throw new UsageError(`${query} does not exist`);
  const own = await loadOwnCases(isFile ? [query] : cases);
  const subjects = new Map<string, Subject>();
  const selection = [...select(asked ?? PROFILES.toReversed(), { queries: isFile ? [] : [query], own })];
  const isNamed = ({ id }: { id: string }): boolean => id.toLowerCase() === query.trim().toLowerCase();
  const named = !isFile && selection.some(([, selected]) => selected.some(isNamed));
  for (const [profile, selected] of selection) {
    for (const one of named ? selected.filter(isNamed) : selected) {
      if (!subjects.has(one.id)) subjects.set(one.id, { id: one.id, profiles: [], item: itemOf(one) });
      subjects.get(one.id)!.profiles.push(profile);
    }
  }
  const found = [...subjects.values()];
  if (found.length === 0) throw new UsageError(`no case of ${query} applies to ${asked?.join(' or ')}`);
  if (found.length > (isFile ? MOST_CASES : 1))
    throw new UsageError(`${query} selects ${found.length} cases. Name one of them: ${someIds(found)}`);
  return found;
}
