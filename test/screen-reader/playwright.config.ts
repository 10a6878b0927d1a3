import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/screen-reader',
  // Orca allows one instance for each user.
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  reporter: 'list',
});
