import { decodeJson, isBlank, isRecord } from '../../format/json.js';
import type { Place } from './log.js';
import { fold, type Convert } from './values.js';

export interface Fields {
  /** The first filled field among `names`, which are space-separated, the usual name first. */
  read(names: string, convert?: Convert): unknown;
  /** Whether `read` would find something. Notes nothing. */
  has(names: string): boolean;
}

/** Looks up an object's fields in any letter case, and those nested under `validation`. */
export function openFields(object: Record<string, unknown>, place: Place): Fields {
  const found = new Map<string, { value: unknown; path: string[] }>();
  const add = (source: Record<string, unknown>, group: string[]) => {
    for (const key of Object.keys(source)) {
      const name = fold(key);
      const value = source[key];
      const rules = !group.length && /^(validation|constraints)$/.test(name) && decodeJson(value);
      if (isRecord(rules)) add(rules, [key]);
      else if (isBlank(found.get(name)?.value)) found.set(name, { value, path: group.concat(key) });
    }
  };
  add(object, []);

  return {
    has: (names) => names.split(' ').some((name) => !isBlank(found.get(name.toLowerCase())?.value)),
    read(names, convert) {
      const spellings = names.split(' ');
      for (const name of spellings) {
        const field = found.get(name.toLowerCase());
        if (!field) continue;
        const { value, path } = field;
        const fieldPlace = path.reduce((parent, key) => parent.at(key), place);
        // The empty string is a legal option value.
        if (isBlank(value) && !(name === 'value' && value === '')) {
          fieldPlace.repaired('dropped');
          continue;
        }
        if (path[0] !== spellings[0]) fieldPlace.repaired('renamed');
        return convert ? convert(value, fieldPlace) : value;
      }
      return undefined;
    },
  };
}
