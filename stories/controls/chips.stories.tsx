import type { Meta } from '@storybook/react-vite';
import { ClarificationChips } from 'clarification-ui';
import { action } from 'storybook/actions';
import { format, metric, refunds, sections, toQuestion } from '../common/requests.js';
import { controlMeta, type ControlStory } from './meta.js';

export default {
  ...controlMeta('A few options as radios or checkboxes. It works alone, controlled or not.'),
  title: 'Controls/ClarificationChips',
  component: ClarificationChips,
  tags: ['autodocs'],
} satisfies Meta<typeof ClarificationChips>;

const question = toQuestion(format);

export const OneChoice: ControlStory = { args: { question, defaultValue: { value: 'CSV' } } };

export const SeveralChoices: ControlStory = {
  args: { question: toQuestion(sections), defaultValue: { value: ['Charts', 'Tables'] } },
};

/** Long or described options stack as rows. */
export const Rows: ControlStory = { args: { question: toQuestion(metric) } };

/** With `onCommit`, each chip is a button. */
export const Buttons: ControlStory = {
  args: { question: toQuestion(refunds), onCommit: action('onCommit') },
};

export const WithError: ControlStory = { args: { question, error: 'Choose an option.' } };
export const Disabled: ControlStory = { args: { ...OneChoice.args, disabled: true } };
