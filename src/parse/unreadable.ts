// Why input is no JSON that could be read.
import { createIssue, type Path } from '../model/issue.js';
import { MAX_DEPTH, MAX_MEGABYTES } from '../model/limits.js';
import type { Issue } from '../model/types.js';

/** One object may be reached by more paths than could ever be walked. */
const MAX_VISITS = 100_000;

export const tooLarge = () =>
  createIssue(
    [],
    'limit_exceeded',
    `A request must be plain JSON within the limit of ${MAX_MEGABYTES} MB.`,
  );

/** The first BigInt, cycle or overdeep value, for input that is refused in any case. */
export function findUnreadable(input: unknown): Issue | undefined {
  let visits = 0;

  function visit(value: unknown, path: Path, holders: unknown[]): Issue | undefined {
    if (typeof value === 'bigint') {
      return createIssue(path, 'invalid_value', 'JSON has no BigInt. Use a number or a string.');
    }
    if (typeof value !== 'object' || !value) return undefined;
    if (holders.includes(value)) {
      return createIssue(path, 'limit_exceeded', 'A circular reference, which JSON cannot hold.');
    }
    // A widget's props may have all their levels below those of the request.
    if (path.length > MAX_DEPTH + 8) {
      return createIssue([], 'limit_exceeded', `Nested past the limit of ${MAX_DEPTH} levels.`);
    }
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      if (++visits > MAX_VISITS) return undefined;
      const step = typeof key === 'string' ? key.slice(0, 50) : key;
      const issue = visit(Reflect.get(value, key), [...path, step], [...holders, value]);
      if (issue) return issue;
    }
    return undefined;
  }

  try {
    return visit(input, [], []);
  } catch {
    // A getter threw.
    return undefined;
  }
}
