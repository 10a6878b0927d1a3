import type { AnswerContent, Problem } from '../model/answer.js';
import { dayFormatter, formatTypedDay } from '../model/kinds/date/day.js';
import { resolveLocale } from '../model/locale.js';
import type { Question } from '../model/types.js';
import { exampleDays, exampleMoment } from '../strings/kinds/date/examples.js';
import { english, wordProblem } from '../strings/kinds/index.js';
import { englishText, type TextStrings } from '../strings/text-channel.js';
import type { ClarificationStrings, StringOverrides } from '../strings/types.js';
import { mergeStrings, say, sayProblem } from '../strings/wording.js';

export interface TextOptions {
  /** How the person writes numbers and dates. Without it, `03/04/2027` is ambiguous. */
  locale?: string;
  strings?: StringOverrides;
  /** The person's IANA time zone. Without it, a date and time must come with its UTC offset. */
  timeZone?: string;
}

/** `TextOptions`, with the gaps filled. */
export type Channel = {
  locale?: string;
  strings: ClarificationStrings;
  timeZone?: string;
};

export type TextProblem = Omit<Problem, 'code'> & {
  code: Problem['code'] | keyof TextStrings['errors'];
};
export type TextReading = AnswerContent & { problem?: TextProblem };

/** A request's own text as Markdown that is safe to send. */
export type Prose = (text?: string) => string;

type Piece = string | false | undefined;

/** What a kind adds to a question's text. */
export type TextPrompt = {
  /** Blocks of Markdown, such as the options. */
  body?: Piece[];
  /** Sentences that say how to answer. */
  instructions: Piece[];
};

export const join = (pieces: Piece[], separator: string) => pieces.filter(Boolean).join(separator);

export function listAlternatives(items: string[], { locale = 'en' }: Channel): string {
  const list = new Intl.ListFormat(locale, { type: 'disjunction' });
  if (items.length <= 4) return list.format(items);
  // Intl is slow on a long list, so the middle goes in as one item.
  const separator = list.formatToParts(['a', 'b', 'c', 'd'])[3]!.value;
  return list.format([items[0]!, items.slice(1, -2).join(separator), ...items.slice(-2)]);
}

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

export function wordTextProblem(
  problem: TextProblem,
  channel: Channel,
  question?: Question,
): string {
  const { errors } = channel.strings.text;
  return problem.code in errors
    ? say(errors[problem.code as keyof typeof errors], problem.params)
    : question
      ? wordProblem(question, problem as Problem, channel)
      : sayProblem(problem as Problem, channel);
}

export function exampleRange({ locale }: Channel, bounds: Parameters<typeof exampleDays>[0] = {}) {
  const { start, end } = exampleDays(bounds);
  return `${formatTypedDay(start, locale)} – ${formatTypedDay(end, locale)}`;
}

export function exampleDateTime(
  { locale, timeZone }: Channel,
  bounds: Parameters<typeof exampleMoment>[0] = {},
) {
  const { day, time, offset } = exampleMoment(bounds, locale, timeZone);
  // A bare minus sign after a time could be the dash of a span.
  const zone = offset.replace('-', 'UTC-');
  return join([formatTypedDay(day, locale), time, !timeZone && zone], ' ');
}

/** How a kind is asked and answered in text. */
export interface TextKind<Asked extends Question = Question> {
  prompt(question: Asked, channel: Channel, prose: Prose): TextPrompt;
  /** What a message says, before the question's rules are applied to it. */
  read(question: Asked, text: string, channel: Channel): TextReading;
  /** An answer as the lines that a model reads. */
  report(question: Asked, answer: AnswerContent): string[];
}
