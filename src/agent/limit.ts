/** Counts questions, not calls: a call with three questions uses three. */
const DEFAULT_LIMIT = 10;

/** How many questions a model may ask, from a host's `limit` option. */
export function readLimit(limit = DEFAULT_LIMIT): number {
  if (limit === Infinity || (Number.isInteger(limit) && limit >= 0)) return limit;
  throw new RangeError('limit must be a whole number, 0 or more, or Infinity.');
}
