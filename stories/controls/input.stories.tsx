import type { Meta } from '@storybook/react-vite';
import { ClarificationInput } from 'clarification-ui';
import { deadline, delivery, period, rows, title, toQuestion } from '../common/requests.js';
import { controlMeta, type ControlStory } from './meta.js';

export default {
  ...controlMeta('A typed answer: text, a number, a date, a range of dates, or a date and time.'),
  title: 'Controls/ClarificationInput',
  component: ClarificationInput,
  tags: ['autodocs'],
} satisfies Meta<typeof ClarificationInput>;

export const Text: ControlStory = { args: { question: toQuestion(title) } };
export const WholeNumber: ControlStory = { name: 'Number', args: { question: toQuestion(rows) } };
export const SingleDate: ControlStory = { name: 'Date', args: { question: toQuestion(deadline) } };

export const DateRange: ControlStory = {
  args: {
    question: toQuestion(period),
    defaultValue: { value: { start: '2027-01-01', end: '2027-03-31' } },
  },
};

export const DateAndTime: ControlStory = { args: { question: toQuestion(delivery) } };

export const WithError: ControlStory = {
  args: { ...WholeNumber.args, defaultValue: { value: 999 }, error: 'Enter 100 or less.' },
};

export const Disabled: ControlStory = { args: { ...DateRange.args, disabled: true } };
