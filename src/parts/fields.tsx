import { useEffect, useRef, type InputHTMLAttributes, type TextareaHTMLAttributes } from 'react';
import { getFocused, reveal } from '../hooks/dom.js';
import { getFieldProps, isChosen } from '../hooks/field-props.js';
import type { Field } from '../hooks/field.js';
import type { FieldPart } from '../state/behaviour.js';
import { useSlot } from './common/look.js';
import { createPart, useElement } from './common/part.js';
import { useRegistry } from './common/registry.js';
import { useAnswer, useField } from './context.js';

/** A text field's props. The caller renders again for this field's text alone. */
function useTextProps(field: Field, part?: FieldPart) {
  useAnswer(field, () => getFieldProps(field, part).value);
  return getFieldProps(field, part);
}

export function Input({
  part,
  ...props
}: InputHTMLAttributes<HTMLInputElement> & { part?: FieldPart }) {
  return (
    <input {...useSlot()('input')} {...useTextProps(useField(), part)} type="text" {...props} />
  );
}

type TextAreaProps = TextareaHTMLAttributes<HTMLTextAreaElement> & { part?: FieldPart };

/** A stylesheet can grow it with its text. `rows` does so by lines where `field-sizing` is unknown. */
export function TextArea({ part, ...props }: TextAreaProps) {
  const text = useTextProps(useField(), part);
  const registry = useRegistry();
  const ref = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    const isWanted = registry.claim(text.id);
    if (isWanted || registry.holds(['option', 'otherOption'], getFocused())) reveal(ref.current);
    if (!isWanted) return;
    const { length } = ref.current!.value;
    ref.current!.focus({ preventScroll: true });
    ref.current!.setSelectionRange(length, length);
  }, [registry, text.id]);

  const rows = Math.max(2, text.value!.split('\n', 10).length);
  return (
    <textarea
      {...useSlot()('textarea')}
      {...text}
      ref={ref}
      dir={text.value ? 'auto' : undefined}
      rows={rows}
      {...props}
    />
  );
}

/** A text area under its name. */
function Remark({ part }: { part: 'note' | 'other' }) {
  const { id, 'aria-label': name } = getFieldProps(useField(), part);
  return (
    <>
      <label {...useSlot()('label')} htmlFor={id}>
        {name}
      </label>
      <TextArea part={part} aria-label={undefined} />
    </>
  );
}

export function OtherField() {
  const field = useField();
  const answer = useAnswer(field, (each) => isChosen(field, each));
  const props = { children: <Remark part="other" /> };
  return useElement('field', {}, null, isChosen(field, answer) && { register: {}, props });
}

/** The note's field, once `NoteTrigger` has opened it. An approval's reason is in `Decision`. */
export const Note = /* @__PURE__ */ createPart('note', function useNote() {
  const field = useField();
  const { note } = useAnswer(field, (answer) => answer.note !== undefined);
  const fixedContent = <Remark part="note" />;
  return (
    note !== undefined &&
    !field.kind.Decision && { register: { owner: field.id }, props: {}, fixedContent }
  );
});
