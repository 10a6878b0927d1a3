import { formatTypedDay } from '../kinds/date/day.js';
import { formatNumber } from '../kinds/number/format.js';
import { toWallClock } from '../kinds/date/time.js';
import { compact, isBlank, isSame } from '../format/json.js';
import { readDate, readDateRange, readDateTime } from '../kinds/date/rules.js';
import { readNumber } from '../kinds/number/rules.js';
import type { Reading, TextPart } from '../format/problem.js';
import { readText } from '../kinds/text/rules.js';
import type { DateRange, Question, Value } from '../format/types.js';

type TypedTexts = Partial<Record<TextPart, string>>;

/** An answer in the making. */
export type DraftAnswer = {
  /** What is chosen, or what the typed text reads as. Absent while the text is unreadable. */
  value?: Value;
  /** A number or date as typed so far, by field. It gives way to a `value` that it doesn't spell. */
  typed?: TypedTexts;
  /** Present while "Other" is chosen, also before anything is typed. */
  other?: string;
  /** Text left under "Other" after another choice. It comes back with "Other" and is never sent. */
  abandonedOther?: string;
  note?: string;
  skipped?: true;
};

export function initialAnswer(question: Question): DraftAnswer {
  return compact({ value: 'defaultValue' in question ? question.defaultValue : undefined });
}

export function withValue(question: Question, answer: DraftAnswer, value?: Value): DraftAnswer {
  const base = question.type === 'multi_select' ? answer : withOther(question, answer, undefined);
  return compact({ ...base, value, typed: undefined, skipped: undefined });
}

/** Chooses "Other" with this text, or leaves it with `undefined`. */
export function withOther(question: Question, answer: DraftAnswer, other?: string): DraftAnswer {
  const next = { ...answer, other, abandonedOther: undefined, skipped: undefined };
  if (other === undefined) {
    return compact({
      ...next,
      abandonedOther: (answer.other ?? answer.abandonedOther) || undefined,
    });
  }
  if (question.type === 'multi_select') return compact(next);
  return compact({ ...next, value: question.type === 'confirmation' ? false : undefined });
}

export function withText(
  question: Question,
  answer: DraftAnswer,
  part: TextPart,
  text: string,
  locale: string,
): DraftAnswer {
  if (question.type === 'text') return withValue(question, answer, text);
  const typed = { ...typedTexts(question, answer, locale), [part]: text };
  return {
    ...withValue(question, answer, readTyped(question, typed, locale).value),
    typed,
  };
}

/** What each field shows: the text as typed, or else the value in the locale's spelling. */
export function typedTexts(
  question: Question,
  { typed, value }: DraftAnswer,
  locale: string,
): TypedTexts {
  if (value === undefined) return typed ?? {};
  // The two part ways when a host sets the value, or when 03/04 is opened in another locale.
  if (typed && isSame(readTyped(question, typed, locale).value, value)) return typed;
  switch (question.type) {
    case 'number':
      return { text: formatNumber(value as number, locale) };
    case 'date':
      return { text: formatTypedDay(value as string, locale) };
    case 'date_range': {
      const { start, end } = value as DateRange;
      return { start: formatTypedDay(start, locale), end: formatTypedDay(end, locale) };
    }
    case 'date_time': {
      const { day, time } = toWallClock(value as string, locale);
      return { date: formatTypedDay(day, locale), time };
    }
    default:
      return { text: value as string };
  }
}

function readTyped(question: Question, typed: TypedTexts, locale: string): Reading {
  const { text = '', start = '', end = '', date = '', time = '' } = typed;
  if (isBlank(text + start + end + date + time)) return {};
  switch (question.type) {
    case 'text':
      return readText(question, text);
    case 'number':
      return readNumber(question, text, locale);
    case 'date':
      return readDate(text, locale);
    case 'date_range':
      return readDateRange(start, end, locale);
    case 'date_time':
      return readDateTime(date, time, locale);
    default:
      return {};
  }
}

/** What would be sent for this answer, or why its text can't be read. */
export function readAnswer(question: Question, answer: DraftAnswer, locale: string): Reading {
  const note = isBlank(answer.note) ? undefined : answer.note;
  if (answer.skipped) return compact({ skipped: true, note });

  const { type } = question;
  const { value = type === 'multi_select' ? [] : undefined, typed } = answer;
  // "Do something else" with nothing said is a plain no.
  const other = type === 'confirmation' && isBlank(answer.other) ? undefined : answer.other;
  const isTyped = typed || type === 'text';
  const content = isTyped
    ? readTyped(question, typedTexts(question, answer, locale), locale)
    : { value, other };
  return compact({ ...content, note });
}
