// One rule for whatever repair has no place for: the person sees it, as "amount: 12000".
import { isBlank, isString, toBoundedJson } from '../../model/json.js';
import { fitsIn, MAX_DEPTH, MAX_TEXT } from '../../model/limits.js';
import type { Field, Fields, Match } from './fields.js';
import { isAny, isBookkeeping } from './meanings.js';
import { codeBlock, codeSpan } from './prose.js';

/** What Markdown leaves as it is, and no chat makes a link of. */
const PLAIN = /^(?!.*(?::\/\/|www\.|mailto:))[\p{L}\p{M}\p{N}\p{Sc} .,:;%@+=#/_'’()?!。、-]*$/u;

/** Models that must fill in every field write these for "none". */
const isFiller = ({ name, value }: Field) =>
  (/^(min|max|step$)/.test(name) && (value === 0 || value === '0')) ||
  (/^(min|max)$/.test(name) && value === 1) ||
  (name === 'format' && value === 'any');

const isEmpty = (value: unknown, depth = MAX_DEPTH): boolean =>
  typeof value === 'object' && value
    ? depth > 0 && Object.values(value).every((each) => isEmpty(each, depth - 1))
    : isBlank(value);

export const isContent = (field: Field) =>
  !isEmpty(field.value) && !isFiller(field) && !isBookkeeping(field);

/**
 * Takes out all that is still unread, and gives a line for each field with content. `settings`
 * matches those that only say how to ask, and have no use here.
 */
export function readUnplaced(fields: Fields, settings: Match[] = []): string | undefined {
  const lines = fields.unread.splice(0).flatMap((field) => {
    const { value, place } = field;
    if (isContent(field) && !isAny(field, settings)) return toLine(field) ?? [];
    if (isEmpty(value) || isFiller(field) || typeof value === 'boolean') place.repaired('dropped');
    else place.withheld();
    return [];
  });
  // A store's JSON column may reorder the keys, and the call must still read the same.
  return lines.sort().join('\n') || undefined;
}

function toLine({ key, value, place }: Field): string | undefined {
  const words = toWords(value);
  // JSON stays on one line, since indenting can make deep data a hundred times as long.
  const text = words ?? toBoundedJson(value);
  if (text === undefined || !fitsIn(text, MAX_TEXT)) {
    place.failed('too_long_to_show', 'Too long to show. Shorten it, or leave it out.');
    return undefined;
  }
  place.repaired('shown');
  const name = key === place.key ? key : `${key}.${place.key}`;
  const isBlock = words === undefined || /[\r\n]/.test(name + text);
  return isBlock ? codeBlock(`${name}: ${text}`) : `${literally(name)}: ${literally(text)}`;
}

/** Nothing for data that only JSON can show without doubt. */
function toWords(value: unknown): string | undefined {
  if (typeof value !== 'object') return isString(value) ? value : JSON.stringify(value);
  const isWord = (item: unknown) =>
    typeof item === 'number' || (isString(item) && /^[^,\r\n]+$/.test(item));
  return Array.isArray(value) && value.every(isWord) ? value.join(', ') : undefined;
}

/** Read as Markdown, a path or a command would lose its stars and backslashes. */
const literally = (text: string) => (PLAIN.test(text) ? text : codeSpan(text));
