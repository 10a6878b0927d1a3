import { dayLayout, EXAMPLE_DAY, formatDay, formatTypedDay } from '../formats/date.js';
import { formatNumber } from '../formats/number.js';
import { EXAMPLE_TIME } from '../formats/time.js';
import type { Wording } from '../questions/problem.js';
import type { Question } from '../types.js';

/** A question's limits and format, to be shown before the person gets them wrong. */
export function wordHint(question: Question, wording: Wording): string {
  return hintSentences(question, wording).filter(Boolean).join(' ');
}

function hintSentences(question: Question, { strings, locale }: Wording) {
  const dayFormat = () =>
    strings.dateHint(dayLayout(locale).order, formatTypedDay(EXAMPLE_DAY, locale));

  switch (question.type) {
    case 'multi_select':
      return [wordCounts(question, strings.choiceHint)];
    case 'text':
      return [
        question.format && strings[`${question.format}Hint`],
        wordCounts(question, strings.lengthHint),
        question.patternHint,
      ];
    case 'number':
      return [
        question.integer && strings.integerHint,
        wordBounds(question, strings.numberRangeHint, (bound) => formatNumber(bound, locale)),
      ];
    case 'date':
    case 'date_range':
      return [
        dayFormat(),
        wordBounds(question, strings.dateRangeHint, (day) => formatDay(day, locale)),
      ];
    case 'date_time':
      return [dayFormat(), strings.timeHint(EXAMPLE_TIME)];
    default:
      return [];
  }
}

type Bounds<Bound> = { min?: Bound; max?: Bound };

function wordBounds<Bound, Shown>(
  { min, max }: Bounds<Bound>,
  word: (bounds: Bounds<Shown>) => string,
  format: (bound: Bound) => Shown,
) {
  const show = (bound?: Bound) => (bound === undefined ? undefined : format(bound));
  return (min ?? max) !== undefined && word({ min: show(min), max: show(max) });
}

/** A minimum of one goes without saying. */
function wordCounts({ min = 0, max }: Bounds<number>, word: (bounds: Bounds<number>) => string) {
  return wordBounds({ min: min > 1 ? min : undefined, max }, word, Number);
}
