import type { AnswerContent, Problem } from '../model/answer.js';
import type { Question } from '../model/types.js';
import type { CommonStrings, DockStrings, SearchStrings } from './common.js';
import type { ApprovalStrings } from './kinds/approval.js';
import type { BooleanStrings } from './kinds/boolean.js';
import type { ChoiceStrings, ListStrings } from './kinds/choice.js';
import type { DateStrings } from './kinds/date/english.js';
import type { ItemStrings } from './kinds/list.js';
import type { NumberStrings } from './kinds/number.js';
import type { RankedStrings } from './kinds/ranked.js';
import type { TextFieldStrings } from './kinds/text.js';
import type { TextStrings } from './text-channel.js';

/** A hint is given at least one of the two. */
export type Bounds<Bound> = { min?: Bound; max?: Bound };

/** Every word of the card. Counts arrive as numbers; other numbers and dates, already formatted. */
export type Strings = CommonStrings &
  DockStrings &
  SearchStrings &
  ApprovalStrings &
  BooleanStrings &
  ChoiceStrings &
  ListStrings &
  ItemStrings &
  DateStrings &
  NumberStrings &
  RankedStrings &
  TextFieldStrings;

/**
 * Every word of the card and of text channels. `yes`, `confirm`, `accept`, `approval.allow` and
 * each of `text.yesWords` and `text.confirmWords` count as consent when typed, so leave out any
 * word that can also mean "no thanks" or "I see". The bold words in `text.replyWithYesOrNo`,
 * `text.replyWithConfirm` and `text.replyWithSkip` must be those of `yes`, `no`, `confirm` and
 * `skip`.
 */
export type ClarificationStrings = Strings & { text: TextStrings };

type Phrase = string | unknown[] | ((...args: never) => unknown);

type Overrides<Shape> = {
  [Key in keyof Shape]?: Shape[Key] extends Phrase ? Shape[Key] : Overrides<Shape[Key]>;
};

/** Any part of `ClarificationStrings`. What is left out stays English. */
export type StringOverrides = Overrides<ClarificationStrings>;

export type Wording = { locale?: string; strings: Strings };

/** How a kind's questions and answers are put into words. */
export interface KindWording<Asked extends Question = Question> {
  /** The English of the words that only this kind uses. */
  strings: object;
  /** An answer as a person reads it, with an item for each choice. */
  describe(question: Asked, answer: AnswerContent, wording: Wording): string[];
  /** The limits and the format, to be shown before the person gets them wrong. */
  hint?(question: Asked, wording: Wording): string;
  wordProblem?(question: Asked, problem: Problem, wording: Wording): string;
}
