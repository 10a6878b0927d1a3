import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../support/chromium.js';

export default defineConfig({
  outputDir: '../../test-results/sse-chat',
  reporter: 'list',
  workers: 1,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: chromiumOptions() },
});
