import { defineConfig } from '@playwright/test';
import packageConfig from '../package/playwright.config.js';

export default defineConfig({
  ...packageConfig,
  globalSetup: './set-up.ts',
  outputDir: '../../test-results/registry',
  timeout: 120_000,
});
