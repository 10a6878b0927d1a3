import {
  createContext,
  type ButtonHTMLAttributes,
  type ComponentType,
  type ReactNode,
} from 'react';
import type { ClarificationControlProps } from '../../hooks/control-props.js';

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** `primary` is the one button that sends or goes on. */
  'data-variant': 'primary' | 'quiet';
}

export interface Components {
  Chips?: ComponentType<ClarificationControlProps>;
  Dropdown?: ComponentType<ClarificationControlProps>;
  Input?: ComponentType<ClarificationControlProps>;
  Button?: ComponentType<ButtonProps>;
}

/** What a card tells the parts inside it. A control used alone finds none of it. */
export interface Settings {
  components?: Components;
  renderText?: (text: string) => ReactNode;
  native?: boolean;
  plainText?: boolean;
  announce?: (message: string) => void;
}

export const SettingsContext = createContext<Settings>({});
