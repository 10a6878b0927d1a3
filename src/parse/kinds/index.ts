import * as v from 'valibot';
import { withDefaults } from '../../model/kinds/index.js';
import { migrateQuestion } from '../../model/migrate.js';
import type { FieldName, Question, QuestionOf, QuestionType } from '../../model/types.js';
import { HOSTS_ONLY } from '../forbidden.js';
import type { Field, Fields } from '../repair/fields.js';
import type { Place } from '../repair/log.js';
import { ANSWER_TYPE, isType, TYPE } from '../repair/meanings.js';
import { toType, TYPES } from '../repair/spellings.js';
import { asBoolean, asNumber, asText, fold } from '../repair/values.js';
import { oneOfTypes, type Schema } from '../schema.js';
import { approvalSchema, isApprovalChoices, readApproval } from './approval.js';
import { confirmationSchema, repairConfirmation, repairYesNo, yesNoSchema } from './boolean.js';
import { hasEnum, hasOptions, isAboutList } from './choice/repair-list.js';
import { asOptionValue, asOptionValues, inferChoice, repairChoice } from './choice/repair.js';
import { multiSelectSchema, rankingSchema, singleSelectSchema } from './choice/schema.js';
import {
  asDay,
  asRange,
  dateRangeSchema,
  dateSchema,
  dateTimeSchema,
  inferDate,
  repairDateTime,
  repairDays,
} from './date.js';
import { listSchema, repairList } from './list.js';
import { inferNumber, numberSchema, repairNumber } from './number.js';
import { repairText, textSchema } from './text.js';

/** A question on its way to the schema. */
export type Candidate = Record<string, unknown>;

/** A candidate with every field of its type. The default is read afterwards, for all types alike. */
export type Repaired<Type extends QuestionType> = Type extends unknown
  ? Candidate & { type: Type } & Record<Exclude<FieldName<Type>, 'defaultValue'>, unknown>
  : never;

export interface Asked {
  type?: QuestionType;
  /** The type as it was written, folded. "integer" and "email" say more than their types do. */
  word: string;
  isHost: boolean;
}

interface Repairs {
  fields: (fields: Fields, asked: Asked) => Candidate;
  /** Mends a value that is given as a default, or in a later question's `when`. */
  value: (given: unknown, place: Place, question: Candidate) => unknown;
}

const PARSERS = {
  single_select: { schema: singleSelectSchema, fields: repairChoice, value: asOptionValue },
  multi_select: { schema: multiSelectSchema, fields: repairChoice, value: asOptionValues },
  ranking: { schema: rankingSchema, fields: repairChoice, value: asOptionValues },
  approval: { schema: approvalSchema, fields: readApproval, value: asText },
  text: { schema: textSchema, fields: repairText, value: asText },
  list: { schema: listSchema, fields: repairList, value: (given) => given },
  number: { schema: numberSchema, fields: repairNumber, value: asNumber },
  date: { schema: dateSchema, fields: repairDays, value: asDay },
  date_range: { schema: dateRangeSchema, fields: repairDays, value: asRange },
  date_time: { schema: dateTimeSchema, fields: repairDateTime, value: asText },
  yes_no: { schema: yesNoSchema, fields: repairYesNo, value: asBoolean },
  confirmation: { schema: confirmationSchema, fields: repairConfirmation, value: asBoolean },
} satisfies { [Type in QuestionType]: Repairs & { schema: Schema<QuestionOf<Type>> } };

export const questionSchema: Schema<Question> = v.pipe(
  v.unknown(),
  v.transform((input) => withDefaults(migrateQuestion(input))),
  oneOfTypes(Object.values(PARSERS).map(({ schema }) => schema)),
);

export const repairValue = (question: Candidate, given: unknown, place: Place) =>
  PARSERS[question.type as QuestionType].value(given, place, question);

/** Reads the type, or works it out, and then the fields that belong to it. */
export function repairTyped(fields: Fields, isHost: boolean, question: unknown): Candidate {
  // A model is not told of lists, and by the word it means a list of options.
  const isList = ({ name, value }: Field) => name === 'type' && value === 'list';
  if (isHost && !hasOptions(fields) && fields.take([isList])) return repairList(fields);

  const asked = { ...readType(fields), isHost };
  if (asked.word === 'approval' && fields.find([isApprovalChoices])) {
    if (isHost) return readApproval(fields);
    fields.refuse([isApprovalChoices], HOSTS_ONLY, 'hosts_only');
  }
  // JSON Schema writes a choice as a string or a number with an `enum`.
  const isOpen = !asked.type || asked.word === 'string';
  const mayBeChoice = isOpen || (hasEnum(fields) && /^(text|number)$/.test(asked.type!));
  const choice = mayBeChoice && !isAboutList(question, fields) && inferChoice(fields, asked);
  if (choice) return choice;

  const isText = !asked.type || asked.type === 'text';
  const type = isText
    ? (inferDate(fields, isOpen) ?? (isOpen ? inferNumber(fields) : undefined) ?? 'text')
    : asked.type!;
  return PARSERS[type].fields(fields, { ...asked, type });
}

/** Under these names a word may be no type, so it counts only where the question agrees. */
const TYPE_HINT =
  /^(answer|response|question|input|expected)?(format|style|widget)$|^expect(s|ed(type|answer|input)?)$/;

const fitsShape = (type: QuestionType | undefined, fields: Fields) =>
  type && type !== 'text' && type.endsWith('select') === hasOptions(fields);

function readType(fields: Fields): Omit<Asked, 'isHost'> {
  // Of `type: "string"` and `inputType: "date"`, the second says more.
  const says = (each: Field) => ![undefined, false, 'text'].includes(isType(each));
  const isHint = (each: Field) =>
    TYPE_HINT.test(each.name) && fitsShape(toType(each.value), fields);
  const found = fields.find([says, isType, isHint]);
  if (!found) {
    const expected = `Expected ${TYPES.map((type) => `"${type}"`).join(' | ')}.`;
    fields.refuse([TYPE, ANSWER_TYPE], expected, 'invalid_value');
    return { word: '' };
  }
  const { value, place } = fields.take(
    ['type', (each) => each === found],
    (each) => each === found.value,
  )!;
  const type = toType(value);
  if (type !== value && value !== 'ranking') place.repaired('converted');
  return { type, word: fold(value as string) };
}
