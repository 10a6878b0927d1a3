import type { TextStrings } from './text-channel.js';
import type { ApprovalStrings } from './kinds/approval.js';
import type { BooleanStrings } from './kinds/boolean.js';
import type { ChoiceStrings, ListStrings } from './kinds/choice.js';
import type { DateStrings } from './kinds/date/english.js';
import type { NumberStrings } from './kinds/number.js';
import type { RankedStrings } from './kinds/ranked.js';
import type { TextFieldStrings } from './kinds/text.js';
import type { CommonStrings } from './common.js';
import type { DockStrings } from './dock.js';
import type { SearchStrings } from './search.js';

/** A hint is given at least one of the two. */
export type Bounds<Bound> = { min?: Bound; max?: Bound };

/**
 * Every word of the card. Counts arrive as numbers; other numbers and dates, already formatted.
 * An optional word that is left out stays English.
 */
export type CardStrings = CommonStrings &
  DockStrings &
  SearchStrings &
  ApprovalStrings &
  BooleanStrings &
  ChoiceStrings &
  ListStrings &
  DateStrings &
  NumberStrings &
  RankedStrings &
  TextFieldStrings;

export type ClarificationStrings = CardStrings & { text: TextStrings };

type Phrase = string | unknown[] | ((...args: never) => unknown);

export type Complete<Shape> = {
  [Key in keyof Shape]-?: NonNullable<Shape[Key]> extends Phrase
    ? NonNullable<Shape[Key]>
    : Complete<NonNullable<Shape[Key]>>;
};

/** The card's words once English has filled the gaps. */
export type Strings = Complete<CardStrings>;

type Overrides<Shape> = {
  [Key in keyof Shape]?: Shape[Key] extends Phrase ? Shape[Key] : Overrides<Shape[Key]>;
};

/** Any part of `ClarificationStrings`. What is left out stays English. */
export type StringOverrides = Overrides<Complete<ClarificationStrings>>;
