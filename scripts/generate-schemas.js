// Rewrites schemas/ after a change to a file format: npm run build && node scripts/generate-schemas.js
import { writeFileSync } from 'node:fs';
import { jsonSchemas } from '../dist/files/json-schemas.js';

for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(new URL(`../schemas/${name}`, import.meta.url), `${JSON.stringify(schema, null, 2)}\n`);
}
