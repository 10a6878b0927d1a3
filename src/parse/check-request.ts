import { createIssue, findDuplicate, type Path } from '../model/issue.js';
import { checkAnswer, rulesOf } from '../model/kinds/index.js';
import type { Condition, Issue, Question } from '../model/types.js';

/** The rules that span several fields, for questions that have passed the schema. */
export function checkQuestions(questions: Question[]): Issue[] {
  const issues = findDuplicate(questions, 'id', ['questions']);
  questions.forEach((question, index) => {
    const path = ['questions', index];
    const ownIssues = rulesOf(question).checkFields?.(question, path, questions) ?? [];
    issues.push(...ownIssues);
    if (ownIssues.length) return;
    if (!hasValidDefault(question)) {
      const message = 'Not a valid answer to this question.';
      issues.push(createIssue([...path, 'defaultValue'], 'invalid_default', message));
    }
    if (question.when) {
      issues.push(...checkCondition(question.when, questions.slice(0, index), [...path, 'when']));
    }
  });
  return issues;
}

function checkCondition({ questionId, is }: Condition, earlier: Question[], path: Path): Issue[] {
  const fault = (key: string, message: string) => [
    createIssue([...path, key], 'invalid_condition', message),
  ];
  const source = earlier.find(({ id }) => id === questionId);
  if (!source) return fault('questionId', 'Give the id of an earlier question.');
  const values = [is].flat();
  return values.length && values.every((value) => canHold(source, value))
    ? []
    : fault('is', 'That question can never have this value.');
}

/** Whether a valid answer could be `value`, or a list with it among others. */
function canHold(question: Question, value: string | boolean): boolean {
  if (!checkAnswer(question, { value })) return true;
  const problem = checkAnswer(question, { value: [value as string] });
  return !problem || problem.code === 'too_few';
}

export function hasValidDefault(question: Question): boolean {
  if (!('defaultValue' in question) || question.defaultValue === undefined) return true;
  const problem = checkAnswer(question, { value: question.defaultValue });
  // A default may be a start that the person adds to.
  return !problem || ['required', 'too_few', 'too_short'].includes(problem.code);
}
