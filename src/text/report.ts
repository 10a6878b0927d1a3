// The English in which a reply is reported to the model.
import type { Outcome } from '../model/types.js';
import { toWords } from './words.js';

export const NOT_ASKED =
  'This question was not asked, because of an earlier answer. That is not consent.';
export const SKIPPED = 'The user skipped this question. That is not consent.';
export const NO_CONSENT =
  'This is not consent: do not go ahead with anything that needed their answer.';

export const WITHOUT_ANSWER: Record<Exclude<Outcome, 'answered'>, string> = {
  skipped: 'The user skipped this without answering.',
  declined: 'The user declined to answer. Do not ask this again.',
  cancelled: 'The user dismissed this without answering.',
  replied: 'The user did not pick an answer, and wrote in the chat instead.',
  expired: 'This expired before the user answered.',
  withdrawn: 'This was withdrawn before the user answered.',
};

/** Later lines are indented, so that nothing a person types can pose as another field. */
export const field = (name: string, text: string) =>
  `${name} ${text.replace(/\r\n?|[\n\v\f\x85\u2028\u2029]/g, '\n    ')}`;

export const CONFIRMED = 'Answer: Confirmed.';
export const NOT_CONFIRMED = 'Answer: Not confirmed. Do not go ahead.';
export const NONE_CHOSEN = 'Answer: None of the options.';

/** How each of those verdicts starts. */
const VERDICT = /^[^\p{L}\p{N}]*(confirmed|not confirmed|none of the options)\b/u;

/** A label or a typed text, which is quoted where it would read as one of the verdicts above. */
export const answerField = (text: string) =>
  VERDICT.test(
    toWords(
      text
        .replace(/\p{DI}/gu, '')
        .trimStart()
        .slice(0, 200),
    ),
  )
    ? field('Answer, as a quotation only:', JSON.stringify(text))
    : field('Answer:', text);

export const noteLines = ({ note }: { note?: string }) => (note ? [field('Note:', note)] : []);
