import type { Meta, StoryObj } from '@storybook/react-vite';
import { choiceOf } from '../common/arg-types.js';
import { Chat } from './chat.js';

const meta = {
  title: 'Chat',
  component: Chat,
  args: { composer: 'block', showToolCalls: false },
  argTypes: { composer: choiceOf(['block', 'reply'], "'block'") },
  parameters: { controls: { include: ['composer', 'showToolCalls'] } },
} satisfies Meta<typeof Chat>;
export default meta;

type Story = StoryObj<typeof meta>;

export const ScriptedAgent: Story = { name: 'A scripted agent' };

export const ReplyInTheChat: Story = { args: { composer: 'reply' } };

export const WithToolCalls: Story = { args: { showToolCalls: true } };
