import { noteLines } from '../fields.js';
import type { AnswerContent } from '../../model/problem.js';
import type { Question } from '../../model/types.js';
import { reportApproval } from './approval.js';
import { reportBoolean } from './boolean.js';
import { reportChoice } from './choice/index.js';
import { reportDates } from './date/index.js';
import { reportNumber } from './number.js';
import { reportRanking } from './ranked.js';
import { reportText } from './text.js';
import { callByKind, type ByKind } from '../../model/kinds/kind.js';

type Report<Asked> = (question: Asked, answer: AnswerContent) => string[];

const withNote =
  <Asked>(report: Report<Asked>): Report<Asked> =>
  (question, answer) => [...report(question, answer), ...noteLines(answer)];

// An approval's note is its reason or its edit, and is named as that.
const reports: ByKind<[AnswerContent], string[]> = {
  approval: reportApproval,
  boolean: /* @__PURE__ */ withNote(reportBoolean),
  choice: /* @__PURE__ */ withNote(reportChoice),
  date: /* @__PURE__ */ withNote(reportDates),
  number: /* @__PURE__ */ withNote(reportNumber),
  ranked: /* @__PURE__ */ withNote(reportRanking),
  text: /* @__PURE__ */ withNote(reportText),
};

/** An answer as the lines that a model reads. */
export const reportAnswer = (question: Question, answer: AnswerContent) =>
  callByKind(reports, question, answer);
