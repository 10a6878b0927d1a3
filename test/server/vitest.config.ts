import { defineConfig } from 'vitest/config';
import unit from '../vitest.config.js';

export default defineConfig({
  root: unit.root,
  resolve: unit.resolve,
  test: {
    include: ['test/server/*.test.ts'],
    globalSetup: 'test/server/global-setup.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    execArgv: ['--expose-gc'],
    fileParallelism: false,
    // The files share one PGlite, which takes seconds to start.
    isolate: false,
  },
});
