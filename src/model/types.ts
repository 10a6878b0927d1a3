import type { ApprovalFields } from './kinds/approval/types.js';
import type { BooleanFields } from './kinds/boolean.js';
import type { ChoiceFields, Option } from './kinds/choice.js';
import type { DateFields, DateRange } from './kinds/date/index.js';
import type { ListFields } from './kinds/list.js';
import type { NumberFields } from './kinds/number/index.js';
import type { RankingFields } from './kinds/ranked.js';
import type { TextFields } from './kinds/text/index.js';

/** What an agent asks: plain JSON. */
export type ClarificationRequest = {
  /** 2 if it holds an approval, a ranking or a list. */
  version: 1 | 2;
  /** Stands for one asking. */
  id: string;
  /**
   * A SHA-256 of all that is asked, without the id, which a reply echoes. `createApproval` and the
   * Responder write it, and `parseRequest` never adds or changes one.
   */
  revision?: string;
  /** RFC 3339. From then on the asker takes no reply. It is no part of the revision. Hosts only. */
  expiresAt?: string;
  /** Empty only from a host, for a plain accept or decline. */
  questions: Question[];
  /** Why the agent asks. */
  context?: string;
  /** @default 'medium' */
  priority?: 'high' | 'medium' | 'low';
  /** What the question is about. */
  relatedTo?: string;
  /** Shown as who asks. Hosts only. */
  asker?: string;
  /** No Markdown and no links. Hosts only. */
  plainText?: boolean;
  /** Hosts only. @default true */
  allowNote?: boolean;
  /** Turns off `sendOnSelect` and `shortcuts`. Hosts only. */
  requireReview?: boolean;
};

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/**
 * Holds if that earlier question's value is `is`, or contains it. A list means any of its items. A
 * skip or an "Other" meets no condition.
 */
export type Condition = { questionId: string; is: string | boolean | (string | boolean)[] };

/**
 * One question of a request. All bounds include their ends, and a host's `defaultValue` that breaks
 * the question's own rules is refused.
 */
export type Question = {
  id: string;
  question: string;
  /** A few words above the question. */
  header?: string;
  /** In Markdown. */
  description?: string;
  allowSkip: boolean;
  /**
   * Asked only if this holds. A question that was not asked is `skipped` in the reply. It is
   * refused if it points at no earlier question, or at a value that the question can't have.
   */
  when?: Condition;
  /** Names a control of the host's own, to be shown in place of the type's. Hosts only. */
  widget?: { name: string; props?: { [key: string]: Json } };
} & TypedFields;

/** A question's `type`, with the fields that go with it. */
type TypedFields =
  | ChoiceFields
  | RankingFields
  | ApprovalFields
  | BooleanFields
  | TextFields
  | ListFields
  | NumberFields
  | DateFields;

/** A type's own fields. Its checks and its repair must each name them all, or they don't compile. */
export type FieldName<Type extends QuestionType> = Exclude<
  keyof Extract<TypedFields, { type: Type }>,
  'type'
>;

/** The value that answers each type of question. */
type ValueByType = {
  single_select: string;
  multi_select: string[];
  ranking: string[];
  /** The id of a choice. */
  approval: string;
  text: string;
  list: string[];
  number: number;
  /** `YYYY-MM-DD`, as are the bounds of a date or a range. */
  date: string;
  date_range: DateRange;
  /** RFC 3339, with seconds and offset. It is compared as an instant. */
  date_time: string;
  yes_no: boolean;
  confirmation: boolean;
};

export type QuestionType = Question['type'];
export type QuestionOf<Type extends QuestionType> = Extract<Question, { type: Type }>;

export type Value<Type extends QuestionType = QuestionType> = ValueByType[Type];

/**
 * The answer to one question. It has a `value`, the person's own words as `other`, or `skipped`.
 */
export type Answer<Type extends QuestionType = QuestionType> = {
  questionId: string;
  value?: Value<Type>;
  /** Free text beside the options, or what to do instead of a confirmation. */
  other?: string;
  /** A remark, or in an approval, the reason. */
  note?: string;
  /** With an approval's `edit` choice: the command, text or call's input to use instead. */
  edit?: Json;
  skipped?: true;
  /** Words for a value that a widget chose. They come from the client, and are for display only. */
  label?: string;
};

/**
 * How a request ended. Only `answered` can carry consent.
 *
 * - `answered`: at least one question was answered, or a request with none was accepted.
 * - `skipped`: every question was skipped.
 * - `declined`: the person said no to the whole request.
 * - `cancelled`: they dismissed it.
 * - `replied`: they wrote in the chat instead.
 * - `expired` and `withdrawn`: the asker gave up. No client can send these.
 */
export type Outcome =
  'answered' | 'skipped' | 'declined' | 'cancelled' | 'replied' | 'expired' | 'withdrawn';

export type ClarificationReply = {
  version: 1;
  requestId: string;
  /**
   * That of the request which the person was shown. A reply with none is matched by its id alone,
   * so copy it into any reply that you write by hand.
   */
  revision?: string;
  outcome: Outcome;
  /** One a question, in order. Empty unless the outcome is `answered` or `skipped`. */
  answers: Answer[];
  /** With `replied`: what the person typed in the chat instead. */
  message?: string;
  /** With `declined`: why. */
  reason?: string;
};

export type Source = 'model' | 'host';

/** The person who settled a request, as the host knows them. */
export type Decider = { id: string; name?: string };

/** What a store or a transport carries: one for each asking, and one for its reply. */
export type ClarificationEvent = {
  /** `${requestId}:asked` or `${requestId}:resolved`, for a store's unique index. */
  id: string;
  /** RFC 3339. */
  at: string;
} & (
  | { type: 'clarification'; request: ClarificationRequest; source: Source }
  | { type: 'clarification_resolved'; reply: ClarificationReply; by?: Decider }
);

export type Issue = {
  path: (string | number)[];
  /** Match on this, since messages may change. */
  code: string;
  /** In English, for a model or a log. The card words its own from `code` and `params`. */
  message: string;
  params?: Record<string, unknown>;
};

/** A success with its fields, or up to 20 issues. */
export type Result<Success> = ({ ok: true } & Success) | { ok: false; issues: Issue[] };

/** The same shape with read-only lists, as `as const` makes them. */
export type Written<Shape> = Shape extends (infer Item)[]
  ? readonly Written<Item>[]
  : Shape extends object
    ? { [Key in keyof Shape]: Written<Shape[Key]> }
    : Shape;

export type OptionInput =
  string | number | (Partial<Option> & { label: string; disabled?: boolean });

type Relaxed<Strict> = Strict extends Question
  ? Written<Partial<Omit<Strict, 'options'>>> & {
      question: string;
      options?: readonly OptionInput[];
      /** Makes a multiple choice a ranking. */
      ranked?: boolean;
    }
  : never;

// With `type` on every member of the union, the compiler lists the types for a misspelt one.
type QuestionList = { questions: readonly Relaxed<Question>[]; type?: never };

/**
 * The short way to write a request by hand: one question, or a list of `questions`, with any of the
 * request's own fields. With no `type`, a question that has options is a `single_select`, and any
 * other is `text`. With no `id`, questions are `q1`, `q2` and so on. An option is a label, or an
 * `Option` whose `value` defaults to its label and which may be `disabled`. `ranked: true` makes a
 * ranking.
 */
export type RequestInput = Partial<
  Omit<ClarificationRequest, 'version' | 'revision' | 'questions'>
> &
  (Relaxed<Question> | QuestionList);
