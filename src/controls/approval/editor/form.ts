import {
  fromAnswerValue,
  toAnswerValue,
  valueAt,
  withValueAt,
} from '../../../model/kinds/approval/fields.js';
import type { Json } from '../../../model/types.js';
import type { DraftAnswer } from '../../../state/answer.js';
import type { FieldPart } from '../../../state/behaviour.js';
import type { Strings } from '../../../strings/types.js';
import type { FormField } from './form-fields.js';
import type { Kit } from './kit.js';

/** A call's fields, and the input that they start from. */
export interface Form {
  kit: Kit;
  strings: Strings;
  input: Json;
  fields: Map<string, FormField>;
}

export function startOf({ input }: Form, field: FormField): DraftAnswer {
  const value = valueAt(input, field.path);
  return value === undefined || (value === null && field.kind)
    ? {}
    : { value: toAnswerValue(field, value) };
}

/** The field's value, which is absent if its key goes, or why it has none. */
export function readField(
  form: Form,
  field: FormField,
  answer: DraftAnswer,
): { value?: Json; error?: string; errorPart?: FieldPart } {
  const { kit, strings, input } = form;
  const { question, kind, empty } = field;
  const before = valueAt(input, field.path);
  const text = typeof answer.value === 'string' ? answer.value : undefined;
  if (
    !answer.typed &&
    JSON.stringify(answer.value) === JSON.stringify(startOf(form, field).value)
  ) {
    return { value: before };
  }
  // Spaces alone are text, where any text will do.
  if (empty === '' && text && !text.trim()) return { value: text };

  const { value, problem } = kind
    ? kit.judge(question, answer)
    : { value: text?.trim() || undefined, problem: undefined };
  // A pattern that can't run here is the asker's to check.
  const entered = problem?.code === 'pattern_unchecked' ? answer.value : value;
  if (problem && entered === undefined) {
    return { error: kit.word(question, problem), errorPart: problem.part };
  }
  if (entered === undefined) {
    if (before == null) return { value: before };
    return empty !== undefined || question.allowSkip
      ? { value: empty }
      : { error: strings.errors.required };
  }
  const read = fromAnswerValue(field, entered);
  if (read === undefined) return { error: strings.errors.invalid_edit };
  return {
    value:
      typeof read === 'string' && typeof before === 'string' && !field.json
        ? kit.restoreEndings(before, read)
        : read,
  };
}

/** The input with the touched fields changed, and nothing else. Blank while one of them is invalid. */
export function writeEdit(form: Form, answers: Record<string, DraftAnswer>): string {
  let edited: Json | undefined = form.input;
  for (const [key, answer] of Object.entries(answers)) {
    const field = form.fields.get(key);
    if (!field) continue;
    const { value, error } = readField(form, field, answer);
    if (error) return '';
    edited = withValueAt(edited, field.path, value);
  }
  return JSON.stringify(edited, null, 2);
}
