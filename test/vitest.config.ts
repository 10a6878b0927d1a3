import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { sourceAliases } from './source-aliases.js';

export default defineConfig({
  root: resolve(import.meta.dirname, '..'),
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 30_000,
    // By default one core is left idle, which of two is half.
    maxWorkers: '100%',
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
          setupFiles: ['test/unit/setup.ts'],
        },
      },
    ],
  },
});
