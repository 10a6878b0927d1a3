import { checkRanking, ranksAll, type RankedQuestion } from '../../model/kinds/ranked.js';
import type { Behaviour } from '../behaviour.js';
import { choiceBehaviour, keepOptions } from './choice.js';

export const rankedBehaviour: Behaviour<RankedQuestion> = {
  ...choiceBehaviour,
  name: 'ranked',
  check: checkRanking,
  keep(question, value) {
    // Where every option is ranked, those with no place yet follow in the order given.
    const rest = ranksAll(question) ? question.options.map((option) => option.value) : [];
    return keepOptions(question, [value, rest].flat());
  },
};
