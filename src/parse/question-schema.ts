import * as v from 'valibot';
import { isRecord } from '../model/json.js';
import type { FieldName, Json, QuestionType } from '../model/types.js';
import {
  checked,
  filledText,
  json,
  object,
  optional,
  optionalText,
  optionsOf,
  text,
} from './schema.js';

const expected = v.union([text, v.boolean()]);

export const conditionSchema = object({
  questionId: filledText,
  is: v.union([expected, optionsOf(expected)]),
});

const props = checked<{ [key: string]: Json }>(isRecord, 'Use an object.', { type: 'object' });

export const widgetSchema = object({
  name: filledText,
  props: optional(v.pipe(json, props as v.GenericSchema<Json, { [key: string]: Json }>)),
});

/** The schema of one type: the fields that all questions have, around its own. */
export const questionOf = <
  Type extends QuestionType,
  Entries extends v.ObjectEntries & Record<FieldName<Type>, unknown>,
>(
  type: Type,
  entries: Entries,
) =>
  object({
    id: filledText,
    type: v.literal(type),
    question: filledText,
    header: optionalText,
    description: optionalText,
    allowSkip: optional(v.boolean(), false),
    ...entries,
    when: optional(conditionSchema),
    widget: optional(widgetSchema),
  });
