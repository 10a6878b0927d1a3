import type { AnswerContent, Matcher, Problem, Reading, TextPart } from '../model/answer.js';
import type { Option } from '../model/kinds/choice.js';
import type { KindName, Rules } from '../model/kinds/kind.js';
import type { Question, Value } from '../model/types.js';
import type { KindWording, Strings } from '../strings/types.js';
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
  keep?(stored: Record<string, unknown>, question: Asked): DraftAnswer;
  keyboard(question: Asked): KeyboardHints;
}

/** All that a card needs to know of a kind of question, but for its markup. */
export interface Behaviour<Asked extends Question = Question>
  extends Pick<Rules<Asked>, 'check' | 'allowsOther'>, Pick<KindWording<Asked>, 'wordProblem'> {
  name: KindName;
  /** Starts to load what `check` needs, and gives a promise unless that is there. */
  prepare?(question: Asked): Promise<unknown> | undefined;
  getMatcher?(): Matcher | undefined;
  fieldLabel?(question: Asked, part: FieldPart, strings: Strings): string | undefined;
  /** As much of a stored or default value as the question can hold, in or out of bounds. */
  keep(question: Asked, value: unknown): Value | undefined;
  /** Whether this value is a yes. Present only where one can be. */
  isConsent?(question: Asked, value: unknown): boolean;
  /** Runs as an answer leaves, while the click that sent it still counts as one. */
  onSend?(question: Asked, answer: AnswerContent): void;
  typing?: Typing<Asked>;
  /** What the person wrote beside their choice, also if it is unfinished. */
  writing?(answer: DraftAnswer): (string | undefined)[];
  choices?(question: Asked, strings: Strings): Choice[];
  isMultiple?(question: Asked): boolean;
  /** The value that goes with "Other", if one does. */
  otherValue?: false;
}

export type BehaviourOf = (question: Question) => Behaviour;
