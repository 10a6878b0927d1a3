import type { Problem, Wording } from '../../format/problem.js';
import type { QuestionOf } from '../../format/types.js';
import { sayProblem, sentences, wordBounds } from '../../strings/wording.js';
import { formatNumber } from './format.js';

export const numberHint = (question: QuestionOf<'number'>, { strings, locale }: Wording) =>
  sentences(
    question.integer && strings.integerHint,
    wordBounds(question, strings.numberRangeHint, (bound) => formatNumber(bound, locale)),
  );

export function wordNumberProblem(_: QuestionOf<'number'>, problem: Problem, wording: Wording) {
  const params = Object.entries(problem.params ?? {}).map(([name, value]) => [
    name,
    typeof value === 'number' && !problem.part ? formatNumber(value, wording.locale) : value,
  ]);
  return sayProblem({ ...problem, params: Object.fromEntries(params) }, wording);
}
