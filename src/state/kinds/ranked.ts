import type { Behaviour } from '../behaviour.js';
import { choiceBehaviour, choiceTerms, keepOptions } from './choice.js';
import { englishChoice } from '../../strings/kinds/choice.js';
import type { QuestionByKind } from '../../model/kinds/kind.js';
import { describeRanking, rankedHint, ranksAll } from '../../model/kinds/ranked.js';
import { englishRanked } from '../../strings/kinds/ranked.js';

export const rankedBehaviour = /* @__PURE__ */ ((): Behaviour<QuestionByKind['ranked']> => ({
  ...choiceBehaviour,
  name: 'ranked',
  strings: { ...englishChoice, ...englishRanked },
  describe: describeRanking,
  hint: rankedHint,
  keep(question, value, labels) {
    // Where every option is ranked, those with no place yet follow in the order given.
    const rest = ranksAll(question) ? question.options.map((option) => option.value) : [];
    return keepOptions(question, [keepOptions(question, value, labels), rest].flat());
  },
  terms: (question) => ({ ranked: true, ...choiceTerms(question) }),
}))();
