import { createIssue, type Path } from '../issue.js';
import type { Issue } from '../types.js';

const REPAIRS = {
  renamed: 'Read under its usual name.',
  decoded: 'Decoded from JSON text.',
  unwrapped: 'Taken out of its wrapper.',
  split: 'Split into a list.',
  converted: 'Converted to the form that belongs here.',
  dropped: 'Dropped as blank, filler or of no use.',
  inferred: 'Filled in from another field.',
  made_distinct: 'Made distinct from a duplicate.',
  merged_other: 'Merged with the built-in "Other".',
  recommended: 'Suffix shown as a badge.',
  unescaped: 'Doubled escapes decoded.',
};

/** A place in the input, where repairs and faults are noted under the caller's own names. */
export interface Place {
  at(key: string | number): Place;
  repaired(code: keyof typeof REPAIRS): void;
  failed(code: string, message: string): void;
}

export interface Log {
  repairs: Issue[];
  issues: Issue[];
}

export function createPlace(log: Log, path: Path = []): Place {
  return {
    at: (key) => createPlace(log, [...path, key]),
    repaired: (code) => log.repairs.push(createIssue(path, code, REPAIRS[code])),
    failed: (code, message) => log.issues.push(createIssue(path, code, message)),
  };
}
