import type { BooleanFields } from './boolean-types.js';
import type { ChoiceFields } from './choice-types.js';
import type { DateFields, DateRange } from './date/types.js';
import type { NumberFields } from './number/types.js';
import type { TextFields } from './text/types.js';

/** A question's `type`, with the fields that go with it. */
export type TypedFields = ChoiceFields | TextFields | NumberFields | DateFields | BooleanFields;

/** A type's own fields. Its schema and its repair must each name them all, or they don't compile. */
export type FieldName<Type extends TypedFields['type']> = Exclude<
  keyof Extract<TypedFields, { type: Type }>,
  'type'
>;

export type ValueByType = {
  single_select: string;
  multi_select: string[];
  text: string;
  number: number;
  date: string;
  date_range: DateRange;
  date_time: string;
  yes_no: boolean;
  confirmation: boolean;
};
