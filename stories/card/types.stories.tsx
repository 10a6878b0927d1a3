import type { Meta } from '@storybook/react-vite';
import type { ClarificationCard } from 'clarification-ui';
import * as requests from '../common/requests.js';
import { cardMeta, type CardStory } from './meta.js';

export default {
  ...cardMeta,
  title: 'Card/Question types',
} satisfies Meta<typeof ClarificationCard>;

export const SingleSelect: CardStory = { args: { request: requests.format } };
export const DescribedOptions: CardStory = { args: { request: requests.metric } };
export const SingleSelectDropdown: CardStory = { args: { request: requests.currency } };
export const MultiSelect: CardStory = { args: { request: requests.sections } };
export const MultiSelectDropdown: CardStory = { args: { request: requests.markets } };
export const Text: CardStory = { args: { request: requests.title } };

export const TextWithPattern: CardStory = {
  args: {
    request: {
      header: 'Order',
      question: 'Which order do you mean?',
      pattern: '^ORD-\\d{5}$',
      patternHint: 'Like ORD-10442.',
    },
  },
};

export const List: CardStory = {
  args: {
    request: {
      question: 'Who should get the report?',
      type: 'list',
      format: 'email',
      max: 5,
      defaultValue: ['team@example.com'],
    },
  },
};

export const WholeNumber: CardStory = { name: 'Number', args: { request: requests.rows } };
export const SingleDate: CardStory = { name: 'Date', args: { request: requests.deadline } };

export const DateRange: CardStory = {
  args: { request: { ...requests.period, min: '2027-01-11', max: '2027-12-17' } },
};

export const DateAndTime: CardStory = { args: { request: requests.delivery } };
export const YesOrNo: CardStory = { args: { request: requests.refunds } };
export const Confirmation: CardStory = { args: { request: requests.cleanUp } };

const consentTo = (url: string) => ({
  type: 'confirmation',
  asker: 'Billing server',
  question: 'Sign in to connect your account?',
  url,
});

export const UrlConsent: CardStory = {
  name: 'URL consent',
  args: { source: 'host', request: consentTo('https://billing.example.com/connect?state=7f3a9c') },
};

export const LookalikeUrl: CardStory = {
  name: 'URL consent, look-alike address',
  args: { source: 'host', request: consentTo('https://xn--bnk-6cd.example/sign-in') },
};
