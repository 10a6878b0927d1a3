import type { RequestInput } from 'clarification-ui';
import { parseRequest } from 'clarification-ui/core';

const regions = new Intl.DisplayNames('en', { type: 'region' });

export const countries =
  'AT BE BG HR CY CZ DK EE FI FR DE GR HU IE IT LV LT LU MT NL PL PT RO SK SI ES SE'
    .split(' ')
    .map((value) => ({ value, label: regions.of(value)! }));

export const format = {
  header: 'Format',
  question: 'Which format do you need?',
  description: 'You used both PDF and CSV last month.',
  options: ['PDF', 'CSV', 'Excel'],
} satisfies RequestInput;

export const metric = {
  header: 'Metric',
  question: 'Which metric should the report lead with?',
  options: [
    { label: 'Revenue', description: 'Total sales before costs', recommended: true },
    { label: 'Profit', description: 'What is left after all costs' },
  ],
} satisfies RequestInput;

export const sections = {
  type: 'multi_select',
  header: 'Sections',
  question: 'What should the report include?',
  options: ['Charts', 'Tables', 'Forecast'],
} satisfies RequestInput;

export const currency = {
  header: 'Currency',
  question: 'Which currency should it use?',
  options: [
    { value: 'EUR', label: 'Euro', recommended: true },
    { value: 'USD', label: 'US dollar' },
    { value: 'GBP', label: 'Pound sterling' },
    { value: 'CHF', label: 'Swiss franc' },
    { value: 'JPY', label: 'Japanese yen', description: 'Rounded to whole yen' },
  ],
} satisfies RequestInput;

export const markets = {
  type: 'multi_select',
  header: 'Markets',
  question: 'Which countries should it cover?',
  options: countries,
  max: 5,
} satisfies RequestInput;

export const title = {
  type: 'text',
  header: 'Title',
  question: 'What should the report be called?',
  placeholder: 'Quarterly sales',
  max: 80,
} satisfies RequestInput;

export const rows = {
  type: 'number',
  header: 'Length',
  question: 'How many products should it list?',
  integer: true,
  min: 1,
  max: 100,
} satisfies RequestInput;

export const deadline = {
  type: 'date',
  header: 'Deadline',
  question: 'When do you need it?',
} satisfies RequestInput;

export const period = {
  type: 'date_range',
  header: 'Period',
  question: 'Which period?',
} satisfies RequestInput;

export const delivery = {
  type: 'date_time',
  header: 'Delivery',
  question: 'When should I send it?',
} satisfies RequestInput;

export const refunds = {
  type: 'yes_no',
  header: 'Refunds',
  question: 'Should refunds count against sales?',
} satisfies RequestInput;

export const cleanUp = {
  type: 'confirmation',
  priority: 'high',
  relatedTo: 'Data clean-up',
  question: 'Delete 1,204 duplicate orders?',
  description: 'This cannot be undone.',
} satisfies RequestInput;

export const runner = {
  question: 'Which test runner?',
  options: [
    { label: 'Vitest', description: 'Fast, ESM first', recommended: true },
    { label: 'Jest', description: 'Already in the repo' },
    { label: 'node:test', description: 'No dependency' },
    { label: 'Karma', description: 'needs a browser', disabled: true },
  ],
} satisfies RequestInput;

export const report = {
  id: 'report',
  questions: [format, metric, { ...period, allowSkip: true }],
} satisfies RequestInput;

export function toRequest(input: RequestInput) {
  const parsed = parseRequest(input, { source: 'host' });
  if (!parsed.ok) throw new Error(parsed.issues[0]?.message);
  return parsed.request;
}

export const toQuestion = (input: RequestInput) => toRequest(input).questions[0]!;
