import { MAX_ITEMS } from '../../model/limits.js';
import { questionOf } from '../question-schema.js';
import type { Fields } from '../repair/fields.js';
import { asNumber } from '../repair/values.js';
import { count, listOf, optional, text } from '../schema.js';
import type { Repaired } from './index.js';
import { repairTextRules, TEXT_ENTRIES } from './text.js';

export const listSchema = questionOf('list', {
  ...TEXT_ENTRIES,
  minLength: optional(count),
  maxLength: optional(count),
  defaultValue: optional(listOf(text, MAX_ITEMS, 'items')),
});

export function repairList(fields: Fields): Repaired<'list'> {
  const { placeholder, ...rules } = repairTextRules(fields);
  return {
    type: 'list',
    placeholder,
    min: fields.read(['min', 'minItems'], asNumber),
    max: fields.read(['max', 'maxItems'], asNumber),
    ...rules,
    minLength: fields.read(['minLength'], asNumber),
    maxLength: fields.read(['maxLength'], asNumber),
  };
}
