import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { sourceAliases } from '../test/source-aliases.js';

export default {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, backgrounds: false },
  viteFinal: (config) =>
    mergeConfig(config, {
      resolve: { alias: sourceAliases },
      // "use client" means nothing here, and would be reported for every file that has it.
      build: { rolldownOptions: { checks: { moduleLevelDirective: false } } },
    }),
} satisfies StorybookConfig;
