import { itemOf, type ListQuestion } from '../../model/kinds/list.js';
import type { Bounds, KindWording, Wording } from '../types.js';
import { between, counted, mergeStrings, sentences, wordCounts } from '../wording.js';
import { englishTextField, textHint } from './text.js';

export interface ItemStrings {
  list: {
    hint: (bounds: Bounds<number>) => string;
    /** Follows the question, in the name of an item's field. */
    item: (place: number) => string;
    add: string;
    remove: (place: number) => string;
  };

  errors: {
    too_few_items: (params: { min: number }) => string;
    too_many_items: (params: { max: number }) => string;
  };
}

export const englishItems: ItemStrings = {
  list: {
    hint: (bounds) => `Enter ${between(bounds)}.`,
    item: (place) => `Item ${place}`,
    add: 'Add',
    remove: (place) => `Remove item ${place}`,
  },

  errors: {
    too_few_items: ({ min }) => `Enter at least ${counted(min, 'item')}.`,
    too_many_items: ({ max }) => `Enter no more than ${counted(max, 'item')}.`,
  },
};

export const listHint = (question: ListQuestion, wording: Wording) =>
  sentences(wordCounts(question, wording.strings.list.hint), textHint(itemOf(question), wording));

export const listWording: KindWording<ListQuestion> = {
  strings: /* @__PURE__ */ mergeStrings(englishTextField, englishItems),
  describe: (_, { value }) => [...(value as string[])],
  hint: listHint,
};
