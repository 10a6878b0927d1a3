import type { Decorator } from '@storybook/react-vite';
import { useId, type ReactNode } from 'react';

/** As wide as a chat's column. */
export const inColumn: Decorator = (Story) => (
  <div className="stack narrow">
    <Story />
  </div>
);

export function Labelled({ label, children }: { label: string; children: ReactNode }) {
  const id = useId();
  return (
    <div className="stack" style={{ gap: '0.5rem' }} role="group" aria-labelledby={id}>
      <div id={id} className="page-heading">
        {label}
      </div>
      {children}
    </div>
  );
}

export function Code({ children }: { children: string }) {
  return (
    <pre className="page-code" dir="ltr">
      {children}
    </pre>
  );
}

export const toJson = (value: unknown) => JSON.stringify(value, null, 2);
