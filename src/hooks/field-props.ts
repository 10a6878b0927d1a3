import type { AriaAttributes, HTMLAttributes, SyntheticEvent } from 'react';
import { typedTexts, withOther, withText, withValue, type DraftAnswer } from '../draft/answer.js';
import { chosenValues } from '../kinds/choice/rules.js';
import type { Problem } from '../format/problem.js';
import type { Question } from '../format/types.js';
import type { CardWording } from './use-wording.js';

/** One of a question's text fields. A question with only one calls it `text`. */
export type FieldPart = NonNullable<Problem['part']>;

/** One question's share of the state. The hook and the standalone controls both make these. */
export interface Field extends CardWording {
  id: string;
  question: Question;
  answer: DraftAnswer;
  update: (change: (answer: DraftAnswer) => DraftAnswer) => void;
  disabled?: boolean;
  isInvalid?: boolean;
  /** Which text field is invalid, if not the main one. */
  invalidPart?: FieldPart;
  labelledBy?: string;
  describedBy?: string;
}

/** Fits an `<input>` or a `<textarea>`, and for a choice, the element around the options. */
export interface FieldProps
  extends AriaAttributes, Pick<HTMLAttributes<Element>, 'role' | 'inputMode'> {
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

const isChoice = ({ type }: Question) => /select|yes_no|confirmation/.test(type);

const mainPart = ({ type }: Question) =>
  type === 'date_range' ? 'start' : type === 'date_time' ? 'date' : 'text';

export function partId({ id, question }: Pick<Field, 'id' | 'question'>, part?: FieldPart): string {
  return !part || part === mainPart(question) ? id : `${id}-${part}`;
}

export function getFieldProps(field: Field, part?: FieldPart): FieldProps {
  const { question, strings, labelledBy } = field;
  const id = partId(field, part);
  const isInvalid = field.isInvalid && id === partId(field, field.invalidPart);
  const partNames: Partial<Record<FieldPart, string>> = {
    start: strings.from,
    end: strings.to,
    date: strings.date,
    time: strings.time,
    note: strings.note,
    other: question.type === 'confirmation' ? strings.alternativeField : strings.otherField,
  };
  const partName = part && partNames[part];
  const isAside = part === 'note' || part === 'other';
  const shared = {
    id,
    'aria-label': partName ?? (labelledBy ? undefined : question.question),
    'aria-labelledby': partName ? undefined : labelledBy,
    'aria-describedby': isAside && !isInvalid ? undefined : field.describedBy,
    'aria-invalid': isInvalid || undefined,
  };

  if (!part && question.type === 'multi_select') {
    // A group can't be invalid, so its checkboxes say it.
    return { ...shared, role: 'group', 'aria-invalid': undefined };
  }
  if (!part && isChoice(question)) return { ...shared, role: 'radiogroup' };

  const name = part ?? mainPart(question);
  return {
    ...shared,
    ...(!isAside && { 'aria-required': !question.allowSkip, ...keyboardHints(question) }),
    value: textOf(field, name),
    disabled: field.disabled,
    onChange: (event) => setText(field, name, (event.currentTarget as HTMLInputElement).value),
  };
}

function keyboardHints(question: Question): Partial<FieldProps> {
  if (question.type === 'text') {
    const mode = question.format === 'uri' ? 'url' : question.format;
    return { placeholder: question.placeholder, inputMode: mode, autoComplete: mode };
  }
  // An iPhone's number pads have no minus sign.
  const fitsPad = question.type === 'number' && (question.min ?? -1) >= 0;
  return {
    autoComplete: 'off',
    inputMode: fitsPad ? (question.integer ? 'numeric' : 'decimal') : undefined,
  };
}

function textOf({ question, answer, locale }: Field, part: FieldPart): string {
  const isAside = part === 'note' || part === 'other';
  return (isAside ? answer[part] : typedTexts(question, answer, locale)[part]) ?? '';
}

export function setText(
  { question, update, locale }: Field,
  given: FieldPart | undefined,
  text: string,
) {
  const part = given ?? mainPart(question);
  update((answer) => {
    if (part === 'note') return { ...answer, note: text };
    return part === 'other'
      ? withOther(question, answer, text)
      : withText(question, answer, part, text, locale);
  });
}

export function getOptionProps(field: Field, value: string | boolean): OptionProps {
  const { question, answer, update } = field;
  const isMultiple = question.type === 'multi_select';
  const toggled = (current: DraftAnswer) => {
    const chosen = new Set(chosenValues(current));
    if (!chosen.delete(value as string)) chosen.add(value as string);
    return [...chosen];
  };
  return {
    ...choiceProps(field),
    value: String(value),
    checked: isMultiple ? chosenValues(answer).includes(value as string) : answer.value === value,
    onChange: () =>
      update((current) => withValue(question, current, isMultiple ? toggled(current) : value)),
  };
}

export function getOtherProps(field: Field): OptionProps {
  const { question, answer, update } = field;
  const checked =
    answer.other !== undefined || (question.type === 'confirmation' && answer.value === false);
  const toggle = (current: DraftAnswer) => {
    const isLeaving = question.type === 'multi_select' && current.other !== undefined;
    return withOther(
      question,
      current,
      isLeaving ? undefined : (current.other ?? current.abandonedOther ?? ''),
    );
  };
  return { ...choiceProps(field), value: 'other', checked, onChange: () => update(toggle) };
}

function choiceProps({ id, question, disabled, isInvalid, invalidPart }: Field) {
  const isMultiple = question.type === 'multi_select';
  return {
    type: isMultiple ? 'checkbox' : 'radio',
    name: id,
    disabled,
    'aria-invalid': (isMultiple && isInvalid && !invalidPart) || undefined,
  } as const;
}
