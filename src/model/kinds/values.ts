import { isRecord, isString } from '../json.js';
import type { QuestionType } from '../types.js';

const isBoolean = (value: unknown) => typeof value === 'boolean';

/** Whether a value has the JavaScript type that answers to a type of question have. */
export const isValueOf: Record<QuestionType, (value: unknown) => boolean> = {
  single_select: isString,
  multi_select: Array.isArray,
  text: isString,
  number: Number.isFinite,
  date: isString,
  date_range: isRecord,
  date_time: isString,
  yes_no: isBoolean,
  confirmation: isBoolean,
};
