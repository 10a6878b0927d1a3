import { dayFormatter, EXAMPLE_DAY, formatTypedDay } from '../formats/date.js';
import { resolveLocale } from '../formats/locale.js';
import { EXAMPLE_TIME } from '../formats/time.js';
import type { AnswerContent, Problem } from '../questions/problem.js';
import { englishText } from '../strings/english-text.js';
import { english } from '../strings/english.js';
import type { ClarificationStrings, StringOverrides, TextStrings } from '../strings/types.js';
import { mergeStrings, say, wordProblem } from '../strings/wording.js';

export interface TextOptions {
  /** How the person writes numbers and dates. Without it, `03/04/2027` is ambiguous. */
  locale?: string;
  strings?: StringOverrides;
  /** The person's IANA time zone. Without it, a date and time must come with its UTC offset. */
  timeZone?: string;
}

/** `TextOptions`, with the gaps filled. */
export type Channel = { locale?: string; strings: ClarificationStrings; timeZone?: string };

export type TextProblem = Omit<Problem, 'code'> & {
  code: Problem['code'] | keyof TextStrings['errors'];
};
export type TextReading = AnswerContent & { problem?: TextProblem };

export function openChannel({ locale, strings, timeZone }: TextOptions = {}): Channel {
  const defaults = { ...english, text: englishText };
  return {
    // Intl would put the server's own locale in place of one that it doesn't know.
    locale: Intl.DateTimeFormat.supportedLocalesOf(resolveLocale(locale) ?? [])[0],
    strings: mergeStrings(defaults, strings),
    timeZone: resolveTimeZone(timeZone),
  };
}

/** Nothing for a name that Intl would throw on, so that the person is asked for an offset. */
function resolveTimeZone(timeZone?: string): string | undefined {
  try {
    return timeZone && dayFormatter('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

export function wordTextProblem(problem: TextProblem, channel: Channel): string {
  const { errors } = channel.strings.text;
  return problem.code in errors
    ? say(errors[problem.code as keyof typeof errors], problem.params)
    : wordProblem(problem, channel);
}

export function exampleRange({ locale }: Channel): string {
  return `${formatTypedDay('2027-01-15', locale)} – ${formatTypedDay(EXAMPLE_DAY, locale)}`;
}

export function exampleDateTime({ locale, timeZone }: Channel): string {
  return `${formatTypedDay(EXAMPLE_DAY, locale)} ${EXAMPLE_TIME}${timeZone ? '' : ' +01:00'}`;
}
