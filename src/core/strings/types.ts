import type { Outcome } from '../types.js';

type Bounds<Bound> = { min?: Bound; max?: Bound };

/** Every word of the card. Counts arrive as numbers; other numbers and dates, already formatted. */
export interface CardStrings {
  send: string;
  sending: string;
  retry: string;
  sendFailed: string;
  next: string;
  back: string;
  skip: string;
  decline: string;
  dismiss: string;
  /** Stands in for "Send" when a request has no questions. */
  accept: string;
  collapse: string;
  expand: string;
  addNote: string;
  note: string;

  /** Announced when a question arrives. */
  arrival: string;
  loading: string;
  invalidRequest: string;
  /** Read out before each error message. */
  errorPrefix: string;
  /** Says which end of a range an error is about. `field` is `from` or `to`. */
  fieldError: (field: string, message: string) => string;
  important: string;
  optional: string;
  askedBy: (asker: string) => string;
  progress: (step: number, total: number) => string;
  review: string;
  change: string;

  yes: string;
  no: string;
  confirm: string;
  notConfirmed: string;
  alternative: string;
  alternativeField: string;
  other: string;
  /** Names the field under "Other", and "Other" itself when an option has taken that word. */
  otherField: string;
  recommended: string;
  skipped: string;
  /** A multiple choice answered with no option. */
  none: string;

  openLink: string;
  dontOpenLink: string;
  linkHost: (host: string) => string;
  punycodeWarning: string;

  choose: string;
  filter: string;
  filterCount: (counts: { matches: number; total: number; selected: number }) => string;
  previousOptions: string;
  moreOptions: string;

  from: string;
  to: string;
  date: string;
  time: string;
  chooseDate: string;
  previousMonth: string;
  nextMonth: string;
  today: string;
  selected: string;

  /** At least one of the two bounds is given to each of these hints. */
  choiceHint: (bounds: Bounds<number>) => string;
  lengthHint: (bounds: Bounds<number>) => string;
  numberRangeHint: (bounds: Bounds<string>) => string;
  dateRangeHint: (bounds: Bounds<string>) => string;
  integerHint: string;
  emailHint: string;
  uriHint: string;
  dateHint: (order: 'dmy' | 'mdy' | 'ymd', example: string) => string;
  timeHint: (example: string) => string;

  outcomes: Record<Outcome, string>;

  /** By issue code. */
  errors: {
    required: string;
    choice_required: string;
    unknown_option: string;
    other_not_allowed: string;
    skip_not_allowed: string;
    invalid_answer: string;
    too_few: (params: { min: number }) => string;
    too_many: (params: { max: number }) => string;
    too_short: (params: { min: number }) => string;
    too_long: (params: { max: number }) => string;
    invalid_email: string;
    invalid_uri: string;
    /** `hint` is the question's `patternHint`, or empty. */
    pattern_mismatch: (params: { hint: string }) => string;
    invalid_number: (params: { example: string }) => string;
    ambiguous_number: (params: { first: string; second: string }) => string;
    not_integer: string;
    too_small: (params: { min: string }) => string;
    too_large: (params: { max: string }) => string;
    invalid_date: (params: { example: string }) => string;
    ambiguous_date: (params: { first: string; second: string }) => string;
    too_early: (params: { min: string }) => string;
    too_late: (params: { max: string }) => string;
    reversed_range: (params: { min: string }) => string;
    invalid_time: (params: { example: string }) => string;
    skipped_time: string;
  };
}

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

export type ClarificationStrings = CardStrings & { text: TextStrings };

type Overrides<Shape> = {
  [Key in keyof Shape]?: Shape[Key] extends string | unknown[] | ((...args: never) => unknown)
    ? Shape[Key]
    : Overrides<Shape[Key]>;
};

/** Any part of `ClarificationStrings`. What is left out stays English. */
export type StringOverrides = Overrides<ClarificationStrings>;
