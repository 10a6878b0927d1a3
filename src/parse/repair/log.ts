import { createIssue, type Path } from '../../model/issue.js';
import { isString } from '../../model/json.js';
import { MAX_ISSUES, MAX_REPAIRS } from '../../model/limits.js';
import type { Issue } from '../../model/types.js';

const REPAIRS = {
  renamed: 'Read under its usual name.',
  decoded: 'Decoded from JSON text.',
  unwrapped: 'Taken out of its wrapper.',
  split: 'Split into a list.',
  converted: 'Converted to the usual form.',
  dropped: 'Dropped as blank or of no use.',
  shown: 'Shown as text, since no field fits it.',
  inferred: 'Filled in from another field.',
  made_distinct: 'Made distinct from a duplicate.',
  merged_other: 'Merged with the built-in "Other".',
  recommended: 'Shown with a badge.',
  unescaped: 'Doubled escapes decoded.',
};

export type Repair = keyof typeof REPAIRS;

export const isWithheld = ({ params }: Issue) => params?.reason === 'withheld';

export interface Log {
  repairs: Issue[];
  issues: Issue[];
  /** The names of the keys that were dropped. */
  dropped: Set<string>;
}

/** A place in the input, where repairs and faults are noted under the caller's own names. */
export class Place {
  constructor(
    private log: Log,
    private parent?: Place,
    readonly key: string | number = '',
  ) {}

  at(key: string | number): Place {
    return new Place(this.log, this, key);
  }

  repaired(code: Repair): void {
    this.note(code, REPAIRS[code]);
  }

  /** A drop of something that the caller may take the person to have seen. */
  withheld(): void {
    this.note('dropped', 'Not shown to the user.', { reason: 'withheld' });
  }

  private note(code: Repair, message: string, params?: Issue['params']): void {
    const { repairs, dropped } = this.log;
    // A long list of options, each with the same repair, must not crowd out a key that was lost.
    const isNewLoss =
      code === 'dropped' && isString(this.key) && dropped.size < dropped.add(this.key).size;
    const limit = isNewLoss ? 2 * MAX_REPAIRS : MAX_REPAIRS;
    if (repairs.length < limit) repairs.push(createIssue(this.path(), code, message, params));
  }

  failed(code: string, message: string): void {
    const { issues } = this.log;
    if (issues.length < MAX_ISSUES) issues.push(createIssue(this.path(), code, message));
  }

  /** Worked out only when there is something to note, which for most places is never. */
  private path(): Path {
    const { parent, key } = this;
    // Every message repeats its path, so a key of megabytes would be copied for each.
    return parent ? [...parent.path(), isString(key) ? key.slice(0, 50) : key] : [];
  }
}
