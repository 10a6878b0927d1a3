import { createIssue, type Path } from '../format/issue.js';
import { MAX_TEXT } from '../format/limits.js';
import { checkAnswer } from '../kinds/checks.js';
import { parseWith } from '../format/schema.js';
import { questionSchema } from './schema.js';
import type { Issue, Question } from '../format/types.js';

/** The rules that span several fields, for questions that have passed the schema. */
export function checkQuestions(questions: Question[]): Issue[] {
  const issues = findDuplicate(questions, 'id', ['questions']);
  questions.forEach((question, index) => {
    const path = ['questions', index];
    if ('options' in question) {
      const optionsPath = [...path, 'options'];
      issues.push(...findDuplicate(question.options, 'value', optionsPath));
      if (!question.options.length) {
        issues.push(createIssue(optionsPath, 'missing', 'Give options, or use the type "text".'));
      }
    }
    if (!canBeMet(question)) {
      issues.push(createIssue(path, 'impossible_bounds', 'No answer could meet min and max.'));
    } else if (!hasValidDefault(question)) {
      const message = 'Not a valid answer to this question.';
      issues.push(createIssue([...path, 'defaultValue'], 'invalid_default', message));
    }
  });
  return issues;
}

function findDuplicate<Key extends string>(items: Record<Key, string>[], key: Key, path: Path) {
  const seen = new Set<string>();
  const index = items.findIndex((item) => seen.size === seen.add(item[key]).size);
  return index < 0 ? [] : [createIssue([...path, index, key], 'duplicate', 'Must be unique.')];
}

function canBeMet(question: Question): boolean {
  switch (question.type) {
    case 'multi_select': {
      const available = question.options.length + Number(question.allowOther);
      return (question.min ?? 1) <= Math.min(question.max ?? available, available);
    }
    case 'text':
      return (question.min || 1) <= Math.min(question.max ?? MAX_TEXT, MAX_TEXT);
    case 'number': {
      const { min = -Infinity, max = Infinity, integer } = question;
      return (integer ? Math.ceil(min) : min) <= max;
    }
    case 'date':
    case 'date_range':
      return !question.min || !question.max || question.min <= question.max;
    default:
      return true;
  }
}

/** The checked question, if it can be asked with this default. */
export function tryDefault(candidate: object, defaultValue: unknown): Question | undefined {
  const parsed = parseWith(questionSchema, { ...candidate, defaultValue });
  return parsed.ok && hasValidDefault(parsed.output) ? parsed.output : undefined;
}

function hasValidDefault(question: Question): boolean {
  if (!('defaultValue' in question) || question.defaultValue === undefined) return true;
  const problem = checkAnswer(question, { value: question.defaultValue });
  // A default may be a start that the person adds to.
  return !problem || ['required', 'too_few', 'too_short'].includes(problem.code);
}
