import { describeAnyAnswer } from '../../model/answer.js';
import type { AnswerContent, Wording } from '../../model/problem.js';
import type { Question } from '../../model/types.js';
import { describeApproval } from '../../model/kinds/approval/rules.js';
import { describeBoolean } from '../../model/kinds/boolean.js';
import { describeChoice } from '../../model/kinds/choice.js';
import { describeDates } from '../../model/kinds/date/rules.js';
import { callByKind, type ByKind } from '../../model/kinds/kind.js';
import { describeNumber } from '../../model/kinds/number/rules.js';
import { describeRanking } from '../../model/kinds/ranked.js';
import { describeText } from '../../model/kinds/text/rules.js';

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
