import { describeAnyAnswer } from '../format/answer.js';
import type { AnswerContent, Wording } from '../format/problem.js';
import type { Question } from '../format/types.js';
import { describeApproval } from './approval/rules.js';
import { describeBoolean } from './boolean/rules.js';
import { describeChoice } from './choice/rules.js';
import { describeDates } from './date/rules.js';
import { callByKind, type ByKind } from './kind.js';
import { describeNumber } from './number/rules.js';
import { describeRanking } from './ranked/rules.js';
import { describeText } from './text/rules.js';

const descriptions: ByKind<[AnswerContent, Wording], string[]> = {
  choice: describeChoice,
  ranked: describeRanking,
  approval: describeApproval,
  boolean: describeBoolean,
  text: describeText,
  number: describeNumber,
  date: describeDates,
};

export const describeAnswer = (question: Question, answer: AnswerContent, wording: Wording) =>
  describeAnyAnswer(answer, wording, () => callByKind(descriptions, question, answer, wording));
