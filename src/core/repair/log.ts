import { createIssue, type Path } from '../issue.js';
import { isString } from '../json.js';
import { MAX_REPAIRS } from '../limits.js';
import type { Issue } from '../types.js';

export type Repair =
  | 'renamed'
  | 'decoded'
  | 'unwrapped'
  | 'split'
  | 'converted'
  | 'dropped'
  | 'inferred'
  | 'made_distinct'
  | 'merged_other'
  | 'recommended'
  | 'unescaped';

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
      if (log.repairs.length < MAX_REPAIRS)
        log.repairs.push(createIssue(path, code, `Repaired (${code}).`));
    },
    failed: (code, message) => log.issues.push(createIssue(path, code, message)),
  };
}
