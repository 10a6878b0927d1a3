import type { AnswerContent, Matcher, Problem } from '../answer.js';
import type { Fault } from '../issue.js';
import { isString } from '../json.js';
import type { Shape } from '../shape.js';
import type { FieldName, Question, QuestionOf, QuestionType } from '../types.js';

const KINDS = {
  single_select: 'choice',
  multi_select: 'choice',
  ranking: 'ranked',
  approval: 'approval',
  yes_no: 'boolean',
  confirmation: 'boolean',
  text: 'text',
  list: 'list',
  number: 'number',
  date: 'date',
  date_range: 'date',
  date_time: 'date',
} as const satisfies Record<QuestionType, string>;

/** A family of types that share their code. Each layer has a file for it, and a row in its table. */
export type KindName = (typeof KINDS)[QuestionType];

export type QuestionByKind = {
  [Name in KindName]: QuestionOf<
    { [Type in QuestionType]: (typeof KINDS)[Type] extends Name ? Type : never }[QuestionType]
  >;
};

export const kindOf = ({ type }: Pick<Question, 'type'>): KindName => KINDS[type];

export const isQuestionType = (word: unknown): word is QuestionType =>
  isString(word) && Object.hasOwn(KINDS, word);

/** What a kind's questions hold, and what answers them. */
export interface Rules<Asked extends Question = Question> {
  /** The fields of a type, in the order in which a request has them. */
  fields: { [Type in Asked['type']]: Shape<FieldName<Type>> };
  /** The fields that are filled in when a question leaves them out. */
  defaults?(question: Record<string, unknown>): object;
  /** What is wrong between the fields of one of `all`, each of which is valid by itself. */
  checkFields?(question: Asked, all: Question[]): Fault | undefined;
  /** Whether a value has the JavaScript type of an answer. */
  isValue(value: unknown, type: Asked['type']): boolean;
  allowsOther?(question: Asked): boolean;
  check(question: Asked, answer: AnswerContent, matches?: Matcher): Problem | undefined;
}
