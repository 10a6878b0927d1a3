import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. It can't drive a stock Firefox or WebKitGTK.
export default defineConfig({
  outputDir: '../../test-results/engines',
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
