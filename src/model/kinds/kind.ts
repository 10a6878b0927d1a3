import type { Question, QuestionOf } from '../types.js';
import type { Approval } from './approval/types.js';

/** The families of questions. Each has a folder, and a row in the table of every job. */
export interface QuestionByKind {
  choice: QuestionOf<'single_select' | 'multi_select'>;
  ranked: QuestionOf<'multi_select'> & { ranked: true };
  approval: QuestionOf<'single_select'> & { approval: Approval };
  boolean: QuestionOf<'yes_no' | 'confirmation'>;
  text: QuestionOf<'text'>;
  number: QuestionOf<'number'>;
  date: QuestionOf<'date' | 'date_range' | 'date_time'>;
}

export type KindName = keyof QuestionByKind;

export function kindOf(question: Question): KindName {
  switch (question.type) {
    case 'single_select':
      return question.approval ? 'approval' : 'choice';
    case 'multi_select':
      return question.ranked ? 'ranked' : 'choice';
    case 'yes_no':
    case 'confirmation':
      return 'boolean';
    case 'date':
    case 'date_range':
    case 'date_time':
      return 'date';
    case 'text':
    case 'number':
      return question.type;
  }
}

export const isKind = <Name extends KindName>(
  question: Question,
  name: Name,
): question is QuestionByKind[Name] => kindOf(question) === name;

/**
 * A function for each kind. There is a table for each job, not one for all jobs, so that a
 * bundler can drop the jobs that an app never calls.
 */
export type ByKind<Args extends unknown[], Output> = {
  [Name in KindName]: (question: QuestionByKind[Name], ...args: Args) => Output;
};

export function callByKind<Args extends unknown[], Output>(
  table: ByKind<Args, Output>,
  question: Question,
  ...args: Args
): Output {
  // TypeScript can't see that the entry and the question are of the same kind.
  return table[kindOf(question)](question as never, ...args);
}
