import { booleanLabel } from '../../kinds/boolean/rules.js';
import { allowsOther } from '../../kinds/checks.js';
import type { Option } from '../../format/types.js';
import { getOptionProps, getOtherProps, type Field } from '../../hooks/field-props.js';

/** Anything that can be picked: an option, a yes or no, or (with no value) "Other". */
export type Choice = Omit<Option, 'value'> & { value?: string | boolean };

export function getOptions({ question, strings }: Field): Choice[] {
  if ('options' in question) return question.options;
  if (question.type !== 'yes_no' && question.type !== 'confirmation') return [];
  // A confirmation's "no" is its "Other".
  const values = allowsOther(question) ? [true] : [true, false];
  return values.map((value) => ({ value, label: booleanLabel(question, value, strings) }));
}

/** A list of one, or none where "Other" is not allowed. */
export function getOtherChoices({ question, strings }: Field): Choice[] {
  if (!allowsOther(question)) return [];
  if (!('options' in question)) return [{ label: strings.alternative }];
  const other = strings.other.toLowerCase();
  const isTaken = question.options.some(
    ({ label }) => label.length === other.length && label.toLowerCase() === other,
  );
  return [{ label: isTaken ? strings.otherField : strings.other }];
}

export const getChoiceProps = (field: Field, { value }: Choice) =>
  value === undefined ? getOtherProps(field) : getOptionProps(field, value);

/** A key that no option's value can share with "Other". */
export const choiceKey = ({ value }: Choice) => (value === undefined ? 'other' : `=${value}`);
