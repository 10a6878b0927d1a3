import type { Wording } from '../../format/problem.js';
import { sentences, wordCounts } from '../../strings/wording.js';
import type { ChoiceQuestion } from './rules.js';

export const choiceHint = (question: ChoiceQuestion, { strings }: Wording) =>
  sentences(question.type === 'multi_select' && wordCounts(question, strings.choiceHint));
