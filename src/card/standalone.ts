import type { ComponentType } from 'react';
import type { Question } from '../model/types.js';
import type { Kind } from '../parts/kind.js';
import { NativeOptions } from '../parts/options.js';
import { boolean } from '../controls/boolean.js';
import { Dropdown } from '../controls/choice/dropdown/dropdown.js';
import { choice } from '../controls/choice/kind.js';
import { date } from '../controls/date/kind.js';
import { DatePicker } from '../controls/date/picker.js';
import { isKind } from '../model/kinds/kind.js';
import { number } from '../controls/number.js';
import { ranked } from '../controls/ranked-kind.js';
import { text } from '../controls/text.js';

/** What a control that is used outside a card shows for a question. */
export interface StandaloneControl {
  kind: Kind;
  Body: ComponentType;
  /** One pick can be the whole answer. */
  canCommit?: boolean;
}

/** With no `Details` around it, an approval is asked by its plain options, as in a host's own markup. */
function listFor(question: Question, Body: ComponentType): StandaloneControl {
  if (isKind(question, 'ranked')) return { kind: ranked, Body: ranked.Control };
  if ('options' in question) return { kind: choice, Body };
  return { kind: boolean, Body };
}

export const chipsFor = (question: Question): StandaloneControl => ({
  ...listFor(question, NativeOptions),
  canCommit: question.type !== 'multi_select',
});

export const dropdownFor = (question: Question) => listFor(question, Dropdown);

export function inputFor(question: Question): StandaloneControl {
  if (isKind(question, 'date')) return { kind: date, Body: DatePicker };
  const kind = isKind(question, 'number') ? number : text;
  return { kind, Body: kind.Control };
}
