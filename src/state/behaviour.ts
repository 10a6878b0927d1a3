import type {
  AnswerContent,
  Matcher,
  Problem,
  Reading,
  TextPart,
  Wording,
} from '../model/problem.js';
import type { Option, Question, Value } from '../model/types.js';
import type { KindName } from '../model/kinds/kind.js';
import type { Strings } from '../strings/types.js';
import type { DraftAnswer, Subject, TypedTexts } from './answer.js';

/** One of a question's text fields. A question with only one calls it `text`. */
export type FieldPart = NonNullable<Problem['part']>;

/** Anything that is offered: an option, a yes or no, or (with no value) "Other". */
export type Choice = Omit<Option, 'value'> & { value?: string | boolean; unavailable?: true };

export interface KeyboardHints {
  inputMode?: 'email' | 'url' | 'numeric' | 'decimal';
  autoComplete?: string;
  placeholder?: string;
}

/** How a kind's value is typed. */
export interface Typing<Asked extends Question> {
  /** The field that stands for the question. @default 'text' */
  mainPart?(question: Asked): TextPart;
  /** What each field shows. */
  show(subject: Subject<Asked>, answer: DraftAnswer): TypedTexts;
  /** The answer once one field holds this text. */
  write(subject: Subject<Asked>, answer: DraftAnswer, part: TextPart, text: string): DraftAnswer;
  /** What the text means, or nothing if the value was not typed. */
  read(subject: Subject<Asked>, answer: DraftAnswer): Reading | undefined;
  /** What a stored answer holds of the text, where that is more than its value. */
  keep?(stored: Record<string, unknown>): DraftAnswer;
  keyboard(question: Asked): KeyboardHints;
}

/** All that a card needs to know of a kind of question, but for its markup. */
export interface Behaviour<Asked extends Question = Question> {
  name: KindName;
  /** The English of the words that only this kind uses. */
  strings: object;

  check(question: Asked, answer: AnswerContent, matches?: Matcher): Problem | undefined;
  /** Starts to load what `check` needs, and gives a promise unless that is there. */
  prepare?(question: Asked): Promise<unknown> | undefined;
  getMatcher?(): Matcher | undefined;
  describe(question: Asked, answer: AnswerContent, wording: Wording): string[];
  hint?(question: Asked, wording: Wording): string;
  wordProblem?(question: Asked, problem: Problem, wording: Wording): string;
  fieldLabel?(question: Asked, part: FieldPart, strings: Strings): string | undefined;

  /** As much of a stored or default value as the question can hold, in or out of bounds. `labels` are those of when it was chosen. */
  keep(question: Asked, value: unknown, labels?: unknown): Value | undefined;
  /** The fields that change what an answer means. No answer outlasts a change to them. */
  terms?(question: Asked): object;
  /** Present if an answer is consent, which outlasts no rewording. Gives more words that count. */
  consentWords?(question: Asked): (string | undefined)[];
  /** The request's own words for a value. A value that is chosen outlasts no change to it. */
  labelOf?(question: Asked, value: unknown): string | undefined;
  /** Has the last word on an edit. */
  adjust?(question: Asked, answer: DraftAnswer, before: DraftAnswer): DraftAnswer;
  /** Runs as an answer leaves, while the click that sent it still counts as one. */
  onSend?(question: Asked, answer: AnswerContent): void;

  typing?: Typing<Asked>;

  choices?(question: Asked, strings: Strings): Choice[];
  isMultiple?(question: Asked): boolean;
  allowsOther?(question: Asked): boolean;
  /** The value that goes with "Other", if one does. */
  otherValue?: false;
  /** The question's `description` is only a stand-in for readers that don't know this kind. */
  descriptionOf?(question: Asked): string | undefined;
  /** The note belongs to the choice, and is no free remark. */
  ownsNote?: true;
}

export type BehaviourOf = (question: Question) => Behaviour;
