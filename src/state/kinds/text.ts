import { isBlank, isString } from '../../model/json.js';
import { checkText, hasPattern, loadPatterns, readText } from '../../model/kinds/text/index.js';
import { lazyModule } from '../../model/lazy.js';
import type { Question, QuestionOf } from '../../model/types.js';
import { withValue } from '../answer.js';
import type { Behaviour } from '../behaviour.js';

/** After this long without the engine, the card sends and the server decides. */
const PATIENCE_MS = 1500;

const engine = /* @__PURE__ */ lazyModule(loadPatterns);

export function preparePattern(question: Question) {
  if (!hasPattern(question) || engine.loaded) return undefined;
  return Promise.race([engine.load(), new Promise((end) => setTimeout(end, PATIENCE_MS))]);
}

export const getMatcher = () => engine.loaded?.matches;

export const textBehaviour: Behaviour<QuestionOf<'text'>> = {
  name: 'text',
  check: checkText,
  prepare: preparePattern,
  getMatcher,
  keep: (_, value) => (isString(value) ? value : undefined),
  typing: {
    // The text is the value, so a draft need not keep both.
    show: (_, { value }) => ({ text: value as string | undefined }),
    write: (subject, answer, _, text) => withValue(subject, answer, text),
    read: ({ question }, { value }) => (isBlank(value) ? {} : readText(question, value as string)),
    keyboard({ format, placeholder }) {
      const mode = format === 'uri' ? 'url' : format;
      return { placeholder, inputMode: mode, autoComplete: mode };
    },
  },
};
