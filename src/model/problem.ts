import type { Strings } from '../strings/types.js';
import type { Answer } from './types.js';

/** A text field of a question. Ranges have `start` and `end`; a date and time, `date` and `time`. */
export type TextPart = 'text' | 'start' | 'end' | 'date' | 'time';

/** What is wrong with an answer, before it is put into words. */
export type Problem = {
  code: keyof Strings['errors'];
  params?: Record<string, string | number>;
  /** The field at fault, where a question has several. */
  part?: TextPart | 'other' | 'note';
};

export type AnswerContent = Omit<Answer, 'questionId'>;

/** What was made of typed text. */
export type Reading = AnswerContent & { problem?: Problem };

export type Wording = { locale?: string; strings: Strings };

/** Says whether `text` matches a question's pattern, or that it is too long to be tried. */
export type Matcher = (pattern: string, text: string) => boolean | Problem;

export function checkBounds<Bound extends number | string>(
  value: Bound,
  { min, max }: { min?: Bound; max?: Bound },
  below: Problem['code'],
  above: Problem['code'],
): Problem | undefined {
  if (min !== undefined && value < min) return { code: below, params: { min } };
  if (max !== undefined && value > max) return { code: above, params: { max } };
  return undefined;
}
