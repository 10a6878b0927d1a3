import { createContext, type ComponentType, type ReactNode } from 'react';
import type { ClarificationControlProps } from '../hooks/field.js';
import type { ButtonProps } from '../parts/common/look.js';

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
export interface Components {
  Chips?: ComponentType<ClarificationControlProps>;
  Dropdown?: ComponentType<ClarificationControlProps>;
  Input?: ComponentType<ClarificationControlProps>;
  Button?: ComponentType<ButtonProps>;
  Footer?: ComponentType<FooterProps>;
}

/** What the styled card knows beyond its parts. */
export interface Settings {
  components: Components;
  maxChips: number;
}

export const SettingsContext = /* @__PURE__ */ createContext<Settings | undefined>(undefined);
