import type { Meta, StoryObj } from '@storybook/react-vite';
import { ClarificationCard } from 'clarification-ui';
import { action } from 'storybook/actions';
import { submitAll } from '../shared/fixtures.js';
import { inColumn } from '../shared/layout.js';

export type CardStory = StoryObj<typeof ClarificationCard>;

export const cardMeta = {
  component: ClarificationCard,
  decorators: [inColumn],
  args: { onReply: action('onReply'), focusOnArrival: false },
  argTypes: {
    request: { control: 'object' },
    reply: { control: 'object' },
    layout: { control: 'inline-radio', options: ['steps', 'form'] },
    source: { control: 'inline-radio', options: ['host', 'model'] },
    components: { control: false },
    returnFocus: { control: false },
  },
} satisfies Meta<typeof ClarificationCard>;

export const pressSend: CardStory['play'] = ({ canvasElement }) => submitAll(canvasElement);
