// oxlint-disable import/default -- `?raw` gives a file's text
import type { Meta, StoryObj } from '@storybook/react-vite';
import { action } from 'storybook/actions';
import { inColumn } from '../common/layout.js';
import { currency, format, report, toRequest } from '../common/requests.js';
import type { ArrangementProps } from './arrangement.js';
import { Bar } from './bar.js';
import barSource from './bar.tsx?raw';
import { WithBaseUi } from './base-ui.js';
import baseUiSource from './base-ui.tsx?raw';
import { Wizard } from './wizard.js';
import wizardSource from './wizard.tsx?raw';
import './parts.css';

/** The same parts in three arrangements. None uses the library's stylesheet. */
export default {
  title: 'Parts/Arrangements',
  tags: ['autodocs'],
  decorators: [inColumn],
  args: { onReply: action('onReply'), focusOnArrival: false },
} satisfies Meta<ArrangementProps>;

type Story = StoryObj<ArrangementProps>;

const showing = (code: string) => ({ docs: { source: { code, language: 'tsx' } } });

export const OneLineBar: Story = {
  name: 'A one-line bar',
  args: {
    request: toRequest({ question: 'Export as', options: format.options, allowOther: false }),
  },
  parameters: showing(barSource),
  render: (args) => <Bar {...args} />,
};

export const StepsAndTiles: Story = {
  name: 'A wizard with tiles',
  args: { request: toRequest(report) },
  parameters: showing(wizardSource),
  render: (args) => <Wizard {...args} />,
};

export const AnotherLibrary: Story = {
  name: 'Base UI’s select and buttons',
  args: { request: toRequest({ ...currency, allowOther: false }) },
  parameters: showing(baseUiSource),
  render: (args) => <WithBaseUi {...args} />,
};
