import { isString } from '../../model/json.js';
import { checkList, readItems, type ListQuestion } from '../../model/kinds/list.js';
import { withValue } from '../answer.js';
import type { Behaviour } from '../behaviour.js';
import { getMatcher, preparePattern } from './text.js';

export const listBehaviour: Behaviour<ListQuestion> = {
  name: 'list',
  check: checkList,
  prepare: preparePattern,
  getMatcher,
  // The rows as they are typed, empty ones too.
  keep: (_, value) => (Array.isArray(value) && value.every(isString) ? value : undefined),
  // In a host's own markup, one text area holds an item on each line.
  typing: {
    show: (_, { value }) => ({ text: (value as string[] | undefined)?.join('\n') }),
    write: (subject, answer, _, text) => withValue(subject, answer, text.split('\n')),
    read: ({ question }, { value = [] }) => ({ value: readItems(question, value as string[]) }),
    keyboard: ({ placeholder }) => ({ placeholder }),
  },
};
