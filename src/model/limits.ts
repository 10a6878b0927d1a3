export const MAX_QUESTIONS = 50;
export const MAX_OPTIONS = 10_000;
/** In a list. */
export const MAX_ITEMS = 200;
/** In code points. */
export const MAX_TEXT = 20_000;
export const MAX_PATTERN = 500;
export const MAX_MEGABYTES = 4;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
/** How deep a call's input or a widget's props may nest. */
export const MAX_DEPTH = 64;
/** Repair tries every name on every key, and no question has more than a few dozen. */
export const MAX_KEYS = 1000;
/** How many wrappers, or rounds of JSON encoding, a repair looks through. */
export const MAX_LAYERS = 4;

/** A refusal is read by a model, which needs the first faults and not ten thousand. */
export const MAX_ISSUES = 20;
/** Later repairs are made but not listed: the list would outgrow the request many times over. */
export const MAX_REPAIRS = 1000;

export function countCodePoints(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
}

export function fitsIn(text: string, limit: number): boolean {
  // A code point is one or two units, so most texts need no counting.
  return text.length <= limit || (text.length <= 2 * limit && countCodePoints(text) <= limit);
}

/** Of one schema, those of its nested objects included. */
export const MAX_FIELDS = 1000;
export const MAX_DETAILS = 1000;
/** All of an approval's choices are always in view. */
export const MAX_CHOICES = 20;
export const MAX_COVERS = 200;
