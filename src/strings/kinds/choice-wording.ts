import type { Wording } from '../../model/problem.js';
import { sentences, wordCounts } from '../wording.js';
import type { ChoiceQuestion } from '../../model/kinds/choice.js';

export const choiceHint = (question: ChoiceQuestion, { strings }: Wording) =>
  sentences(question.type === 'multi_select' && wordCounts(question, strings.choiceHint));
