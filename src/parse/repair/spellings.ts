import type { QuestionType } from '../../model/types.js';
import { lookUp } from './values.js';

/** A ranking is spelled as a multiple choice that is `ranked`, and an approval is never repaired. */
export type SpelledType = Exclude<QuestionType, 'ranking' | 'approval'>;

/** What else models call each type, in lower case and with no separators. */
const SPELLINGS: Record<SpelledType, string> = {
  single_select: 'select single singlechoice choice multiplechoice radio dropdown enum chips',
  multi_select:
    'multi multiple many multichoice multipleselect checkbox checkboxes array rank ranked ranking',
  text: 'open openended freetext freeform string input textarea email url uri',
  number: 'numeric integer int float decimal',
  date: '',
  date_range: '',
  date_time: 'datetimelocal',
  yes_no: 'boolean bool yesorno',
  confirmation: 'confirm approval',
};

export const TYPES = Object.keys(SPELLINGS);

export const toType = (word: unknown) => lookUp(SPELLINGS, word);
