import { spellHidden } from '../../model/hidden.js';
import type { Wording } from '../../model/problem.js';
import type { QuestionOf } from '../../model/types.js';
import { sentences, wordCounts } from '../wording.js';

export const textHint = (question: QuestionOf<'text'>, { strings }: Wording) =>
  sentences(
    question.format && strings[`${question.format}Hint`],
    wordCounts(question, strings.lengthHint),
    question.patternHint && spellHidden(question.patternHint),
  );
