import { isString } from '../../model/json.js';
import { fitsIn, MAX_TEXT } from '../../model/limits.js';
import type { Field } from './fields.js';
import { fold } from './values.js';

const CLOSING_TAG = /<\/(?:\w+:)?(\w+)>(?=\s*(?:<|$))/;
const OPENING_TAG = /<\/[\w:]+>\s*<(?:(?:\w+:)?parameter name=")?(\w+)"?>/;
const LAST_TAGS = /<\/[\w:]+>\s*(?:<\/[\w:]+>\s*){0,3}$/;

/**
 * A model that writes its call as tags can close one wrongly. The later parameters then arrive
 * inside the text of that one: `Print it?</question><parameter name="options">…`.
 */
export function splitLeakedMarkup(field: Field): Field[] {
  const { name, value, place } = field;
  const closing = isString(value) && fitsIn(value, MAX_TEXT) && CLOSING_TAG.exec(value);
  if (!closing || ![name, 'parameter'].includes(fold(closing[1]!))) return [field];
  // A tag that was opened, or that stands in code, is what the text is about.
  const before = value.slice(0, closing.index);
  if (before.includes(`<${closing[1]}`) || before.split('`').length % 2 === 0) return [field];

  const [own, ...rest] = value
    .split(OPENING_TAG)
    .map((piece) => piece.replace(LAST_TAGS, '').trim());
  place.repaired('split');
  const leaked = rest.flatMap((key, index) =>
    index % 2 ? [] : { key, name: fold(key), value: rest[index + 1], place: place.at(key) },
  );
  return [{ ...field, value: own }, ...leaked];
}
