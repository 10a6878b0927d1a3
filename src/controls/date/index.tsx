import type { ReactNode } from 'react';
import { partId } from '../../hooks/field-props.js';
import type { TextPart } from '../../model/answer.js';
import type { DateQuestion } from '../../model/kinds/date/index.js';
import type { QuestionByKind } from '../../model/kinds/kind.js';
import { useSlot } from '../../parts/common/look.js';
import { useField } from '../../parts/context.js';
import { Input } from '../../parts/fields.js';
import { createKind } from '../../parts/kind.js';
import { DATE_PARTS, dateBehaviour, onThisClock } from '../../state/kinds/date.js';
import { dateHint, dateWording } from '../../strings/kinds/date/index.js';
import type { KindWording } from '../../strings/types.js';

export function DateFields({ renderPart }: { renderPart: (part: TextPart) => ReactNode }) {
  const { question, labelledBy } = useField<QuestionByKind['date']>();
  const slot = useSlot()('fields');
  const parts = DATE_PARTS[question.type];
  if (parts.length === 1) return <div {...slot}>{parts.map(renderPart)}</div>;
  return (
    <fieldset {...slot} aria-labelledby={labelledBy}>
      {parts.map(renderPart)}
    </fieldset>
  );
}

interface DateFieldProps {
  part: TextPart;
  /** Puts more around the input. */
  adorn?: (input: ReactNode) => ReactNode;
}

/** One of two fields has a label of its own. A single one is named by the question. */
export function DateField({ part, adorn }: DateFieldProps) {
  const field = useField();
  const slot = useSlot();
  const id = partId(field, part);
  const label = field.kind.fieldLabel?.(field.question, part, field.strings);
  const input = <Input part={part} {...(label && { 'aria-label': undefined })} />;
  return (
    <div {...slot('field')}>
      {label && (
        <label {...slot('label')} htmlFor={id}>
          {label}
        </label>
      )}
      {adorn ? adorn(input) : input}
    </div>
  );
}

const Control = () => <DateFields renderPart={(part) => <DateField key={part} part={part} />} />;

const wording: KindWording<DateQuestion> = {
  ...dateWording,
  hint: (question, given) => dateHint(question, onThisClock(given)),
};

export const date = /* @__PURE__ */ createKind(wording, dateBehaviour, { Control });
