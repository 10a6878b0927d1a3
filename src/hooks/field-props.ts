import type { AriaAttributes, HTMLAttributes, SyntheticEvent } from 'react';
import { isMultiple, withOther, withValue, type DraftAnswer } from '../state/answer.js';
import type { FieldPart } from '../state/behaviour.js';
import type { Field } from './field.js';

/** Fits an `<input>` or a `<textarea>`, and for a choice, the element around the options. */
export interface FieldProps
  extends AriaAttributes, Pick<HTMLAttributes<Element>, 'role' | 'inputMode' | 'onKeyDown'> {
  id: string;
  value?: string;
  placeholder?: string;
  autoComplete?: string;
  disabled?: boolean;
  onChange?: (event: SyntheticEvent) => void;
}

/** Fits an `<input>`. */
export interface OptionProps extends AriaAttributes {
  type: 'radio' | 'checkbox';
  name: string;
  value: string;
  checked: boolean;
  disabled?: boolean;
  onChange: () => void;
}

const mainPart = ({ question, kind }: Field) => kind.typing?.mainPart?.(question) ?? 'text';

const isRemark = (part?: FieldPart) => part === 'note' || part === 'other';

export const partId = (field: Field, part?: FieldPart) =>
  !part || part === mainPart(field) ? field.id : `${field.id}-${part}`;

export function getFieldProps(field: Field, part?: FieldPart): FieldProps {
  const { question, kind, strings, labelledBy } = field;
  const id = partId(field, part);
  const isInvalid = field.error !== undefined && id === partId(field, field.errorPart);
  const remarkLabel =
    part === 'note' ? strings.note : part === 'other' ? strings.otherField : undefined;
  const label = (part && kind.fieldLabel?.(question, part, strings)) ?? remarkLabel;
  const shared = {
    id,
    'aria-label': label ?? (labelledBy ? undefined : question.question),
    'aria-labelledby': label ? undefined : labelledBy,
    'aria-describedby': isRemark(part) && !isInvalid ? undefined : field.describedBy,
    'aria-invalid': isInvalid || undefined,
  };

  if (!part && kind.choices) {
    // A group can't be invalid, so its checkboxes say it.
    return isMultiple(field)
      ? { ...shared, role: 'group', 'aria-invalid': undefined }
      : { ...shared, role: 'radiogroup' };
  }

  const name = part ?? mainPart(field);
  const answer = field.getAnswer();
  return {
    ...shared,
    ...(!isRemark(name) && {
      'aria-required': !question.allowSkip,
      ...kind.typing?.keyboard(question),
    }),
    value: (isRemark(name) ? answer[name] : kind.typing?.show(field, answer)[name]) ?? '',
    disabled: field.disabled,
    onChange: (event) => setText(field, name, (event.currentTarget as HTMLInputElement).value),
  };
}

export function setText(field: Field, given: FieldPart | undefined, text: string) {
  const part = given ?? mainPart(field);
  field.update((answer) => {
    if (part === 'note') return { ...answer, note: text };
    if (part === 'other') return withOther(field, answer, text);
    return field.kind.typing?.write(field, answer, part, text) ?? answer;
  });
}

/** With no `value`, whether "Other" is chosen. */
export function isChosen({ question, kind }: Field, answer: DraftAnswer, value?: string | boolean) {
  if (value !== undefined) {
    return Array.isArray(answer.value)
      ? answer.value.includes(value as string)
      : answer.value === value;
  }
  const isImplied = answer.value !== undefined && answer.value === kind.otherValue;
  return answer.other !== undefined || (isImplied && !!kind.allowsOther?.(question));
}

/** With no `value`, the props of the input that chooses "Other". */
export function getOptionProps(field: Field, value?: string | boolean): OptionProps {
  const isCheckbox = isMultiple(field);

  function choose(answer: DraftAnswer): DraftAnswer {
    const isLeaving = isCheckbox && isChosen(field, answer, value);
    if (value === undefined) {
      return withOther(
        field,
        answer,
        isLeaving ? undefined : (answer.other ?? answer.abandonedOther ?? ''),
      );
    }
    if (!isCheckbox) return withValue(field, answer, value);
    const rest = ((answer.value ?? []) as string[]).filter((each) => each !== value);
    return withValue(field, answer, isLeaving ? rest : [...rest, value as string]);
  }

  return {
    type: isCheckbox ? 'checkbox' : 'radio',
    name: field.id,
    value: String(value ?? 'other'),
    checked: isChosen(field, field.getAnswer(), value),
    disabled: field.disabled,
    'aria-invalid': (isCheckbox && field.error !== undefined && !field.errorPart) || undefined,
    onChange: () => field.update(choose),
  };
}
