import type { Meta, StoryObj } from '@storybook/react-vite';
import { choiceOf } from '../common/arg-types.js';
import { Chat } from './chat.js';
import { codingAgent } from './coding-agent.js';
import { salesAgent } from './sales-agent.js';

const meta = {
  title: 'Chat',
  component: Chat,
  args: { script: salesAgent, place: 'transcript', composer: 'block', showToolCalls: false },
  argTypes: {
    place: choiceOf(['transcript', 'dock'], "'transcript'"),
    composer: choiceOf(['block', 'reply'], "'block'"),
  },
  parameters: { controls: { include: ['place', 'composer', 'showToolCalls'] } },
} satisfies Meta<typeof Chat>;
export default meta;

type Story = StoryObj<typeof meta>;

export const ScriptedAgent: Story = { name: 'A scripted agent' };

export const CodingAgent: Story = {
  name: 'A coding agent',
  args: { script: codingAgent, place: 'dock', composer: 'reply' },
};

export const ReplyInTheChat: Story = { args: { composer: 'reply' } };

export const WithToolCalls: Story = { args: { showToolCalls: true } };
