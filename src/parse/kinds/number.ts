import { isString } from '../../model/json.js';
import { CURRENCY } from '../../model/kinds/number/index.js';
import { refusePrivateAnswer } from '../forbidden.js';
import { questionOf } from '../question-schema.js';
import { readBounds } from '../repair/bounds.js';
import type { Field, Fields } from '../repair/fields.js';
import { defineFlag } from '../repair/spellings.js';
import { isBound } from '../repair/meanings.js';
import { asNumber, ifValid } from '../repair/values.js';
import { bounds, checked, number, optional, optionalFlag, optionalText, text } from '../schema.js';
import type { Asked, Repaired } from './index.js';

export const currency = checked<string>(
  (code) => isString(code) && CURRENCY.test(code),
  'Use an ISO 4217 code, such as EUR.',
  { type: 'string', pattern: CURRENCY.source },
);

export const numberSchema = questionOf('number', {
  ...bounds(number),
  integer: optionalFlag,
  unit: optionalText,
  currency: optional(currency),
  defaultValue: optional(number),
});

const INTEGER = defineFlag('integer', 'integer(?:only)?|wholenumbers?');

const asCurrency = ifValid(currency, (code) => (isString(code) ? code.toUpperCase() : code));

export function repairNumber(fields: Fields, { word }: Asked): Repaired<'number'> {
  refusePrivateAnswer(fields);
  return {
    type: 'number',
    ...readBounds(fields, asNumber, 'val(ue)?', true),
    integer: INTEGER.read(fields) || word.startsWith('int') || undefined,
    unit: fields.read(['unit', 'units'], ifValid(text)),
    currency: fields.read(['currency'], asCurrency),
  };
}

const boundsAValue = (field: Field) =>
  isBound(field) && (/value$|^m..imum$/.test(field.name) || /range|scale|slider/i.test(field.key));

/** A question with no type and a range of values asks for a number. */
export const inferNumber = (fields: Fields) => fields.find([boundsAValue]) && 'number';
