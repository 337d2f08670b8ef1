import { listCases } from '../engine/list.js';
import { printable } from '../reports/describe.js';
import { REQUIREMENTS } from '../suites/catalogue.js';
import { engineOptions } from './options.js';
import type { Flags } from './options.js';

export async function listCommand(
  queries: string[],
  flags: Flags & { json?: boolean; quick?: boolean; requirements?: boolean },
): Promise<number> {
  const cases = await listCases({ ...engineOptions(flags), queries });
  const named = new Set(cases.flatMap(({ requirements }) => requirements));
  const rows = flags.requirements ? REQUIREMENTS.filter(({ id }) => named.has(id)) : cases;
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
