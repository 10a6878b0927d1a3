import type { ComponentType } from 'react';
import { boolean } from '../../controls/boolean.js';
import { choice } from '../../controls/choice/index.js';
import { date } from '../../controls/date/index.js';
import { DatePicker } from '../../controls/date/picker.js';
import { number } from '../../controls/number.js';
import { text } from '../../controls/text.js';
import { kindOf, type KindName } from '../../model/kinds/kind.js';
import type { Question } from '../../model/types.js';
import { combineKinds, type Kind } from '../../parts/kind.js';
import { englishDock, englishSearch } from '../../strings/common.js';
import { englishList } from '../../strings/kinds/choice.js';

/** A kind as the styled card asks it. */
export type CardKind = Kind & {
  /** Stands in for the card's arrangement of a question. */
  Layout?: ComponentType<{ question: Question }>;
};

export type CardKinds = Partial<Record<KindName, CardKind>>;

type FirstName = 'choice' | 'boolean' | 'text' | 'number' | 'date';

/** The kinds in the card's first load. A request with any other waits for `#all-kinds`. */
export const FIRST_KINDS: Record<FirstName, CardKind> = {
  choice,
  boolean,
  text,
  number,
  date: { ...date, Control: DatePicker },
};

/** Kinds with all that a card's session needs of them, which is worked out once for all cards. */
export const toKindSet = (kinds: CardKinds) => ({
  kinds,
  ...combineKinds(Object.values(kinds), englishDock, englishSearch, englishList),
});

export const FIRST_SET = /* @__PURE__ */ toKindSet(FIRST_KINDS);

export const isOfFirstKind = (question: Question) => kindOf(question) in FIRST_KINDS;
