import type { Meta, StoryObj } from '@storybook/react-vite';
import { action } from 'storybook/actions';
import { inColumn } from '../common/layout.js';
import { currency, format, report, toRequest } from '../common/requests.js';
import type { ArrangementProps } from './arrangement.js';
import { Bar } from './bar.js';
import { WithBaseUi } from './base-ui.js';
import { Wizard } from './wizard.js';
import './parts.css';

/** The same parts in three arrangements. None uses the library's stylesheet. */
export default {
  title: 'Parts/Arrangements',
  tags: ['autodocs'],
  decorators: [inColumn],
  args: { onReply: action('onReply'), focusOnArrival: false },
} satisfies Meta<ArrangementProps>;

type Story = StoryObj<ArrangementProps>;

const sources = import.meta.glob<string>(['./*.tsx', '!*.stories.tsx'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const showing = (file: string) => ({ docs: { source: { code: sources[file], language: 'tsx' } } });

export const OneLineBar: Story = {
  name: 'A one-line bar',
  args: {
    request: toRequest({ question: 'Export as', options: format.options, allowOther: false }),
  },
  parameters: showing('./bar.tsx'),
  render: (args) => <Bar {...args} />,
};

export const StepsAndTiles: Story = {
  name: 'A wizard with tiles',
  args: { request: toRequest(report) },
  parameters: showing('./wizard.tsx'),
  render: (args) => <Wizard {...args} />,
};

export const AnotherLibrary: Story = {
  name: 'Base UI’s select and buttons',
  args: { request: toRequest({ ...currency, allowOther: false }) },
  parameters: showing('./base-ui.tsx'),
  render: (args) => <WithBaseUi {...args} />,
};
