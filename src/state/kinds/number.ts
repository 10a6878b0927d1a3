import type { Behaviour } from '../behaviour.js';
import { spelledTyping } from '../spelled-typing.js';
import type { QuestionOf } from '../../model/types.js';
import { checkNumber, describeNumber, readNumber } from '../../model/kinds/number/rules.js';
import { englishNumber } from '../../strings/kinds/number.js';
import { formatBare } from '../../model/kinds/number/units.js';
import { numberHint, wordNumberProblem } from '../../strings/kinds/number-wording.js';

export const numberBehaviour: Behaviour<QuestionOf<'number'>> = {
  name: 'number',
  strings: englishNumber,
  check: checkNumber,
  describe: describeNumber,
  hint: numberHint,
  wordProblem: wordNumberProblem,
  keep: (_, value) => (Number.isFinite(value) ? (value as number) : undefined),
  terms: ({ unit, currency }) => ({ unit, currency }),
  typing: /* @__PURE__ */ spelledTyping({
    spell: (question, value, locale) => ({ text: formatBare(value as number, question, locale) }),
    read: (question, { text = '' }, locale) => readNumber(question, text, locale),
    keyboard: ({ min = -1, integer }) => ({
      autoComplete: 'off',
      // An iPhone's number pads have no minus sign.
      inputMode: min < 0 ? undefined : integer ? 'numeric' : 'decimal',
    }),
  }),
};
