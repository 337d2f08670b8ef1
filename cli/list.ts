import { listCases } from '../engine/list.js';
import { printable } from '../reports/printable.js';
import type { ListedCase } from '../engine/list.js';
import type { Requirement } from '../suites/framework/requirement.js';
import { engineOptions } from './options.js';
import type { Flags } from './options.js';

async function requirementsOf(cases: readonly ListedCase[]): Promise<Requirement[]> {
  const named = new Set(cases.flatMap(({ requirements }) => requirements));
  const { REQUIREMENTS } = await import('../suites/catalogue.js');
  return REQUIREMENTS.filter(({ id }) => named.has(id));
}

export async function listCommand(
  queries: string[],
  flags: Flags & { json?: boolean; quick?: boolean; requirements?: boolean },
): Promise<number> {
  const cases = await listCases({ ...engineOptions(flags), queries });
  const rows = flags.requirements ? await requirementsOf(cases) : cases;
  const lines = rows.map((row) =>
    flags.json
      ? JSON.stringify(row)
      : printable(
          `${row.id}  ${row.profiles.join(',')}  ${'behaviour' in row ? row.behaviour : row.requirements.join(',')}`,
        ),
  );
  console.log(flags.json ? `[\n${lines.join(',\n')}\n]` : lines.join('\n'));
  return 0;
}
