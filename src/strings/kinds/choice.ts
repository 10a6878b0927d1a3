import { between, counted } from '../grammar.js';
import type { Bounds, Complete } from '../types.js';

export interface ChoiceStrings {
  other: string;
  choose: string;
  recommended: string;
  choiceHint: (bounds: Bounds<number>) => string;
  /** Marks an option that can't be chosen. */
  unavailable?: string;
  preview?: (option: string) => string;

  errors: {
    unknown_option: string;
    too_few: (params: { min: number }) => string;
    too_many: (params: { max: number }) => string;
  };
}

export const englishChoice: Complete<ChoiceStrings> = {
  other: 'Other',
  choose: 'Choose…',
  recommended: 'Recommended',
  choiceHint: (bounds) => `Choose ${between(bounds)}.`,
  unavailable: 'Unavailable',
  preview: (option) => `Preview: ${option}`,

  errors: {
    unknown_option: 'Choose from the options listed.',
    too_few: ({ min }) => `Choose at least ${counted(min, 'option')}.`,
    too_many: ({ max }) => `Choose no more than ${counted(max, 'option')}.`,
  },
};

/** The words of a long list. */
export interface ListStrings {
  filter: string;
  filterCount: (counts: { matches: number; total: number; selected: number }) => string;
  previousOptions: string;
  moreOptions: string;
}

export const englishList: Complete<ListStrings> = {
  filter: 'Filter options',
  filterCount: ({ matches, total, selected }) =>
    `${matches.toLocaleString('en')} of ${counted(total, 'option')} · ${selected} selected`,
  previousOptions: 'Previous options',
  moreOptions: 'More options',
};
