import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../support/chromium.js';

export default defineConfig({
  globalSetup: './serve.ts',
  outputDir: '../../test-results/audit',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: [['list'], ['html', { outputFolder: '../../reports/audit', open: 'never' }]],
  use: {
    locale: 'en-GB',
    timezoneId: 'America/Los_Angeles',
    actionTimeout: 30_000,
    // A colour that is still fading would be measured halfway.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: chromiumOptions(),
  },
});
