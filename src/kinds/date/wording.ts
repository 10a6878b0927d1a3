import type { Problem, Wording } from '../../format/problem.js';
import { sayProblem, sentences, wordBounds } from '../../strings/wording.js';
import type { QuestionByKind } from '../kind.js';
import { dayLayout, EXAMPLE_DAY, formatDay, formatTypedDay, isDay } from './day.js';
import { EXAMPLE_TIME } from './time.js';

type DateQuestion = QuestionByKind['date'];

export function dateHint(question: DateQuestion, { strings, locale }: Wording): string {
  return sentences(
    strings.dateHint(dayLayout(locale).order, formatTypedDay(EXAMPLE_DAY, locale)),
    question.type === 'date_time'
      ? strings.timeHint(EXAMPLE_TIME)
      : wordBounds(question, strings.dateRangeHint, (day) => formatDay(day, locale)),
  );
}

export function wordDateProblem(_: DateQuestion, problem: Problem, wording: Wording): string {
  const params = Object.entries(problem.params ?? {}).map(([name, value]) => [
    name,
    name !== 'example' && isDay(value) ? formatDay(value, wording.locale) : value,
  ]);
  return sayProblem({ ...problem, params: Object.fromEntries(params) }, wording);
}

/** The ends of a range share their messages, so an error there names its field. */
export function wordDateFieldProblem(question: DateQuestion, problem: Problem, wording: Wording) {
  const { strings } = wording;
  const message = wordDateProblem(question, problem, wording);
  if (problem.part === 'start') return strings.fieldError(strings.from, message);
  return problem.part === 'end' ? strings.fieldError(strings.to, message) : message;
}
