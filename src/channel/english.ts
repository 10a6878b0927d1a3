import type { Complete } from '../strings/types.js';

/** The words that only channels with no UI need. */
export interface TextStrings {
  heading: string;
  importantHeading: string;
  context: string;
  relatedTo: string;
  replyWithOne: string;
  replyWithSeveral: string;
  replyWithOther: string;
  replyWithYesOrNo: string;
  replyWithConfirm: string;
  replyWithRange: (example: string) => string;
  replyWithDateTime: (example: string) => string;
  replyWithSkip: string;
  replyLineByLine: string;
  defaultAnswer: (answer: string) => string;

  /** Accepted beside the English words, and beside `yes`, `no`, `confirm` and `skip`. */
  yesWords: string[];
  noWords: string[];
  /** What chooses every option, such as "all". */
  allWords: string[];
  /** What chooses no option, beside `none`, such as "neither". */
  noneWords: string[];
  /** What joins the items of a list, such as "and". */
  andWords: string[];
  /** What stands before and between the dates of a range, such as "from" and "to". */
  rangeWords: string[];

  errors: {
    not_yes_or_no: string;
    ambiguous_option: (params: { matches: string }) => string;
    unknown_number: (params: { max: number }) => string;
    invalid_range: (params: { example: string }) => string;
    missing_offset: (params: { example: string }) => string;
    missing_lines: (params: { count: number }) => string;
  };
}

export const englishText: Complete<TextStrings> = {
  heading: 'Clarification Needed',
  importantHeading: 'Important Clarification Needed',
  context: 'Context:',
  relatedTo: 'Related to:',
  replyWithOne: 'Reply with one option.',
  replyWithSeveral: 'Reply with your options, separated by commas.',
  replyWithOther: 'Or write an answer of your own.',
  replyWithYesOrNo: 'Reply **Yes** or **No**.',
  replyWithConfirm: 'Reply **Confirm** to go ahead, or say what should happen instead.',
  replyWithRange: (example) => `Give the first and last day, like ${example}.`,
  replyWithDateTime: (example) => `Give the date and time, like ${example}.`,
  replyWithSkip: 'Reply **Skip** to leave this out.',
  replyLineByLine: 'Answer each question on a line of its own.',
  defaultAnswer: (answer) => `Suggested: ${answer}`,

  yesWords: ['y', 'yes', 'yes please', 'yeah', 'yep', 'yup', 'ok', 'okay', 'sure', 'true'],
  noWords: ['n', 'no', 'no thanks', 'no thank you', 'nope', 'nah', 'false'],
  allWords: ['all', 'all of them', 'all of the above', 'everything'],
  noneWords: ['none', 'none of them', 'neither', 'nothing'],
  andWords: ['and'],
  rangeWords: ['from', 'between', 'to', 'until', 'through'],

  errors: {
    not_yes_or_no: 'Please answer Yes or No.',
    ambiguous_option: ({ matches }) =>
      `That is ambiguous: it could mean ${matches}. Give the option's number and name.`,
    unknown_number: ({ max }) =>
      `No option has that number. Choose from 1 to ${max}, or answer in words.`,
    invalid_range: ({ example }) => `Enter a first and a last day, like ${example}.`,
    missing_offset: ({ example }) =>
      `That time could be in any time zone. Add its offset from UTC, like ${example}.`,
    missing_lines: ({ count }) => `Give ${count} answers, each on a line of its own.`,
  },
};
