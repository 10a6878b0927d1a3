import { spellHidden } from '../../model/hidden.js';
import type { Problem, Wording } from '../../model/problem.js';
import type { QuestionOf } from '../../model/types.js';
import { sayProblem, sentences, wordBounds } from '../wording.js';
import { formatAmount, nameMeasure } from '../../model/kinds/number/units.js';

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
