import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../support/chromium.js';

export default defineConfig({
  outputDir: '../../test-results/browser',
  workers: 1,
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { locale: 'en-GB', timezoneId: 'America/Los_Angeles', launchOptions: chromiumOptions() },
});
