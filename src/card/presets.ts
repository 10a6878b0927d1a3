import type { ComponentType } from 'react';
import type { Question } from '../model/types.js';
import type { Kind } from '../parts/kind.js';
import { approval } from '../controls/approval/kind.js';
import { boolean } from '../controls/boolean.js';
import { choice } from '../controls/choice/kind.js';
import { date } from '../controls/date/kind.js';
import { DatePicker } from '../controls/date/picker.js';
import { callByKind, type ByKind, type KindName } from '../model/kinds/kind.js';
import { number } from '../controls/number.js';
import { ranked } from '../controls/ranked-kind.js';
import { text } from '../controls/text.js';

/** Every kind, for the styled components. */
export const KINDS: Record<KindName, Kind> = {
  choice,
  ranked,
  approval,
  boolean,
  text,
  number,
  date,
};

/** What `ClarificationInput` shows, where that is more than the kind's own control. */
export const STYLED_INPUTS: Partial<Record<KindName, ComponentType>> = { date: DatePicker };

export type ControlName = 'Chips' | 'Dropdown' | 'Input';

const controlNames: ByKind<[maxChips: number], ControlName | undefined> = {
  choice: ({ options }, maxChips) => (options.length > maxChips ? 'Dropdown' : 'Chips'),
  boolean: () => 'Chips',
  text: () => 'Input',
  number: () => 'Input',
  date: () => 'Input',
  // A host's chips or dropdown would show neither an order nor what a choice covers.
  ranked: () => undefined,
  approval: () => undefined,
};

/** Which of a card's `components` asks this question, if any does. */
export const controlNameOf = (question: Question, maxChips: number) =>
  callByKind(controlNames, question, maxChips);
