import { counted } from './grammar.js';
import type { Complete } from './types.js';

/** The words of `createSearchWidget`. */
export interface SearchStrings {
  search?: {
    prompt?: string;
    loading?: string;
    found?: (count: number) => string;
    /** More were found than are shown. */
    foundMany?: (shown: number) => string;
    empty?: string;
    failed?: string;
  };
}

export const englishSearch: Complete<SearchStrings> = {
  search: {
    prompt: 'Type to search',
    loading: 'Searching…',
    found: (count) => counted(count, 'result'),
    foundMany: (shown) => `The first ${shown} results. Type more to narrow them.`,
    empty: 'Nothing found',
    failed: 'The search failed.',
  },
};
