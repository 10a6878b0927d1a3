import * as v from 'valibot';
import type { Option } from '../../../model/kinds/choice.js';
import { questionOf } from '../../question-schema.js';
import {
  bounds,
  count,
  filledText,
  object,
  optional,
  optionalFlag,
  optionalText,
  optionsOf,
  text,
  type Schema,
} from '../../schema.js';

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
});

const several = { ...choices, ...bounds(count), defaultValue: optional(optionsOf(text)) };

export const multiSelectSchema = questionOf('multi_select', several);
export const rankingSchema = questionOf('ranking', several);
