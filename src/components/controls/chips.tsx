'use client';

import { useState } from 'react';
import { getFieldProps } from '../../hooks/field-props.js';
import { ChoiceControl } from './choice.js';
import { choiceKey, getOptions, getOtherChoices } from './choices.js';
import { createControl, type ControlBodyProps } from './control.js';
import { OtherField } from './text-area.js';

/** Longer labels would wrap inside a pill on a phone. */
const MAX_PILL_LABEL = 28;

function Chips({ field, onCommit }: ControlBodyProps) {
  const choices = [...getOptions(field), ...getOtherChoices(field)];
  const needsRows = choices.some(
    ({ label, description }) => description || label.length > MAX_PILL_LABEL,
  );
  const variant = needsRows ? 'row' : 'pill';
  const commit = field.question.type === 'multi_select' ? undefined : onCommit;
  // A click on "Other" goes on to its field. Arrow keys only pass over it, and must keep focus.
  const [wasClicked, setWasClicked] = useState(false);

  return (
    <>
      <fieldset
        {...getFieldProps(field)}
        {...(commit && { role: 'group', 'aria-invalid': undefined })}
        className="clarify-options"
        data-variant={variant}
        onPointerDownCapture={() => setWasClicked(true)}
        onKeyDownCapture={() => setWasClicked(false)}
      >
        {choices.map((choice) => (
          <ChoiceControl
            key={choiceKey(choice)}
            field={field}
            choice={choice}
            variant={variant}
            onCommit={commit}
          />
        ))}
      </fieldset>
      <OtherField field={field} takesFocus={wasClicked} />
    </>
  );
}

/** A few options as radios or checkboxes, and the two sides of a yes or no or a confirmation. */
export const ClarificationChips = /* @__PURE__ */ createControl('ClarificationChips', Chips);
