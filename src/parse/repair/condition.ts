import { isRecord, isString } from '../../model/json.js';
import { conforms } from '../schema.js';
import { conditionSchema } from '../question-schema.js';
import { repairValue, type Candidate } from '../kinds/index.js';
import { Fields, toFields } from './fields.js';
import { CONDITION } from './meanings.js';
import { asJson, asText } from './values.js';

/** A question's `when`. Whether it can ever hold is checked with the whole request. */
export function readCondition(fields: Fields, earlier: Candidate[]): unknown {
  const field = fields.take(['when', CONDITION]);
  if (!field) return undefined;
  const { name, place } = field;
  const given = asJson(field.value, place);
  const parts = new Fields(isRecord(given) ? toFields(given, place) : []);
  const questionId = parts.read(['questionId', 'question', 'field', 'id'], asText);
  const wanted = parts.read(['is', 'equals', 'value', 'values', 'in', 'answer']);

  // Models name an option by its label, and write `true` as "yes".
  const source = earlier.find(({ id }) => id === questionId);
  const repair = (item: unknown) => {
    const [value] = [source && repairValue(source, item, place)].flat();
    return isString(value) || typeof value === 'boolean' ? value : item;
  };
  const when = { questionId, is: Array.isArray(wanted) ? wanted.map(repair) : repair(wanted) };

  // A part that is left, such as an operator, could turn the meaning around.
  if (conforms(conditionSchema, when) && !parts.find([/./])) return when;
  if (name === 'when' || !isRecord(given)) return fields.putBack(field);
  return place.failed('unreadable_field', 'Write a condition as when: { questionId, is }.');
}
