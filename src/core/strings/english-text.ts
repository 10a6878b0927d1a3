import type { TextStrings } from './types.js';

export const englishText: TextStrings = {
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
