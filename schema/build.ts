// Writes the files that `clarification-ui/schema/*.json` stand for, by default into dist/schema.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCases } from './cases/index.js';
import { jsonSchemas } from './json-schemas.js';

const folder = process.argv[2] ?? 'dist/schema';

mkdirSync(folder, { recursive: true });
for (const [name, content] of Object.entries({ ...jsonSchemas, cases: await createCases() })) {
  writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(content, null, 2)}\n`);
}
