import type { Meta } from '@storybook/react-vite';
import type { ClarificationCard } from 'clarification-ui';
import { drafted } from '../common/fixtures.js';
import { delivery, runner } from '../common/requests.js';
import { cardMeta, type CardStory } from './meta.js';

export default {
  ...cardMeta,
  title: 'Card/Richer questions',
} satisfies Meta<typeof ClarificationCard>;

const fenced = (...lines: string[]) => ['```', ...lines, '```'].join('\n');

/** The chosen option's preview stands beside the options, or under it in a narrow card. */
export const Previews: CardStory = {
  args: drafted(
    {
      header: 'API style',
      question: 'How should callers fetch data?',
      options: [
        {
          value: 'hook',
          label: 'A hook',
          preview: fenced('function Cart() {', '  const cart = useCart();', '}'),
        },
        {
          value: 'loader',
          label: 'A loader',
          preview: fenced('export function loader() {', '  return getCart();', '}'),
        },
      ],
    },
    [{ value: 'hook' }],
  ),
};

const regions = [
  { label: 'Frankfurt', group: 'Europe' },
  { label: 'Dublin', group: 'Europe' },
  { label: 'Virginia', group: 'Americas' },
  { label: 'São Paulo', group: 'Americas' },
  { label: 'Tokyo', group: 'Asia' },
];
const region = { header: 'Region', question: 'Where should it run?' };

export const Groups: CardStory = { args: { request: { ...region, options: regions.slice(0, 4) } } };

export const GroupsInADropdown: CardStory = {
  name: 'Groups in a dropdown',
  args: { request: { ...region, options: regions } },
};

export const UnavailableOptions: CardStory = { args: { request: runner } };

/** The address is asked for only after a yes. */
export const Conditions: CardStory = {
  args: {
    request: {
      questions: [
        { id: 'email', type: 'yes_no', question: 'Shall I email the report?' },
        {
          question: 'Who should get it?',
          format: 'email',
          when: { questionId: 'email', is: true },
        },
        { question: 'What should it be called?' },
      ],
    },
  },
};

const priorities = {
  type: 'ranking',
  header: 'Priorities',
  question: 'What matters most?',
  options: ['Speed', 'Cost', 'Accuracy'],
};

export const Ranking: CardStory = { args: { request: priorities } };

/** With `max`, options are ticked first and then put in order. */
export const RankingSome: CardStory = {
  name: 'Ranking the top two',
  args: { request: { ...priorities, max: 2 } },
};

/** The fields also read `€1,200.50` and `12 kg`. */
export const UnitsAndCurrencies: CardStory = {
  args: {
    layout: 'form',
    request: {
      questions: [
        { type: 'number', question: 'How much may it cost?', currency: 'EUR', min: 0 },
        { type: 'number', question: 'How heavy is the parcel?', unit: 'kg', min: 0, max: 30 },
      ],
    },
  },
};

export const DateAndTimeBounds: CardStory = {
  args: {
    request: { ...delivery, earliest: '2027-04-05T09:00:00Z', latest: '2027-04-09T17:00:00Z' },
  },
};
