import { between } from '../../strings/grammar.js';
import type { Bounds, Complete } from '../../strings/types.js';

export interface NumberStrings {
  numberRangeHint: (bounds: Bounds<string>) => string;
  integerHint: string;

  errors: {
    invalid_number: (params: { example: string }) => string;
    ambiguous_number: (params: { first: string; second: string }) => string;
    not_integer: string;
    too_small: (params: { min: string }) => string;
    too_large: (params: { max: string }) => string;
  };
}

export const englishNumber: Complete<NumberStrings> = {
  numberRangeHint: (bounds) => `Enter ${between(bounds)}.`,
  integerHint: 'A whole number.',

  errors: {
    invalid_number: ({ example }) => `Enter a number, like ${example}.`,
    ambiguous_number: ({ first, second }) =>
      `That could mean ${first} or ${second}. Leave out thousands separators, or add a decimal place.`,
    not_integer: 'Enter a whole number.',
    too_small: ({ min }) => `Enter ${min} or more.`,
    too_large: ({ max }) => `Enter ${max} or less.`,
  },
};
