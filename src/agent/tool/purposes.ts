import type { QuestionType } from '../../model/types.js';

/** What each type asks for, in the words that a model is given. */
export const PURPOSES: Record<QuestionType, string> = {
  single_select: 'one of the options',
  multi_select: 'several of the options',
  text: 'free text',
  number: 'a number',
  date: 'a day',
  date_range: 'a first and a last day',
  date_time: 'a day and a time',
  yes_no: 'yes or no',
  confirmation: 'consent to an action that you describe in full',
};
