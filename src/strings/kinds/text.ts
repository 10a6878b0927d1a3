import { between, counted } from '../grammar.js';
import type { Bounds, Complete } from '../types.js';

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
  };
}

export const englishTextField: Complete<TextFieldStrings> = {
  lengthHint: (bounds) => `Use ${between(bounds)} characters.`,
  emailHint: 'An email address.',
  uriHint: 'A web address.',

  errors: {
    too_short: ({ min }) => `Enter at least ${counted(min, 'character')}.`,
    invalid_email: 'Enter an email address, like name@example.com.',
    invalid_uri: 'Enter a web address, like https://example.com.',
    pattern_mismatch: ({ hint }) => `Enter an answer in the format asked for. ${hint}`.trim(),
  },
};
