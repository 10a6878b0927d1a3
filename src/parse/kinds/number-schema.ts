import type { Path } from '../../model/issue.js';
import { isString } from '../../model/json.js';
import { bounds, checked, number, optional, optionalFlag, optionalText } from '../schema.js';
import type { QuestionOf } from '../../model/types.js';
import { checkMeetable, questionOf } from '../question-schema.js';

const CURRENCY = /^[A-Z]{3}$/;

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

export function checkNumberFields(question: QuestionOf<'number'>, path: Path) {
  const { min = -Infinity, max = Infinity, integer } = question;
  return checkMeetable((integer ? Math.ceil(min) : min) <= max, path);
}
