import type { Behaviour } from '../../draft/behaviour.js';
import { choiceBehaviour, choiceTerms, keepOptions } from '../choice/behaviour.js';
import { englishChoice } from '../choice/strings.js';
import type { QuestionByKind } from '../kind.js';
import { describeRanking, rankedHint, ranksAll } from './rules.js';
import { englishRanked } from './strings.js';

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
