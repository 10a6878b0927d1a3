import { createContext, useContext, type ComponentType, type ReactNode } from 'react';
import { approval, Subject } from '../controls/approval/index.js';
import { boolean } from '../controls/boolean.js';
import { Dropdown } from '../controls/choice/dropdown/dropdown.js';
import { choice } from '../controls/choice/index.js';
import { date } from '../controls/date/index.js';
import { DatePicker } from '../controls/date/picker.js';
import { list } from '../controls/list.js';
import { number } from '../controls/number.js';
import { ranked } from '../controls/ranked.js';
import { text } from '../controls/text.js';
import type { ClarificationControlProps } from '../hooks/field.js';
import { kindOf, type KindName } from '../model/kinds/kind.js';
import type { Question } from '../model/types.js';
import type { Elements } from '../parts/common/look.js';
import { useField } from '../parts/context.js';
import { HostControl } from '../parts/control.js';
import type { Kind } from '../parts/kind.js';
import { NativeOptions } from '../parts/options.js';

/** The card's buttons. Each renders nothing where it doesn't apply. */
export interface FooterProps {
  decline: ReactNode;
  note: ReactNode;
  back: ReactNode;
  skip: ReactNode;
  next: ReactNode;
  send: ReactNode;
}

/** Components of your own, in place of the card's. */
export interface Components extends Elements {
  Chips?: ComponentType<ClarificationControlProps>;
  Dropdown?: ComponentType<ClarificationControlProps>;
  Input?: ComponentType<ClarificationControlProps>;
  Footer?: ComponentType<FooterProps>;
}

/** What the styled card knows beyond its parts. */
export interface Settings {
  components: Components;
  maxChips: number;
}

export const SettingsContext = /* @__PURE__ */ createContext<Settings | undefined>(undefined);

type ControlName = 'Chips' | 'Dropdown' | 'Input';

/** Every kind, with the control that the card gives it where that is more than its own. */
export const KINDS: Record<KindName, Kind> = {
  choice,
  ranked,
  // The card has the warning above the description, and `Decision` as its footer.
  approval: {
    ...approval,
    Details: Subject,
    hasDetails: (question) => question.type === 'approval' && question.details.length > 0,
  },
  boolean,
  text,
  list,
  number,
  date: { ...date, Control: DatePicker },
};

/** Which of a card's `components` asks this question, if any does. */
function controlNameOf(question: Question, maxChips: number): ControlName | undefined {
  const names: Record<KindName, ControlName | undefined> = {
    choice: 'options' in question && question.options.length > maxChips ? 'Dropdown' : 'Chips',
    boolean: 'Chips',
    text: 'Input',
    number: 'Input',
    date: 'Input',
    // A host's chips or dropdown would show neither an order nor what a choice covers.
    ranked: undefined,
    approval: undefined,
    // A host's input holds one text.
    list: undefined,
  };
  return names[kindOf(question)];
}

export function ownControlOf(question: Question, { components, maxChips }: Settings) {
  const name = controlNameOf(question, maxChips);
  return name && components[name];
}

function StyledControl() {
  const { question, kind } = useField();
  const settings = useContext(SettingsContext)!;
  const own = ownControlOf(question, settings);
  if (own) return <HostControl as={own} />;
  const name = controlNameOf(question, settings.maxChips);
  const Control =
    name === 'Chips' ? NativeOptions : name === 'Dropdown' ? Dropdown : KINDS[kind.name].Control;
  return <Control />;
}

/** Every kind, with the card's controls or the host's. */
export function createCardKinds(settings: Settings): Kind[] {
  return Object.values(KINDS).map((kind) => ({
    ...kind,
    Control: StyledControl,
    isOneTap: (question) =>
      controlNameOf(question, settings.maxChips) !== 'Dropdown' && !!kind.isOneTap?.(question),
    // A host's chips may never call `onCommit`.
    needsSend: (question, { value }) => !!ownControlOf(question, settings) && value !== undefined,
  }));
}
