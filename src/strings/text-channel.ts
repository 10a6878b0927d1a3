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
  replyWithRanking: string;
  replyWithList: string;
  /** `no` is the word that denies. */
  replyWithReason: (no: string) => string;
  /** Says when a question is asked. `step` is the number of the earlier one. */
  onlyIf: (step: number, answer: string) => string;
  replyBy: (deadline: string) => string;
  /** Stand over a file's text, in an approval. */
  before: string;
  after: string;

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
  /** What goes ahead with a confirmation or an approval, beside a yes. */
  confirmWords: string[];
  /** What stops one, beside a no. */
  stopWords: string[];
  /** Those of the stops that end the agent's turn, where an approval offers that. */
  haltWords: string[];
  /** On the line after a yes, these may take it back, so the person is asked to number the lines. */
  hedgeWords: string[];
  /** What is likely meant as a yes and is too loose for consent, so the person is asked again. */
  assentWords: string[];
  /** What may stand before or after any answer, such as "please". */
  courtesyWords: string[];
  /** What opens a message and answers nothing, such as "hello". */
  greetingWords: string[];
  /** What marks an option that "all" can't mean, such as the "not" of "Do not delete". */
  optOutWords: string[];
  /** Ways to name an option by its number, which stands at the `#`. */
  positionWords: string[];
  /** What stands before a day or a time and changes neither, such as "on" and "at". */
  dateWords: string[];

  errors: {
    not_yes_or_no: string;
    /** `confirm` and `no` are the words that go ahead and that refuse. */
    unclear_consent: (params: { confirm: string; no: string }) => string;
    option_and_text: string;
    ambiguous_option: (params: { matches: string }) => string;
    unknown_number: (params: { max: number }) => string;
    invalid_range: (params: { example: string }) => string;
    missing_offset: (params: { example: string }) => string;
    missing_lines: (params: { count: number }) => string;
    unclear_lines: string;
    not_asked: string;
    unavailable_option: (params: { label: string }) => string;
    invalid_ranking: string;
    unclear_list: string;
    extra_lines: string;
  };
}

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
  replyWithList: 'Put each on a line of its own, or semicolons between them.',
  replyWithRanking: 'Reply with the options in order, most important first, separated by commas.',
  replyWithReason: (no) => `To say why, add a colon: **${no}: your reason**.`,
  onlyIf: (step, answer) => `Only if you answer question ${step} with ${answer}.`,
  replyBy: (deadline) => `Reply by ${deadline}. After that, this expires.`,
  before: 'Before:',
  after: 'After:',

  yesWords: ['y', 'yes', 'yeah', 'yep', 'yup', 'ok', 'okay', 'sure', 'true'],
  noWords: ['n', 'no', 'nope', 'nah', 'false'],
  allWords: ['all', 'all of them', 'all of the above', 'everything'],
  noneWords: ['none', 'none of them', 'neither', 'nothing'],
  andWords: ['and'],
  rangeWords: ['from', 'between', 'to', 'until', 'through'],
  confirmWords: [
    'confirm',
    'confirmed',
    'i confirm',
    'go ahead',
    'do it',
    'proceed',
    'approve',
    'approved',
  ],
  stopWords: ['cancel', 'stop', 'abort', 'reject', "don't", 'do not'],
  haltWords: ['stop', 'stop it', 'stop now', 'stop everything', 'abort', 'halt'],
  hedgeWords: ['but', 'wait', 'hold on', 'except', 'unless', 'only if', 'actually'],
  assentWords: [
    'good',
    'great',
    'fine',
    'alright',
    'all right',
    'agree',
    'agreed',
    'absolutely',
    'definitely',
    'of course',
    'go for it',
    'go on',
    'ship it',
    'please do',
    'do that',
    'do so',
    'lgtm',
    'looks good',
    'sounds good',
    'works for me',
    'no problem',
    'no objection',
    'no objections',
    'why not',
  ],
  courtesyWords: [
    'please',
    'pls',
    'plz',
    'thanks',
    'thank you',
    'thanks a lot',
    'thanks so much',
    'thanks in advance',
    'thank you so much',
    'thank you very much',
    'many thanks',
    'thx',
    'cheers',
  ],
  greetingWords: ['hi', 'hello', 'hey', 'dear', 'good morning', 'good afternoon', 'good evening'],
  optOutWords: [
    'no',
    'not',
    "don't",
    'dont',
    'cannot',
    'never',
    'n/a',
    'skip',
    'cancel',
    'as is',
    'opt out',
    'unsure',
  ],
  positionWords: ['option #', 'number #', 'no. #', 'choice #'],
  dateWords: ['on', 'the', 'at'],

  errors: {
    not_yes_or_no: 'Please answer Yes or No.',
    unclear_consent: ({ confirm, no }) =>
      `That could be a yes or a no. Reply “${confirm}” alone to go ahead, or “${no}:” and what should happen instead.`,
    option_and_text:
      'That names an option and says more. Send the option alone, or put it all in your own words.',
    ambiguous_option: ({ matches }) =>
      `That is ambiguous: it could mean ${matches}. Give the option's number and name.`,
    unknown_number: ({ max }) =>
      `No option has that number. Choose from 1 to ${max}, or answer in words.`,
    invalid_range: ({ example }) => `Enter a first and a last day, like ${example}.`,
    missing_offset: ({ example }) =>
      `That time could be in any time zone. Add its offset from UTC, like ${example}.`,
    missing_lines: ({ count }) =>
      count === 1
        ? 'Give one answer, on one line.'
        : `Give ${count} answers, each on a line of its own.`,
    unclear_lines: 'Start each line with the number of its question, and use each number once.',
    not_asked: 'Your other answers leave this question out. Remove its line, or change them.',
    unavailable_option: ({ label }) => `“${label}” is unavailable. Choose another option.`,
    unclear_list:
      'Put semicolons between several items. For one item that holds commas, end it with a semicolon.',
    extra_lines:
      'A line may be a greeting or thanks. Leave it out, or number every line that is an answer.',
    invalid_ranking: 'Name each option once, in order, most important first.',
  },
};
