import type { CardStrings } from './types.js';

const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

function between({ min, max }: { min?: number | string; max?: number | string }): string {
  if (min === undefined) return `up to ${max}`;
  if (max === undefined) return `at least ${min}`;
  return min === max ? `${min}` : `${min} to ${max}`;
}

const DATE_ORDERS = { dmy: 'Day, month, year', mdy: 'Month, day, year', ymd: 'Year, month, day' };

export const english: CardStrings = {
  send: 'Send',
  sending: 'Sending…',
  retry: 'Try again',
  sendFailed: 'Your reply was not sent.',
  next: 'Next',
  back: 'Back',
  skip: 'Skip',
  decline: 'Decline',
  dismiss: 'Dismiss',
  accept: 'Accept',
  collapse: 'Collapse',
  expand: 'Expand',
  addNote: 'Add a note',
  note: 'Note',

  arrival: 'New question',
  loading: 'Preparing a question…',
  invalidRequest: 'This question could not be shown.',
  errorPrefix: 'Error:',
  fieldError: (field, message) => `${field}: ${message}`,
  important: 'Important',
  optional: 'Optional.',
  askedBy: (asker) => `Asked by ${asker}`,
  progress: (step, total) => `Question ${step} of ${total}`,
  review: 'Review your answers',
  change: 'Change',

  yes: 'Yes',
  no: 'No',
  confirm: 'Confirm',
  notConfirmed: 'Not confirmed',
  alternative: 'Do something else',
  alternativeField: 'What should happen instead?',
  other: 'Other',
  otherField: 'Your answer',
  recommended: 'Recommended',
  skipped: 'Skipped',
  none: 'None',

  openLink: 'Open the link',
  dontOpenLink: 'Do not open',
  linkHost: (host) => `Opens ${host}`,
  punycodeWarning: 'This address uses Punycode, so it may imitate another site.',

  choose: 'Choose…',
  filter: 'Filter options',
  filterCount: ({ matches, total, selected }) =>
    `${matches.toLocaleString('en')} of ${counted(total, 'option')} · ${selected} selected`,
  previousOptions: 'Previous options',
  moreOptions: 'More options',

  from: 'From',
  to: 'To',
  date: 'Date',
  time: 'Time',
  chooseDate: 'Choose date',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  today: 'today',
  selected: 'selected',

  choiceHint: (bounds) => `Choose ${between(bounds)}.`,
  lengthHint: (bounds) => `Use ${between(bounds)} characters.`,
  numberRangeHint: (bounds) => `Enter ${between(bounds)}.`,
  dateRangeHint: ({ min, max }) =>
    min && max ? `From ${min} to ${max}.` : min ? `On or after ${min}.` : `On or before ${max}.`,
  integerHint: 'A whole number.',
  emailHint: 'An email address.',
  uriHint: 'A web address.',
  dateHint: (order, example) => `${DATE_ORDERS[order]}, like ${example}.`,
  timeHint: (example) => `Your local time, like ${example}.`,

  outcomes: {
    answered: 'Answered',
    skipped: 'Skipped',
    declined: 'Declined',
    cancelled: 'Dismissed',
    replied: 'Replied in the chat',
    expired: 'Expired',
    withdrawn: 'Withdrawn',
  },

  errors: {
    required: 'Enter an answer.',
    choice_required: 'Choose an option.',
    unknown_option: 'Choose from the options listed.',
    other_not_allowed: 'Choose from the options listed.',
    skip_not_allowed: 'This question needs an answer.',
    invalid_answer: 'This answer does not fit the question.',
    too_few: ({ min }) => `Choose at least ${counted(min, 'option')}.`,
    too_many: ({ max }) => `Choose no more than ${counted(max, 'option')}.`,
    too_short: ({ min }) => `Enter at least ${counted(min, 'character')}.`,
    too_long: ({ max }) => `Enter no more than ${counted(max, 'character')}.`,
    invalid_email: 'Enter an email address, like name@example.com.',
    invalid_uri: 'Enter a web address, like https://example.com.',
    pattern_mismatch: ({ hint }) => `Enter an answer in the format asked for. ${hint}`.trim(),
    invalid_number: ({ example }) => `Enter a number, like ${example}.`,
    ambiguous_number: ({ first, second }) =>
      `That could mean ${first} or ${second}. Leave out thousands separators, or add a decimal place.`,
    not_integer: 'Enter a whole number.',
    too_small: ({ min }) => `Enter ${min} or more.`,
    too_large: ({ max }) => `Enter ${max} or less.`,
    invalid_date: ({ example }) => `Enter a real date, like ${example}.`,
    ambiguous_date: ({ first, second }) =>
      `That date is ambiguous: it could mean ${first} or ${second}. Enter the year, month and day.`,
    too_early: ({ min }) => `Enter a date on or after ${min}.`,
    too_late: ({ max }) => `Enter a date on or before ${max}.`,
    reversed_range: ({ min }) => `Enter an end date on or after ${min}.`,
    invalid_time: ({ example }) => `Enter a time, like ${example}.`,
    skipped_time: 'The clocks skip that time. Enter an earlier or later one.',
  },
};
