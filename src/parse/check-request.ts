import { findDuplicate, type Fault } from '../model/issue.js';
import { findOption } from '../model/kinds/choice.js';
import { checkAnswer, rulesOf } from '../model/kinds/index.js';
import type { Question } from '../model/types.js';

/** The first fault between the fields of each question. Each field must be valid by itself. */
export function findFaults(questions: Question[]): Fault[] {
  const faults = questions.map((question, index): Fault | undefined => {
    const [name, ...path] = findFault(question, index, questions) ?? [];
    return name && [name, 'questions', index, ...path];
  });
  return [findDuplicate(questions, 'id', 'questions'), ...faults].filter((fault) => !!fault);
}

function findFault(question: Question, index: number, all: Question[]): Fault | undefined {
  const fault = rulesOf(question).checkFields?.(question, all);
  if (fault) return fault;
  if (!hasValidDefault(question)) return ['default', 'defaultValue'];

  const { when } = question;
  if (!when) return undefined;
  const source = all.slice(0, index).find(({ id }) => id === when.questionId);
  if (!source) return ['whenQuestion', 'when', 'questionId'];
  const values = [when.is].flat();
  const canBeMet = values.length && values.every((value) => canHold(source, value));
  return canBeMet ? undefined : ['whenValue', 'when', 'is'];
}

/** Whether a valid answer could be `value`, or a list with it among others. */
function canHold(question: Question, value: string | boolean): boolean {
  return 'options' in question ? !!findOption(question, value) : !checkAnswer(question, { value });
}

export function hasValidDefault(question: Question): boolean {
  if (!('defaultValue' in question) || question.defaultValue === undefined) return true;
  const problem = checkAnswer(question, { value: question.defaultValue });
  // A default may be a start that the person adds to.
  return !problem || ['required', 'too_few', 'too_short'].includes(problem.code);
}
