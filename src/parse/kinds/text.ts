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

export const textSchema = questionOf('text', {
  placeholder: optionalText,
  ...bounds(count),
  format: optional(v.picklist(['email', 'uri'])),
  pattern: optional(textUpTo(MAX_PATTERN)),
  patternHint: optionalText,
  defaultValue: optionalText,
});

const FORMATS = { email: '', uri: 'url' };

/** An anchor inside the slashes shows that they are a literal's, and not a path's. */
const asPattern = noting('converted', (value) => {
  const [, source = '', flags = ''] = (isString(value) && /^\/(.+)\/([gimsu]*)$/.exec(value)) || [];
  if (!source.startsWith('^') && !source.endsWith('$')) return value;
  return flags.includes('i') ? `(?i)${source}` : source;
});

export function repairText(fields: Fields, { word }: Asked): Repaired<'text'> {
  refusePrivateAnswer(fields);
  return {
    type: 'text',
    placeholder: fields.read(['placeholder'], asProse),
    ...readBounds(fields, asNumber, 'len(gth)?|char(acter)?s'),
    format: fields.read(['format'], asOneOf(FORMATS)) ?? lookUp(FORMATS, word),
    pattern: fields.read(['pattern', 'regex'], asPattern),
    patternHint: fields.read(['patternHint', 'patternMessage', 'errorMessage'], asProse),
  };
}
