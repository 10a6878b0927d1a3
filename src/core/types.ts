/** What an agent asks: plain JSON, format version 1. */
export type ClarificationRequest = {
  version: 1;
  id: string;
  /** Empty only from a host, for a plain accept or decline. */
  questions: Question[];
  /** Why the agent asks. */
  context?: string;
  /** @default 'medium' */
  priority?: 'high' | 'medium' | 'low';
  relatedTo?: string;
  /** Shown as who asks. Hosts only. */
  asker?: string;
  /** No Markdown and no links. Hosts only. */
  plainText?: boolean;
  /** Hosts only. @default true */
  allowNote?: boolean;
  /** Overrides `sendOnSelect`. Hosts only. */
  requireReview?: boolean;
};

export type Option = { value: string; label: string; description?: string; recommended?: boolean };

/** Two days as `YYYY-MM-DD`, both included. */
export type DateRange = { start: string; end: string };

export type Question = {
  id: string;
  question: string;
  header?: string;
  description?: string;
  allowSkip: boolean;
} & (
  | { type: 'single_select'; options: Option[]; allowOther: boolean; defaultValue?: string }
  | {
      type: 'multi_select';
      options: Option[];
      allowOther: boolean;
      /** "Other" counts as a choice. @default 1 */
      min?: number;
      max?: number;
      defaultValue?: string[];
    }
  | {
      type: 'text';
      placeholder?: string;
      /** In code points. */
      min?: number;
      max?: number;
      format?: 'email' | 'uri';
      /** Matched unanchored. */
      pattern?: string;
      patternHint?: string;
      defaultValue?: string;
    }
  | { type: 'number'; min?: number; max?: number; integer?: boolean; defaultValue?: number }
  | { type: 'date'; min?: string; max?: string; defaultValue?: string }
  | { type: 'date_range'; min?: string; max?: string; defaultValue?: DateRange }
  | { type: 'date_time'; defaultValue?: string }
  | { type: 'yes_no'; defaultValue?: boolean }
  | {
      type: 'confirmation';
      /** Asks for consent to open this http or https address. Hosts only. */
      url?: string;
    }
);

export type QuestionType = Question['type'];
export type QuestionOf<Type extends QuestionType> = Extract<Question, { type: Type }>;

type ValueByType = {
  single_select: string;
  multi_select: string[];
  text: string;
  number: number;
  date: string;
  date_range: DateRange;
  date_time: string;
  yes_no: boolean;
  confirmation: boolean;
};

export type Value<Type extends QuestionType = QuestionType> = ValueByType[Type];

export type Answer<Type extends QuestionType = QuestionType> = {
  questionId: string;
  value?: Value<Type>;
  /** Free text beside the options, or what to do instead of a confirmation. */
  other?: string;
  note?: string;
  skipped?: true;
};

/** Only `answered` can carry consent. `expired` and `withdrawn` come from the asker. */
export type Outcome =
  'answered' | 'skipped' | 'declined' | 'cancelled' | 'replied' | 'expired' | 'withdrawn';

export type ClarificationReply = {
  version: 1;
  requestId: string;
  outcome: Outcome;
  /** One a question, in order. Empty unless the outcome is `answered` or `skipped`. */
  answers: Answer[];
  /** With `replied`: what the person typed in the chat instead. */
  message?: string;
};

export type Source = 'model' | 'host';

export type ClarificationEvent = {
  /** `${requestId}:asked` or `${requestId}:resolved`, for a store's unique index. */
  id: string;
  /** RFC 3339. */
  at: string;
} & (
  | { type: 'clarification'; request: ClarificationRequest; source: Source }
  | { type: 'clarification_resolved'; reply: ClarificationReply }
);

export type Issue = {
  path: (string | number)[];
  code: string;
  /** In English, for a model or a log. The card words its own from `code` and `params`. */
  message: string;
  params?: Record<string, unknown>;
};

export type Result<Success> = ({ ok: true } & Success) | { ok: false; issues: Issue[] };

type OptionInput = string | number | (Partial<Option> & { label: string });
type Relaxed<Strict> = Strict extends Question
  ? Partial<Omit<Strict, 'options'>> & { question: string; options?: readonly OptionInput[] }
  : never;

/** The short way to write a request by hand. `parseRequest` reads many more spellings. */
export type RequestInput = Partial<Omit<ClarificationRequest, 'version' | 'questions'>> &
  (Relaxed<Question> | { questions: readonly Relaxed<Question>[] });
