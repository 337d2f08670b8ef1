import { z } from 'zod';
import { baselineSchema } from '../results/baseline-schema.js';
import { caseFileSchema } from '../cases/schema.js';
import { resultsSchema } from '../results/schema.js';

/** The published JSON Schemas by file name, from the same definitions that read the files. */
export function jsonSchemas(): Record<string, object> {
  const schemas = { results: resultsSchema, baseline: baselineSchema, cases: caseFileSchema() };
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      `${name}.schema.json`,
      z.toJSONSchema(schema, { io: 'input', target: 'draft-7', reused: 'ref' }),
    ]),
  );
}
