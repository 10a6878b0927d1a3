import type { AnswerContent } from '../answer.js';
import { compact } from '../json.js';
import type { QuestionOf } from '../types.js';
import {
  allowsOtherOption,
  checkChoice,
  checkChoiceFields,
  MULTI_SELECT_FIELDS,
  type OptionFields,
} from './choice.js';
import type { Rules } from './kind.js';

export type RankingFields = {
  /** The order of the value is the answer, first place first. */
  type: 'ranking';
  /** @default every option, or 1 if there is a `max` */
  min?: number;
  max?: number;
  defaultValue?: string[];
} & OptionFields;

export type RankedQuestion = QuestionOf<'ranking'>;

const fewestRanked = ({ min, max, options }: Partial<RankedQuestion>) =>
  min ?? (max == null ? options?.length : undefined);

/** Nothing is left to choose: the person only puts the options in order. */
export const ranksAll = (question: RankedQuestion) =>
  fewestRanked(question) === question.options.length && !question.allowOther;

export const checkRanking = (question: RankedQuestion, answer: AnswerContent) =>
  checkChoice({ ...question, min: fewestRanked(question) }, answer);

export const rankedRules: Rules<RankedQuestion> = {
  fields: { ranking: MULTI_SELECT_FIELDS },
  defaults: (question) => ({
    options: question.options,
    allowOther: question.allowOther ?? false,
    ...compact({ min: fewestRanked(question) }),
  }),
  checkFields: checkChoiceFields,
  isValue: (value) => Array.isArray(value),
  allowsOther: allowsOtherOption,
  check: checkRanking,
};
