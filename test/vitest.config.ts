import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { sourceAliases } from './source-aliases.js';

const root = resolve(import.meta.dirname, '..');

export default defineConfig({
  root,
  // As in a user's test runner, these are simply there. The browser tests load them on demand.
  resolve: {
    alias: [
      { find: '#parser', replacement: resolve(root, 'src/parse/parser.ts') },
      { find: '#all-kinds', replacement: resolve(root, 'src/card/kinds/all-kinds.ts') },
      ...sourceAliases,
    ],
  },
  test: {
    testTimeout: 30_000,
    // By default one core is left idle, which of two is half.
    maxWorkers: '100%',
    // Starting a process for each file would take longer than most files do.
    isolate: false,
    setupFiles: ['test/unit/shared-worker.ts'],
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['test/unit/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'jsdom',
          environment: 'jsdom',
          include: ['test/unit/**/*.test.tsx'],
          setupFiles: ['test/unit/setup.ts', 'test/unit/quick-styles.ts'],
        },
      },
    ],
  },
});
