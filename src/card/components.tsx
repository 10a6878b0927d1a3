import { createContext, useContext, type ComponentType, type ReactNode } from 'react';
import { Dropdown } from '../controls/choice/dropdown/dropdown.js';
import type { ClarificationControlProps } from '../hooks/field.js';
import { kindOf, type KindName } from '../model/kinds/kind.js';
import type { Question } from '../model/types.js';
import type { Elements } from '../parts/common/look.js';
import { useField } from '../parts/context.js';
import { HostControl } from '../parts/control.js';
import type { Kind } from '../parts/kind.js';
import { NativeOptions } from '../parts/options.js';
import type { CardKinds } from './kinds/first.js';

/** The card's buttons. Each renders nothing where it doesn't apply. */
export interface FooterProps {
  decline: ReactNode;
  note: ReactNode;
  back: ReactNode;
  skip: ReactNode;
  next: ReactNode;
  send: ReactNode;
}

/**
 * Components of your own, in place of the card's. Define them outside your render function, or they
 * lose focus at each render. Approvals, rankings and lists never use your controls, which could
 * show neither an order, nor what a choice covers, nor several texts.
 */
export interface Components extends Elements {
  /**
   * For a few options, a yes or no, and a confirmation. With `question.allowOther` it must offer
   * "Other", and report its text as `other`, beside `value` where several can be chosen. To leave
   * such questions to the library, render `ClarificationChips` with the same props.
   */
  Chips?: ComponentType<ClarificationControlProps>;
  /** For more options than `maxChips`. It must offer "Other" as `Chips` does. */
  Dropdown?: ComponentType<ClarificationControlProps>;
  /** For text, numbers and dates. */
  Input?: ComponentType<ClarificationControlProps>;
  /** Renders inside the card's footer, which stays in view. Place all of the buttons. */
  Footer?: ComponentType<FooterProps>;
}

/** What the styled card knows beyond its parts. */
export interface Settings {
  components: Components;
  maxChips: number;
  kinds: CardKinds;
}

export const SettingsContext = /* @__PURE__ */ createContext<Settings | undefined>(undefined);

type ControlName = 'Chips' | 'Dropdown' | 'Input';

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
    name === 'Chips'
      ? NativeOptions
      : name === 'Dropdown'
        ? Dropdown
        : settings.kinds[kind.name]!.Control;
  return <Control />;
}

/** The card's kinds, with its own controls or the host's. */
export function createCardKinds(settings: Settings): Kind[] {
  return Object.values(settings.kinds).map((kind) => ({
    ...kind,
    Control: StyledControl,
    isOneTap: (question) =>
      controlNameOf(question, settings.maxChips) !== 'Dropdown' && !!kind.isOneTap?.(question),
    // A host's chips may never call `onCommit`.
    needsSend: (question, { value }) => !!ownControlOf(question, settings) && value !== undefined,
  }));
}
