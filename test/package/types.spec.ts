import { expect, test } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENTRIES, install } from './apps.js';
import { run, tool } from './run.js';

const RESOLUTIONS = { bundler: 'esnext', nodenext: 'nodenext' };

for (const name of ['React 18', 'React 19'] as const) {
  for (const [moduleResolution, module] of Object.entries(RESOLUTIONS)) {
    test(`an app with the types of ${name} compiles under ${moduleResolution} resolution`, () => {
      const app = install(name);
      const everyEntry = ENTRIES.map(
        (entry, index) => `export * as entry${index} from '${entry}';`,
      );
      writeFileSync(join(app, 'entries.ts'), everyEntry.join('\n'));
      const compilerOptions = {
        module,
        moduleResolution,
        target: 'es2022',
        jsx: 'react-jsx',
        types: [],
        strict: true,
        skipLibCheck: false,
        noEmit: true,
        declaration: true,
      };
      const files = ['entries.ts', 'question.tsx', 'typed.tsx', 'wrapped.tsx'];
      writeFileSync(join(app, 'tsconfig.types.json'), JSON.stringify({ compilerOptions, files }));
      expect(run(app, [tool('tsc', app), '--project', 'tsconfig.types.json']).output).toBe('');
    });
  }
}
