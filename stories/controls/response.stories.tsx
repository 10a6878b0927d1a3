import type { Meta, StoryObj } from '@storybook/react-vite';
import { ClarificationResponse } from 'clarification-ui';
import { requestArgTypes } from '../common/arg-types.js';
import { settled } from '../common/fixtures.js';
import { inColumn } from '../common/layout.js';
import { cleanUp, format, report } from '../common/requests.js';

const meta = {
  title: 'Controls/ClarificationResponse',
  component: ClarificationResponse,
  tags: ['autodocs'],
  decorators: [inColumn],
  argTypes: requestArgTypes,
} satisfies Meta<typeof ClarificationResponse>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Answered: Story = {
  args: settled(report, 'answered', [
    { other: 'Parquet' },
    { value: 'Profit', note: 'Before tax, please.' },
    { value: { start: '2027-01-01', end: '2027-03-31' } },
  ]),
};

/** An alternative to a confirmation is an answer, and is not consent. */
export const NotConfirmed: Story = {
  args: settled(cleanUp, 'answered', [{ value: false, other: 'Archive them instead' }]),
};

export const Skipped: Story = {
  args: settled({ ...format, allowSkip: true }, 'skipped', [{ skipped: true }]),
};

export const Declined: Story = { args: settled(format, 'declined') };

/** The person pressed "Dismiss". */
export const Cancelled: Story = { args: settled(format, 'cancelled') };

const { request, reply } = settled(format, 'replied');

/** The person wrote in the chat instead. */
export const Replied: Story = {
  args: { request, reply: { ...reply, message: 'Whatever Finance used last time' } },
};

export const Expired: Story = { args: settled(format, 'expired') };
export const Withdrawn: Story = { args: settled(format, 'withdrawn') };
