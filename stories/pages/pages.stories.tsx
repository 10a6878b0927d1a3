import type { Meta, StoryObj } from '@storybook/react-vite';
import { submitAll, type Wording } from '../common/fixtures.js';
import { Gallery } from './gallery.js';
import { Playground } from './playground.js';
import { SchemaPlayground } from './schema-playground.js';
import { ThemeEditor } from './theme-editor.js';

export default { title: 'Explore' } satisfies Meta<Wording>;

type Story = StoryObj<Wording>;

export const ToolCallPlayground: Story = {
  name: 'Playground',
  render: (wording) => <Playground {...wording} />,
};

export const FromASchema: Story = {
  name: 'From a schema',
  render: (wording) => <SchemaPlayground {...wording} />,
};

export const Theming: Story = {
  render: (wording, { globals }) => <ThemeEditor {...wording} isDark={globals.theme === 'dark'} />,
};

export const EveryState: Story = {
  name: 'Every type in every state',
  render: (wording) => <Gallery {...wording} />,
  async play({ canvasElement }) {
    canvasElement.querySelectorAll('[data-submitted]').forEach(submitAll);
    // An error takes focus, which scrolls the page to the last of them.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    canvasElement.querySelector<HTMLElement>(':focus')?.blur();
    scrollTo(0, 0);
  },
};
