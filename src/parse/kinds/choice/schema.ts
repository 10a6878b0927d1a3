import * as v from 'valibot';
import { createIssue, findDuplicate, type Path } from '../../../model/issue.js';
import {
  bounds,
  count,
  filledText,
  mark,
  object,
  optional,
  optionalFlag,
  optionalText,
  optionsOf,
  text,
  type Schema,
} from '../../schema.js';
import type { Issue, Option } from '../../../model/types.js';
import { approvalSchema } from '../approval.js';
import { checkMeetable, questionOf } from '../../question-schema.js';
import { findOption, type ChoiceQuestion } from '../../../model/kinds/choice.js';

const option: Schema<Option> = object({
  value: text,
  label: filledText,
  description: optionalText,
  recommended: optionalFlag,
  preview: optionalText,
  group: optionalText,
});

const choices = {
  options: optionsOf(option),
  unavailable: optional(optionsOf(option)),
  allowOther: optional(v.boolean(), true),
};

export const singleSelectSchema = questionOf('single_select', {
  ...choices,
  defaultValue: optionalText,
  approval: optional(approvalSchema),
});

export const multiSelectSchema = questionOf('multi_select', {
  ...choices,
  ...bounds(count),
  ranked: mark,
  defaultValue: optional(optionsOf(text)),
});

/** The defaults that depend on another field, which a schema can't say. */
export function withChoiceDefaults(question: Record<string, unknown>) {
  const { type, ranked, approval, options, allowOther, min, max } = question;
  if (type === 'single_select' && approval) return { ...question, allowOther: allowOther ?? false };
  if (type !== 'multi_select' || ranked !== true || !Array.isArray(options)) return question;
  // Written out, so that a reader which knows no ranking still asks for every option.
  const fewest = min ?? (max == null ? options.length : undefined);
  return { ...question, allowOther: allowOther ?? false, min: fewest };
}

export function checkChoiceFields(question: ChoiceQuestion, path: Path): Issue[] {
  const { options, unavailable = [], allowOther } = question;
  if (!options.length) {
    const message = unavailable.length
      ? 'Every option is unavailable. Give one that can be chosen.'
      : 'Give options, or use the type "text".';
    return [createIssue([...path, 'options'], 'missing', message)];
  }
  const { min = 1, max = Infinity } = question.type === 'multi_select' ? question : {};
  const offered = unavailable.findIndex(({ value }) => findOption(question, value));
  const overlap = 'An option is either available or not.';
  return [
    ...findDuplicate(options, 'value', [...path, 'options']),
    ...findDuplicate(unavailable, 'value', [...path, 'unavailable']),
    ...(offered < 0
      ? []
      : [createIssue([...path, 'unavailable', offered, 'value'], 'duplicate', overlap)]),
    ...checkMeetable(min <= Math.min(max, options.length + Number(allowOther)), path),
  ];
}
