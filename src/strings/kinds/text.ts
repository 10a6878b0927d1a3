import type { AnswerContent } from '../../model/answer.js';
import { spellHidden } from '../../model/hidden.js';
import type { QuestionOf } from '../../model/types.js';
import type { Bounds, KindWording, Wording } from '../types.js';
import { between, counted, sentences, wordCounts } from '../wording.js';

export interface TextFieldStrings {
  lengthHint: (bounds: Bounds<number>) => string;
  emailHint: string;
  uriHint: string;

  errors: {
    too_short: (params: { min: number }) => string;
    invalid_email: string;
    invalid_uri: string;
    /** `hint` is the question's `patternHint`, or empty. */
    pattern_mismatch: (params: { hint: string }) => string;
    /** The question's pattern can't be run, so no answer can pass it. */
    pattern_unchecked: string;
  };
}

export const englishTextField: TextFieldStrings = {
  lengthHint: (bounds) => `Use ${between(bounds)} characters.`,
  emailHint: 'An email address.',
  uriHint: 'A web address.',

  errors: {
    too_short: ({ min }) => `Enter at least ${counted(min, 'character')}.`,
    invalid_email: 'Enter an email address, like name@example.com.',
    invalid_uri: 'Enter a web address, like https://example.com.',
    pattern_mismatch: ({ hint }) => `Enter an answer in the format asked for. ${hint}`.trim(),
    pattern_unchecked: 'The format asked for cannot be checked, so no answer can be sent.',
  },
};

const describeText = (_: QuestionOf<'text'>, { value }: AnswerContent) => [value as string];

export const textHint = (question: QuestionOf<'text'>, { strings }: Wording) =>
  sentences(
    question.format && strings[`${question.format}Hint`],
    wordCounts(question, strings.lengthHint),
    question.patternHint && spellHidden(question.patternHint),
  );

export const textWording: KindWording<QuestionOf<'text'>> = {
  strings: englishTextField,
  describe: describeText,
  hint: textHint,
};
