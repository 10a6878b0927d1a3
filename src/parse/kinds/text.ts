import * as v from 'valibot';
import { isString } from '../../model/json.js';
import { MAX_PATTERN } from '../../model/limits.js';
import { refusePrivateAnswer } from '../forbidden.js';
import { questionOf } from '../question-schema.js';
import { readBounds } from '../repair/bounds.js';
import type { Fields } from '../repair/fields.js';
import { asNumber, asOneOf, asProse, lookUp, noting } from '../repair/values.js';
import { bounds, count, optional, optionalText, textUpTo } from '../schema.js';
import type { Asked, Repaired } from './index.js';

export const TEXT_ENTRIES = {
  placeholder: optionalText,
  ...bounds(count),
  format: optional(v.picklist(['email', 'uri'])),
  pattern: optional(textUpTo(MAX_PATTERN)),
  patternHint: optionalText,
};

export const textSchema = questionOf('text', { ...TEXT_ENTRIES, defaultValue: optionalText });

const FORMATS = { email: '', uri: 'url' };

/** An anchor inside the slashes shows that they are a literal's, and not a path's. */
const asPattern = noting('converted', (value) => {
  const [, source = '', flags = ''] = (isString(value) && /^\/(.+)\/([gimsu]*)$/.exec(value)) || [];
  if (!source.startsWith('^') && !source.endsWith('$')) return value;
  return flags.includes('i') ? `(?i)${source}` : source;
});

/** What a text shares with the items of a list. */
export function repairTextRules(fields: Fields, word = '') {
  refusePrivateAnswer(fields);
  return {
    placeholder: fields.read(['placeholder'], asProse),
    format: fields.read(['format'], asOneOf(FORMATS)) ?? lookUp(FORMATS, word),
    pattern: fields.read(['pattern', 'regex'], asPattern),
    patternHint: fields.read(['patternHint', 'patternMessage', 'errorMessage'], asProse),
  };
}

export function repairText(fields: Fields, { word }: Asked): Repaired<'text'> {
  const { placeholder, ...rules } = repairTextRules(fields, word);
  const lengths = readBounds(fields, asNumber, 'len(gth)?|char(acter)?s');
  return { type: 'text', placeholder, ...lengths, ...rules };
}
