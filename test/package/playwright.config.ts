import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../support/chromium.js';

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './pack.ts',
  outputDir: '../../test-results/package',
  workers: 1,
  forbidOnly: true,
  // The first test to need an app installs it.
  timeout: 600_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    locale: 'en-GB',
    timezoneId: 'America/Los_Angeles',
    launchOptions: chromiumOptions(),
  },
});
