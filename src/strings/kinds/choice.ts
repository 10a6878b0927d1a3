import type { AnswerContent } from '../../model/answer.js';
import { chosenValues, findOption, type ChoiceQuestion } from '../../model/kinds/choice.js';
import type { Bounds, KindWording, Wording } from '../types.js';
import { between, counted, sentences, wordCounts } from '../wording.js';

export interface ChoiceStrings {
  other: string;
  choose: string;
  recommended: string;
  choiceHint: (bounds: Bounds<number>) => string;
  /** Marks an option that can't be chosen. */
  unavailable: string;
  preview: (option: string) => string;

  errors: {
    unknown_option: string;
    repeated_option: string;
    too_few: (params: { min: number }) => string;
    too_many: (params: { max: number }) => string;
  };
}

export const englishChoice: ChoiceStrings = {
  other: 'Other',
  choose: 'Choose…',
  recommended: 'Recommended',
  choiceHint: (bounds) => `Choose ${between(bounds)}.`,
  unavailable: 'Unavailable',
  preview: (option) => `Preview: ${option}`,

  errors: {
    unknown_option: 'Choose from the options listed.',
    repeated_option: 'You have chosen that already.',
    too_few: ({ min }) => `Choose at least ${counted(min, 'option')}.`,
    too_many: ({ max }) => `Choose no more than ${counted(max, 'option')}.`,
  },
};

/** The words of a long list. */
export interface ListStrings {
  filter: string;
  filterCount: (counts: { matches: number; total: number; selected: number }) => string;
  previousOptions: string;
  moreOptions: string;
  /** On the closed list's button, when several can be chosen. */
  pickCount: (count: number) => string;
  /** Names the button that takes one pick back. */
  removePick: (option: string) => string;
}

export const englishList: ListStrings = {
  pickCount: (count) => `${count.toLocaleString('en')} selected`,
  removePick: (option) => `Remove ${option}`,
  filter: 'Filter options',
  filterCount: ({ matches, total, selected }) =>
    `${matches.toLocaleString('en')} of ${counted(total, 'option')} · ${selected} selected`,
  previousOptions: 'Previous options',
  moreOptions: 'More options',
};

export function describeChoice(question: ChoiceQuestion, answer: AnswerContent): string[] {
  const values = chosenValues(answer);
  if (!values.length) return [];
  const uses = new Map<string, number>();
  for (const { label } of question.options) uses.set(label, (uses.get(label) ?? 0) + 1);

  return values.map((value) => {
    const { label = value, description } = findOption(question, value) ?? {};
    // Only the description tells which of two like labels was meant.
    return uses.get(label)! > 1 && description ? `${label}: ${description}` : label;
  });
}

export const choiceHint = (question: ChoiceQuestion, { strings }: Wording) =>
  sentences(question.type !== 'single_select' && wordCounts(question, strings.choiceHint));

export const choiceWording: KindWording<ChoiceQuestion> = {
  strings: englishChoice,
  describe: describeChoice,
  hint: choiceHint,
};
