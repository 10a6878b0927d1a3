import type { TextPart } from '../model/answer.js';
import type {
  Answer,
  ClarificationReply,
  ClarificationRequest,
  Issue,
  Question,
  Value,
} from '../model/types.js';
import type { Actions } from '../state/actions.js';
import type { Choice, FieldPart } from '../state/behaviour.js';
import type { ClarificationDraft } from '../state/draft.js';
import type { Strings } from '../strings/types.js';
import type { DecisionGetters } from './decision/use-decision-props.js';
import type { FieldProps, OptionProps } from './field-props.js';
import type { ClarificationControlProps } from './field.js';
import type { FormProps } from './form-props.js';
import type { RequestOptions } from './use-request.js';
import type { SessionOptions } from './use-session.js';

export interface UseClarificationOptions extends RequestOptions, SessionOptions {
  /**
   * While focus is in the card and outside its fields, the digits 1 to 9 choose and Enter sends. In
   * an approval, only Ctrl or ⌘ with Enter works, and presses the plain allow. The hook has only
   * that last one. `requireReview` turns all of them off.
   */
  shortcuts?: boolean;
}

/**
 * What `useClarification` gives. Each action sees the ones before it, so `setValue` and then `send`
 * works in one handler.
 */
export interface Clarification extends Actions, DecisionGetters {
  locale: string;
  strings: Strings;
  /** It is also `streaming` while the parser loads, and `invalid` with `canRetry` if that fails. */
  status: 'streaming' | 'invalid' | 'open' | 'sending' | 'failed' | 'settled';
  /** The parsed request. An invalid one has its id and no questions. */
  request: ClarificationRequest;
  /** Why the request is invalid. */
  issues: Issue[];
  /** The question on show. None in the review, or in a form of several. */
  question: Question | undefined;
  /** The index of `question`. One past the last is the review. */
  step: number;
  /** The questions that are asked, given the answers so far: all but those whose `when` fails. */
  path: Question[];
  /** Submitting the form sends, where it would otherwise go to the next step. */
  isLastStep: boolean;
  draft: ClarificationDraft;
  /** What is wrong with each answer, in words, by question id. */
  errors: Record<string, string | undefined>;
  /** Counts the times that `next` or `send` found errors, so that you can announce each. */
  invalidAttempts: number;
  /** What `onReply` rejected with. It stays during a retry, and goes with the next edit. */
  sendError: unknown;
  /** Present once settled. */
  reply: ClarificationReply | undefined;
  /** `reply` came from another tab or device, and is not what the person entered here. */
  isOverruled: boolean;
  /** Tell the person this: the question changed, or their input was not used. */
  notice: string | undefined;
  /** Whether `retry` can do anything: a send or the parser's load failed, and nothing was refused. */
  canRetry: boolean;
  /** The draft's valid answers, as they would be sent: for a review. */
  getAnswers: () => Answer[];

  /** What can be picked, in the card's language. "Other" is the one with no value. */
  getChoices: (questionId: string) => Choice[];

  /** A value that the question can't hold, such as an unlisted option, clears the answer. */
  setValue: (questionId: string, value: Value | undefined) => void;
  /**
   * Sets what is typed. A range has the parts `start` and `end`; a date and time, `date` and
   * `time`; an approval, `edit`. A list has an item on each line.
   */
  setText: (questionId: string, text: string, part?: TextPart) => void;
  /** Chooses "Other" with this text, or leaves it with `undefined`. */
  setOther: (questionId: string, text: string | undefined) => void;
  setNote: (questionId: string, text: string) => void;

  /** For the `<form>`. They keep a sentence that is typed outside a field from sending. */
  getFormProps: () => FormProps;
  /** For a question's text field, or the group around its options. `part` picks another of its fields. */
  getFieldProps: (questionId: string, part?: FieldPart) => FieldProps;
  /** For an option's radio or checkbox. Yes or no, and confirmations, take `true` and `false`. */
  getOptionProps: (questionId: string, value: string | boolean) => OptionProps;
  /** For the radio or checkbox that chooses "Other". */
  getOtherProps: (questionId: string) => OptionProps;
  /** For the element that shows `errors[questionId]`, which the field is described by. */
  getErrorProps: (questionId: string) => { id: string };
  /** For one of the library's controls, in a card of your own. */
  getControlProps: (questionId: string) => ClarificationControlProps & { id: string };
}
