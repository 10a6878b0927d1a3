import { checkNumber, readNumber } from '../../model/kinds/number/index.js';
import { formatBare } from '../../model/kinds/number/units.js';
import type { QuestionOf } from '../../model/types.js';
import { wordNumberProblem } from '../../strings/kinds/number.js';
import type { Behaviour } from '../behaviour.js';
import { spelledTyping } from '../spelled-typing.js';

export const numberBehaviour: Behaviour<QuestionOf<'number'>> = {
  name: 'number',
  check: checkNumber,
  wordProblem: wordNumberProblem,
  keep: (_, value) => (Number.isFinite(value) ? (value as number) : undefined),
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
