import type { ReactNode } from 'react';
import type { Choice } from '../state/behaviour.js';
import { Label, useSlot } from './common/look.js';
import { useField } from './context.js';

const Recommended = () => useField().strings.recommended;

export function ChoiceLabel({ choice }: { choice: Choice }) {
  const slot = useSlot();
  return (
    <>
      <Label>{choice.label}</Label>
      {choice.recommended && (
        <>
          {' '}
          <span {...slot('badge')}>
            <Recommended />
          </span>
        </>
      )}
    </>
  );
}

/** A choice's words, in a list whose rows are not `Option`s. */
export function ChoiceText({ choice, children }: { choice: Choice; children?: ReactNode }) {
  const slot = useSlot();
  return (
    <div {...slot('optionText')}>
      <span {...slot('optionLabel')}>
        <ChoiceLabel choice={choice} />
      </span>{' '}
      {choice.description && (
        <span {...slot('optionDescription')}>
          <Label>{choice.description}</Label>
        </span>
      )}
      {children}
    </div>
  );
}
