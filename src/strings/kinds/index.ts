import type { AnswerContent, Problem } from '../../model/answer.js';
import { kindOf, type KindName, type QuestionByKind } from '../../model/kinds/kind.js';
import type { Question } from '../../model/types.js';
import { englishCommon, englishDock, englishSearch } from '../common.js';
import type { KindWording, Strings, Wording } from '../types.js';
import { describeAnyAnswer, mergeStrings, sayProblem } from '../wording.js';
import { approvalWording, englishApproval } from './approval.js';
import { booleanWording, englishBoolean } from './boolean.js';
import { choiceWording, englishChoice, englishList } from './choice.js';
import { englishDate } from './date/english.js';
import { dateWording } from './date/index.js';
import { englishItems, listWording } from './list.js';
import { englishNumber, numberWording } from './number.js';
import { englishRanked, rankedWording } from './ranked.js';
import { englishTextField, textWording } from './text.js';

const WORDINGS: { [Name in KindName]: KindWording<QuestionByKind[Name]> } = {
  choice: choiceWording,
  ranked: rankedWording,
  approval: approvalWording,
  boolean: booleanWording,
  text: textWording,
  list: listWording,
  number: numberWording,
  date: dateWording,
};

export const wordingOf = (question: Question): KindWording => WORDINGS[kindOf(question)];

export const describeAnswer = (question: Question, answer: AnswerContent, wording: Wording) =>
  describeAnyAnswer(answer, wording, () => wordingOf(question).describe(question, answer, wording));

/** Words a problem for a person, with its numbers and dates in their locale. */
export const wordProblem = (question: Question, problem: Problem, wording: Wording) =>
  wordingOf(question).wordProblem?.(question, problem, wording) ?? sayProblem(problem, wording);

/** Every word of the card. It is not made from the table, so that the hook carries words alone. */
export const english = /* @__PURE__ */ mergeStrings<Strings>(
  englishCommon,
  englishDock,
  englishSearch,
  englishChoice,
  englishList,
  englishRanked,
  englishApproval,
  englishBoolean,
  englishTextField,
  englishItems,
  englishNumber,
  englishDate,
);
