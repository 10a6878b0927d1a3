import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: import.meta.dirname,
  // The unit tests' setup file is shared, and has to act on this package's copies.
  resolve: { dedupe: ['vitest', '@testing-library/react', '@testing-library/jest-dom'] },
  server: { fs: { allow: ['..'] } },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    fileParallelism: false,
    projects: [
      { extends: true, test: { name: 'node', include: ['*/*.test.ts'] } },
      {
        extends: true,
        resolve: { alias: { '@mastra/core': 'mastra-core-oldest' } },
        test: {
          name: 'oldest Mastra',
          include: ['mastra/{suspensions,ask-user,text-tools}.test.ts'],
          provide: { isOldestMastra: true },
          // The alias reaches only what Vite loads.
          server: { deps: { inline: ['clarification-ui'] } },
        },
      },
      {
        extends: true,
        test: {
          name: 'jsdom',
          environment: 'jsdom',
          include: ['*/*.test.tsx'],
          setupFiles: ['../unit/setup.ts'],
          // It imports a style sheet, which Node can't load.
          server: { deps: { inline: ['@copilotkit/react-core'] } },
        },
      },
    ],
  },
});
