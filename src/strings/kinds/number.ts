import { between } from '../grammar.js';
import type { Bounds, Complete } from '../types.js';

export interface NumberStrings {
  numberRangeHint: (bounds: Bounds<string>) => string;
  integerHint: string;
  /** Names the unit or currency where no bound does. */
  unitHint?: (unit: string) => string;

  errors: {
    invalid_number: (params: { example: string }) => string;
    ambiguous_number: (params: { first: string; second: string }) => string;
    not_integer: string;
    /** `given` is what was typed beside the number. */
    wrong_unit?: (params: { unit: string; given: string }) => string;
    too_small: (params: { min: string }) => string;
    too_large: (params: { max: string }) => string;
  };
}

export const englishNumber: Complete<NumberStrings> = {
  numberRangeHint: (bounds) => `Enter ${between(bounds)}.`,
  integerHint: 'A whole number.',
  unitHint: (unit) => `In ${unit}.`,

  errors: {
    invalid_number: ({ example }) => `Enter a number, like ${example}.`,
    ambiguous_number: ({ first, second }) =>
      `That could mean ${first} or ${second}. Leave out thousands separators, or add a decimal place.`,
    not_integer: 'Enter a whole number.',
    wrong_unit: ({ unit, given }) => `Enter a number in ${unit}, not in “${given}”.`,
    too_small: ({ min }) => `Enter ${min} or more.`,
    too_large: ({ max }) => `Enter ${max} or less.`,
  },
};
