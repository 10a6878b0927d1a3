import { spellHidden } from '../../format/hidden.js';
import type { Wording } from '../../format/problem.js';
import type { QuestionOf } from '../../format/types.js';
import { sentences, wordCounts } from '../../strings/wording.js';

export const textHint = (question: QuestionOf<'text'>, { strings }: Wording) =>
  sentences(
    question.format && strings[`${question.format}Hint`],
    wordCounts(question, strings.lengthHint),
    question.patternHint && spellHidden(question.patternHint),
  );
