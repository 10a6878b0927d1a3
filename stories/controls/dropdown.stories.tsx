import type { Meta } from '@storybook/react-vite';
import { ClarificationDropdown } from 'clarification-ui';
import { currency, markets, toQuestion } from '../common/requests.js';
import { controlMeta, type ControlStory } from './meta.js';

export default {
  ...controlMeta(
    'A select for one choice among up to 15 options, and otherwise a list with a filter.',
  ),
  title: 'Controls/ClarificationDropdown',
  component: ClarificationDropdown,
  tags: ['autodocs'],
} satisfies Meta<typeof ClarificationDropdown>;

const question = toQuestion(currency);

export const OneChoice: ControlStory = { args: { question } };

export const SeveralChoices: ControlStory = {
  args: { question: toQuestion(markets), defaultValue: { value: ['DE', 'NL'] } },
};

/** This is also what shows on the server, and until the select has loaded. */
export const Native: ControlStory = { args: { question, native: true } };

export const WithError: ControlStory = { args: { question, error: 'Choose an option.' } };
export const Disabled: ControlStory = { args: { ...SeveralChoices.args, disabled: true } };
