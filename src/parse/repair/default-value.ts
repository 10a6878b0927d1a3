import { tryDefault } from '../check-request.js';
import { isRecord } from '../../format/json.js';
import type { Option } from '../../format/types.js';
import type { Fields } from './fields.js';
import type { Place } from './log.js';
import { asBoolean, asDay, asJson, asList, asNumber, asText, noting } from './values.js';

type Candidate = Record<string, unknown>;

/** A default is a convenience, so a bad one is dropped and the question is still asked. */
export function withDefault(candidate: Candidate, fields: Fields): Candidate {
  const defaultValue = fields.read('defaultValue default initialValue', (given, place) => {
    const value = convertDefault(candidate, given, place);
    const question = tryDefault({ ...candidate, id: 'q' }, value);
    return question && 'defaultValue' in question ? value : place.repaired('dropped');
  });
  return defaultValue === undefined ? candidate : { ...candidate, defaultValue };
}

function convertDefault({ type, options }: Candidate, given: unknown, place: Place): unknown {
  switch (type) {
    case 'single_select':
      return toOptionValues([given], options, place)[0];
    case 'multi_select':
      return toOptionValues(asList(given, place), options, place);
    case 'number':
      return asNumber(given, place);
    case 'yes_no':
      return asBoolean(given, place);
    case 'date':
      return asDay(given, place);
    case 'date_range': {
      const range = asJson(given, place);
      return isRecord(range) && { start: asDay(range.start, place), end: asDay(range.end, place) };
    }
    default:
      return asText(given, place);
  }
}

/** Models name a default by its label as often as by its value. */
function toOptionValues(names: unknown, options: unknown, place: Place): unknown[] {
  const list = [options].flat() as (Option | undefined)[];
  const values = new Map<unknown, unknown>();
  for (const key of ['label', 'value'] as const) {
    for (const option of list) values.set(option?.[key], option?.value);
  }
  const asValue = noting('converted', (name) => values.get(name) ?? name);
  return [names].flat().map((name) => asValue(asText(name, place), place));
}
