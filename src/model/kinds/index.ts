import { checkAnyAnswer, type AnswerContent, type Matcher, type Problem } from '../answer.js';
import { isRecord } from '../json.js';
import { hasAnswers } from '../reply.js';
import type { Answer, ClarificationReply, Question } from '../types.js';
import { approvalRules } from './approval/index.js';
import { booleanRules } from './boolean.js';
import { choiceRules } from './choice.js';
import { dateRules } from './date/index.js';
import { isQuestionType, kindOf, type KindName, type QuestionByKind, type Rules } from './kind.js';
import { listRules } from './list.js';
import { numberRules } from './number/index.js';
import { rankedRules } from './ranked.js';
import { textRules } from './text/index.js';

const RULES: { [Name in KindName]: Rules<QuestionByKind[Name]> } = {
  choice: choiceRules,
  ranked: rankedRules,
  approval: approvalRules,
  boolean: booleanRules,
  text: textRules,
  list: listRules,
  number: numberRules,
  date: dateRules,
};

export const rulesOf = (question: Pick<Question, 'type'>) => RULES[kindOf(question)] as Rules;

/** A question of any origin, with the fields that it may leave out filled in. */
export function withDefaults<Given>(question: Given): Given {
  if (!isRecord(question) || !isQuestionType(question.type)) return question;
  const defaults = rulesOf({ type: question.type }).defaults?.(question);
  return { ...question, allowSkip: question.allowSkip ?? false, ...defaults };
}

/** The rules for one answer, which the card and the server both run. */
export function checkAnswer(
  question: Question,
  answer: AnswerContent,
  matches?: Matcher,
): Problem | undefined {
  const rules = rulesOf(question);
  return checkAnyAnswer(question, answer, !!rules.allowsOther?.(question), () =>
    rules.check(question, answer, matches),
  );
}

/**
 * The reply's answer to `question`, typed by it. Nothing if the person declined or dismissed, or if
 * the value is not of the question's type.
 */
export function getAnswer<Asked extends Pick<Question, 'id' | 'type'>>(
  reply: ClarificationReply,
  question: Asked,
): Answer<Asked['type']> | undefined {
  if (!hasAnswers(reply)) return undefined;
  const answer = reply.answers.find(({ questionId }) => questionId === question.id);
  const isMistyped =
    answer?.value !== undefined &&
    rulesOf(question)?.isValue(answer.value, question.type) === false;
  return isMistyped ? undefined : (answer as Answer<Asked['type']> | undefined);
}
