import type { TextPart } from '../../model/answer.js';
import { isRecord } from '../../model/json.js';
import { formatTypedDay, isDay } from '../../model/kinds/date/day.js';
import {
  checkDates,
  readDate,
  readDateRange,
  readDateTime,
  type DateQuestion,
  type DateRange,
} from '../../model/kinds/date/index.js';
import { isDateTime, toWallClock } from '../../model/kinds/date/time.js';
import { wordDateFieldProblem } from '../../strings/kinds/date/index.js';
import type { Wording } from '../../strings/types.js';
import type { Behaviour } from '../behaviour.js';
import { spelledTyping, type Spelling } from '../spelled-typing.js';

export const DATE_PARTS: Record<DateQuestion['type'], [TextPart, ...TextPart[]]> = {
  date: ['text'],
  date_range: ['start', 'end'],
  date_time: ['date', 'time'],
};

const LABELS = { start: 'from', end: 'to', date: 'date', time: 'time' } as const;

/** The field takes local time, so its bounds are given in that too. */
export const onThisClock = ({ locale, strings }: Wording) => ({
  locale,
  strings,
  timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
});

const spelling: Spelling<DateQuestion> = {
  mainPart: ({ type }) => DATE_PARTS[type][0],
  spell({ type }, value, locale) {
    if (type === 'date') return { text: formatTypedDay(value as string, locale) };
    if (type === 'date_range') {
      const { start, end } = value as DateRange;
      return { start: formatTypedDay(start, locale), end: formatTypedDay(end, locale) };
    }
    const { day, time } = toWallClock(value as string, locale);
    return { date: formatTypedDay(day, locale), time };
  },
  read({ type }, { text = '', start = '', end = '', date = '', time = '' }, locale) {
    if (type === 'date') return readDate(text, locale);
    return type === 'date_range'
      ? readDateRange(start, end, locale)
      : readDateTime(date, time, locale);
  },
  respell: (typed, from, to) =>
    Object.fromEntries(
      Object.entries(typed).map(([part, text]) => {
        const day = readDate(text, from).value;
        return [part, day ? formatTypedDay(day, to) : text];
      }),
    ),
  keyboard: () => ({ autoComplete: 'off' }),
};

export const dateBehaviour: Behaviour<DateQuestion> = {
  name: 'date',
  check(question, answer) {
    const problem = checkDates(question, answer);
    const bound = problem?.params?.min ?? problem?.params?.max;
    // On the bound's own day, only the time can be wrong.
    const isTime =
      isDateTime(bound) && toWallClock(bound).day === toWallClock(answer.value as string).day;
    return isTime ? { ...problem!, part: 'time' } : problem;
  },
  wordProblem: (question, problem, wording) =>
    wordDateFieldProblem(question, problem, onThisClock(wording)),
  fieldLabel: (_, part, strings) =>
    part in LABELS ? strings[LABELS[part as keyof typeof LABELS]] : undefined,
  keep({ type }, value) {
    if (type !== 'date_range') {
      return (type === 'date' ? isDay : isDateTime)(value) ? value : undefined;
    }
    const { start, end } = isRecord(value) ? value : ({} as DateRange);
    return isDay(start) && isDay(end) ? { start, end } : undefined;
  },
  typing: /* @__PURE__ */ spelledTyping(spelling),
};
