import type { AnswerContent, Problem } from '../answer.js';
import { isBoolean, isText } from '../shape.js';
import type { Question, QuestionOf } from '../types.js';
import { isWebUrl } from '../url.js';
import type { Rules } from './kind.js';

export type BooleanFields =
  | { type: 'yes_no'; defaultValue?: boolean }
  | {
      type: 'confirmation';
      /**
       * Asks for consent to open this http or https address. Hosts only. The card shows all of it,
       * warns of Punycode, fetches nothing, and opens it in a new tab on "Send".
       */
      url?: string;
    };

export type BooleanQuestion = QuestionOf<'yes_no' | 'confirmation'>;

export const allowsAlternative = (question: BooleanQuestion) =>
  question.type === 'confirmation' && !question.url;

export function checkBoolean(
  _: BooleanQuestion,
  { value, other }: AnswerContent,
): Problem | undefined {
  if (value === undefined) return { code: 'choice_required' };
  // "Yes, but do something else" is neither consent nor a refusal.
  const isClear = value === false || (value === true && other === undefined);
  return isClear ? undefined : { code: 'invalid_answer' };
}

export const linkOf = (question: Question) =>
  question.type === 'confirmation' ? question.url : undefined;

export const booleanRules: Rules<BooleanQuestion> = {
  fields: {
    yes_no: { defaultValue: isBoolean },
    confirmation: { url: (url) => isText(url) && isWebUrl(url) },
  },
  isValue: isBoolean,
  allowsOther: allowsAlternative,
  check: checkBoolean,
};
