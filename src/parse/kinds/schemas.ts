import * as v from 'valibot';
import type { Path } from '../../model/issue.js';
import { isRecord } from '../../model/json.js';
import { oneOfTypes, type Schema } from '../schema.js';
import type { Issue, Question, QuestionOf, QuestionType } from '../../model/types.js';
import { checkApprovalQuestion } from '../../model/kinds/approval/soundness.js';
import { confirmationSchema, yesNoSchema } from './boolean-schema.js';
import {
  checkChoiceFields,
  multiSelectSchema,
  singleSelectSchema,
  withChoiceDefaults,
} from './choice/schema.js';
import { checkDateFields, dateRangeSchema, dateSchema, dateTimeSchema } from './date-schema.js';
import { callByKind, type ByKind } from '../../model/kinds/kind.js';
import { checkNumberFields, numberSchema } from './number-schema.js';
import { checkTextFields, textSchema } from './text-schema.js';

const schemas = {
  single_select: singleSelectSchema,
  multi_select: multiSelectSchema,
  text: textSchema,
  number: numberSchema,
  date: dateSchema,
  date_range: dateRangeSchema,
  date_time: dateTimeSchema,
  yes_no: yesNoSchema,
  confirmation: confirmationSchema,
} satisfies { [Type in QuestionType]: Schema<QuestionOf<Type>> };

export const questionSchema: Schema<Question> = v.pipe(
  v.unknown(),
  v.transform((input) => (isRecord(input) ? withChoiceDefaults(input) : input)),
  oneOfTypes(Object.values(schemas)),
);

const fieldChecks: ByKind<[Path, Question[]], Issue[]> = {
  choice: checkChoiceFields,
  ranked: checkChoiceFields,
  approval: (question, path, all) => [
    ...checkApprovalQuestion(question, path, all),
    ...checkChoiceFields(question, path),
  ],
  boolean: () => [],
  text: checkTextFields,
  number: checkNumberFields,
  date: checkDateFields,
};

/** The rules that span several fields of one of `all`, which have passed the schema. */
export const checkFields = (question: Question, path: Path, all: Question[]) =>
  callByKind(fieldChecks, question, path, all);
