import { checkAnyAnswer } from '../answer.js';
import type { AnswerContent, Matcher, Problem } from '../problem.js';
import type { Question } from '../types.js';
import { checkApproval } from './approval/rules.js';
import { allowsAlternative, checkBoolean } from './boolean.js';
import { allowsOtherOption, checkChoice } from './choice.js';
import { checkDates } from './date/rules.js';
import { callByKind, type ByKind } from './kind.js';
import { checkNumber } from './number/rules.js';
import { checkText } from './text/rules.js';

const checks: ByKind<[AnswerContent, Matcher?], Problem | undefined> = {
  choice: checkChoice,
  ranked: checkChoice,
  approval: checkApproval,
  boolean: checkBoolean,
  text: checkText,
  number: checkNumber,
  date: checkDates,
};

const never = () => false;

const others: ByKind<[], boolean> = {
  choice: allowsOtherOption,
  ranked: allowsOtherOption,
  approval: never,
  boolean: allowsAlternative,
  text: never,
  number: never,
  date: never,
};

export const allowsOther = (question: Question) => callByKind(others, question);

/** The rules for one answer, which the card and the server both run. */
export function checkAnswer(
  question: Question,
  answer: AnswerContent,
  matches?: Matcher,
): Problem | undefined {
  return checkAnyAnswer(question, answer, allowsOther(question), () =>
    callByKind(checks, question, answer, matches),
  );
}
