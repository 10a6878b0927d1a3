'use client';

import { getFieldProps } from '../../hooks/field-props.js';
import { createControl, type ControlBodyProps } from './control.js';
import { DateFields } from './date-fields.js';
import { TextArea } from './text-area.js';

function Input({ field, native }: ControlBodyProps) {
  const { question } = field;
  if (question.type.startsWith('date')) return <DateFields field={field} native={native} />;
  if (question.type === 'text' && !question.format) return <TextArea {...getFieldProps(field)} />;
  // A number is typed as text: `type="number"` changes on scroll, and explains refusals poorly.
  return (
    <input
      {...getFieldProps(field)}
      className="clarify-input"
      type="text"
      autoCapitalize="off"
      spellCheck={false}
    />
  );
}

/** A typed answer: text, a number, a date, a range of dates, or a date and time. */
export const ClarificationInput = /* @__PURE__ */ createControl('ClarificationInput', Input);
