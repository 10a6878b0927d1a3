import { useId } from 'react';
import type { CardStrings } from '../../strings/types.js';
import type { Field } from '../../hooks/field-props.js';
import { onSingleClick } from '../common/button.js';
import { getChoiceProps, type Choice } from './choices.js';

interface ChoiceControlProps {
  field: Field;
  choice: Choice;
  variant: 'pill' | 'row' | 'item';
  /** Makes it a button. Arrow keys check radios, so a radio must never send. */
  onCommit?: () => void;
}

export function ChoiceControl({ field, choice, variant, onCommit }: ChoiceControlProps) {
  const id = useId();
  const input = getChoiceProps(field, choice);
  const text = <ChoiceText id={id} choice={choice} strings={field.strings} />;
  const describedBy = choice.description && `${id}-description`;
  const shared = {
    className: 'clarify-option',
    'data-variant': variant,
    'data-state': input.checked ? 'checked' : 'unchecked',
    'data-disabled': field.disabled ? '' : undefined,
  };

  if (!onCommit) {
    return (
      <label {...shared}>
        <input
          {...input}
          className="clarify-tick"
          aria-labelledby={id}
          aria-describedby={describedBy}
        />
        {text}
      </label>
    );
  }
  const choose = () => {
    input.onChange();
    // "Other" has yet to be typed.
    if (choice.value !== undefined) onCommit();
  };
  return (
    <button {...shared} type="button" disabled={field.disabled} onClick={onSingleClick(choose)}>
      {text}
    </button>
  );
}

export function ChoiceText({
  id,
  choice,
  strings,
}: {
  id: string;
  choice: Choice;
  strings: CardStrings;
}) {
  return (
    <span className="clarify-option-text">
      <span id={id} className="clarify-option-label">
        <bdi>{choice.label}</bdi>
        {choice.recommended && (
          <>
            {' '}
            <span className="clarify-badge">{strings.recommended}</span>
          </>
        )}
      </span>{' '}
      {choice.description && (
        <span id={`${id}-description`} className="clarify-description">
          <bdi>{choice.description}</bdi>
        </span>
      )}
    </span>
  );
}
