import type { Meta } from '@storybook/react-vite';
import { ClarificationCard } from 'clarification-ui';
import { cardMeta, type CardStory } from './meta.js';

export default { ...cardMeta, title: 'Card/Content' } satisfies Meta<typeof ClarificationCard>;

const migration = {
  question: 'Should `parse()` return a List<T>, or stay **lazy**?',
  description: [
    'Two callers depend on it:',
    '- `__init__.py`, which reads it *twice*\n- the loader in C:\\Users\\.ssh, where a<b and 2*3*4 stay as written',
    '```\nfor row in parse(path):\n    load(row)\n```',
    'See [the design note](https://example.com/design).',
  ].join('\n\n'),
  options: ['List<T>', 'Iterator<T>'],
};

export const Markdown: CardStory = { args: { request: migration } };

export const PlainText: CardStory = { args: { request: { ...migration, plainText: true } } };

export const LongText: CardStory = {
  args: {
    source: 'host',
    request: {
      priority: 'high',
      asker: 'The quarterly reconciliation and reporting service',
      header: 'Donaudampfschifffahrtsgesellschaftskapitänsabrechnung',
      question:
        'Three ledgers disagree about how the orders that were refunded after the end of the quarter should be booked, and the totals differ by more than the auditors allow. Which one should I trust?',
      description:
        'The difference is in exports/2027/first-quarter/reconciliation_with_refunds_and_chargebacks_final_v2.csv.',
      options: [
        {
          label: 'The warehouse ledger, which books a refund on the day that the goods come back',
          description: 'It is the slowest to update, but it matches the stock count at all sites.',
          recommended: true,
        },
        { label: 'payments_provider_settlement_report_including_disputed_transactions_2027_q1' },
        { label: 'Neither' },
      ],
    },
  },
};

const manyOrders = {
  question: 'Which order do you mean?',
  options: Array.from({ length: 10_000 }, (_, index) => `Order ${10_001 + index}`),
};

export const TenThousandOptions: CardStory = {
  name: '10,000 options',
  // Not an arg, since the controls panel would draw every option.
  render: (args) => <ClarificationCard {...args} request={manyOrders} />,
};

export const RightToLeft: CardStory = {
  globals: { locale: 'ar' },
  args: {
    layout: 'form',
    request: {
      priority: 'high',
      relatedTo: 'تقرير المبيعات',
      questions: [
        { question: 'ما الصيغة التي تريدها؟', options: ['PDF', 'جدول بيانات', 'عرض تقديمي'] },
        { question: 'ما العملة؟', options: ['ريال', 'درهم', 'دينار', 'جنيه', 'دولار'] },
        { question: 'ما الفترة المطلوبة؟', type: 'date_range' },
      ],
    },
  },
};
