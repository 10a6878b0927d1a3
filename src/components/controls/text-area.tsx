import type { Ref } from 'react';
import { allowsOther } from '../../kinds/checks.js';
import {
  getFieldProps,
  getOtherProps,
  type Field,
  type FieldProps,
} from '../../hooks/field-props.js';

interface TextAreaProps extends FieldProps {
  /** For a field that the person has just asked for. */
  takesFocus?: boolean;
  fieldRef?: Ref<HTMLTextAreaElement>;
}

/** The stylesheet grows it with its text. `rows` does so by lines where `field-sizing` is unknown. */
export function TextArea({ takesFocus, fieldRef, ...props }: TextAreaProps) {
  const rows = Math.max(2, props.value?.split('\n', 10).length ?? 0);
  return (
    <textarea
      {...props}
      ref={fieldRef}
      className="clarify-input clarify-textarea"
      dir={props.value ? 'auto' : undefined}
      rows={rows}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- never on arrival, only on request
      autoFocus={takesFocus}
    />
  );
}

/** A text area under its name, for "Other" and notes. */
export function LabelledTextArea({ 'aria-label': label, ...props }: TextAreaProps) {
  return (
    <div className="clarify-part">
      <label className="clarify-label" htmlFor={props.id}>
        {label}
      </label>
      <TextArea {...props} />
    </div>
  );
}

export function OtherField({
  field,
  ...focus
}: { field: Field } & Pick<TextAreaProps, 'takesFocus' | 'fieldRef'>) {
  if (!allowsOther(field.question) || !getOtherProps(field).checked) return null;
  return <LabelledTextArea {...getFieldProps(field, 'other')} {...focus} />;
}
