import type { ComponentType } from 'react';
import type { Question } from '../format/types.js';
import type { Kind } from '../parts/kind.js';
import { approval } from './approval/kind.js';
import { boolean } from './boolean/kind.js';
import { choice } from './choice/kind.js';
import { date } from './date/kind.js';
import { DatePicker } from './date/picker.js';
import { callByKind, type ByKind, type KindName } from './kind.js';
import { number } from './number/kind.js';
import { ranked } from './ranked/kind.js';
import { text } from './text/kind.js';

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
