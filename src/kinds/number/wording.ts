import { spellHidden } from '../../format/hidden.js';
import type { Problem, Wording } from '../../format/problem.js';
import type { QuestionOf } from '../../format/types.js';
import { sayProblem, sentences, wordBounds } from '../../strings/wording.js';
import { formatAmount, nameMeasure } from './units.js';

const measureOf = ({ unit, currency }: QuestionOf<'number'>) => ({
  unit: unit && spellHidden(unit),
  currency,
});

export function numberHint(question: QuestionOf<'number'>, { strings, locale }: Wording) {
  const unit = nameMeasure(measureOf(question));
  const format = (bound: number) => formatAmount(bound, measureOf(question), locale);
  return sentences(
    question.integer && strings.integerHint,
    wordBounds(question, strings.numberRangeHint, format) || (unit && strings.unitHint(unit)),
  );
}

export function wordNumberProblem(
  question: QuestionOf<'number'>,
  problem: Problem,
  wording: Wording,
) {
  const isOfValue = problem.code === 'too_small' || problem.code === 'too_large';
  const params = Object.entries(problem.params ?? {}).map(([name, value]) => [
    name,
    isOfValue ? formatAmount(Number(value), measureOf(question), wording.locale) : value,
  ]);
  return sayProblem({ ...problem, params: Object.fromEntries(params) }, wording);
}
