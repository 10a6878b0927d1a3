import { createIssue, type Path } from '../../format/issue.js';
import { isString } from '../../format/json.js';
import { MAX_REPAIRS } from '../../format/limits.js';
import type { Issue } from '../../format/types.js';

const REPAIRS = {
  renamed: 'Read under its usual name.',
  decoded: 'Decoded from JSON text.',
  unwrapped: 'Taken out of its wrapper.',
  split: 'Split into a list.',
  converted: 'Converted to the usual form.',
  dropped: 'Dropped as blank or of no use.',
  inferred: 'Filled in from another field.',
  made_distinct: 'Made distinct from a duplicate.',
  merged_other: 'Merged with the built-in "Other".',
  recommended: 'Shown with a badge.',
  unescaped: 'Doubled escapes decoded.',
};

export type Repair = keyof typeof REPAIRS;

/** A place in the input, where repairs and faults are noted under the caller's own names. */
export interface Place {
  at(key: string | number): Place;
  repaired(code: Repair): void;
  failed(code: string, message: string): void;
}

export interface Log {
  repairs: Issue[];
  issues: Issue[];
}

export function createPlace(log: Log, path: Path = []): Place {
  return {
    // Every message repeats its path, so a key of megabytes would be copied for each.
    at: (key) => createPlace(log, [...path, isString(key) ? key.slice(0, 50) : key]),
    repaired(code) {
      if (log.repairs.length < MAX_REPAIRS) {
        log.repairs.push(createIssue(path, code, REPAIRS[code]));
      }
    },
    failed: (code, message) => log.issues.push(createIssue(path, code, message)),
  };
}
