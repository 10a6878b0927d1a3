import { decodeJson, isBlank, isRecord } from '../json.js';
import type { Place } from './log.js';
import { fold, type Convert } from './values.js';

export interface Fields {
  /** The first filled field among `names`, which are space-separated, the usual name first. */
  read(names: string, convert?: Convert): unknown;
  /** Whether `read` would find something. Notes nothing. */
  has(names: string): boolean;
}

const RULE_GROUPS = ['validation', 'constraints'];

/** Looks up an object's fields in any letter case, and those nested under `validation`. */
export function openFields(object: Record<string, unknown>, place: Place): Fields {
  const found = new Map<string, { key?: string; value: unknown; place: Place }>();
  const add = (key: string, value: unknown, parent: Place) => {
    const name = fold(key);
    const rules = parent === place && RULE_GROUPS.includes(name) && decodeJson(value);
    if (isRecord(rules)) {
      for (const [ruleKey, rule] of Object.entries(rules)) add(ruleKey, rule, place.at(key));
    } else if (isBlank(found.get(name)?.value)) {
      found.set(name, { key: parent === place ? key : undefined, value, place: parent.at(key) });
    }
  };
  for (const [key, value] of Object.entries(object)) add(key, value, place);

  return {
    has: (names) => names.split(' ').some((name) => !isBlank(found.get(name.toLowerCase())?.value)),
    read(names, convert) {
      const spellings = names.split(' ');
      for (const name of spellings) {
        const field = found.get(name.toLowerCase());
        if (!field) continue;
        // The empty string is a legal option value.
        if (isBlank(field.value) && !(name === 'value' && field.value === '')) {
          field.place.repaired('dropped');
          continue;
        }
        if (field.key !== spellings[0]) field.place.repaired('renamed');
        return convert ? convert(field.value, field.place) : field.value;
      }
      return undefined;
    },
  };
}
