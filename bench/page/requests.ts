import type { RequestInput } from 'clarification-ui';

export type ChoiceInput = { question: string; options: string[] };

let serial = 0;

/** A question as a model writes it. No two are equal, so no cache can answer for the parser. */
export function choiceOf(optionCount: number): ChoiceInput {
  serial++;
  return {
    question: `Which region should job ${serial} run in?`,
    options: Array.from({ length: optionCount }, (_, index) => `Region ${serial}-${index}`),
  };
}

/** Every type, every control and every on-demand chunk but the modal's. */
export const everyKind = (): RequestInput[] => [
  choiceOf(4),
  choiceOf(8),
  { ...choiceOf(30), type: 'multi_select' },
  {
    question: `Which **ticket** is job ${serial} for?`,
    type: 'text',
    pattern: `^T${serial}-\\d+$`,
  },
  ...(['number', 'date', 'date_range', 'date_time', 'yes_no', 'confirmation'] as const).map(
    (type) => ({ question: `Job ${serial} needs a ${type}`, type }),
  ),
];
