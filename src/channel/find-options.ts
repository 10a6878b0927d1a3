import type { ChoiceQuestion } from '../kinds/choice/rules.js';
import type { Option } from '../format/types.js';
import type { Channel } from './channel.js';
import { foldText, readYesOrNo, toWords } from './words.js';

/** Past this many options, a "No" among them is a name and not an answer to the question. */
const MAX_YES_NO_OPTIONS = 8;

/** How many options a message about an ambiguous answer names. */
export const MAX_NAMED = 5;

const POSITION = /^(?:option |number |#|\()?(\d+)(?:[.):]? (.+)|\))?$/;
/** The number that a label starts or ends with: "2 nights", "Python 2", "$2". */
const EDGE_NUMBER = /^\d+|(?<=[ #\p{Sc}])\d+$/u;

/**
 * The options that a text names: one, several if it is ambiguous, or none if it is a number that
 * no option has. Nothing if it is other text.
 */
export type FindOptions = (text: string) => Option[] | undefined;

/** Options that are themselves numbers are not numbered: "2" could then mean two things. */
export function isNumbered({ options }: ChoiceQuestion): boolean {
  return !options.some(({ label }) => /^\d+$/.test(toWords(label)));
}

export function createFinder(question: ChoiceQuestion, channel: Channel): FindOptions {
  const { options } = question;
  const numbered = isNumbered(question);
  const words = new Map(options.map((option) => [option, toWords(option.label)]));
  const byLabel = indexBy(options, ({ label }) => label.trim());
  const byFoldedLabel = indexBy(options, ({ label }) => foldText(label));
  const byWords = indexBy(options, (option) => words.get(option));
  const byEdgeNumber = indexBy(options, (option) => EDGE_NUMBER.exec(words.get(option)!)?.[0]);
  // People can't see values, so a value of "1" must not pass for the label or the number 1.
  const byValue = indexBy(options, ({ value }) => toWords(value).replace(/^\d+$/, ''));
  // "y" answers a short list that has a "Yes" in it.
  const byConsent = indexBy(options.length > MAX_YES_NO_OPTIONS ? [] : options, ({ label }) =>
    readYesOrNo(label, channel),
  );

  const findByPosition: FindOptions = (typed) => {
    const [, digits, name] = POSITION.exec(typed) ?? [];
    if (!numbered || !digits) return undefined;
    const option = options[Number(digits) - 1];
    if (name) return option && words.get(option) === toWords(name) ? [option] : undefined;
    // Beside "2 nights" and "3 nights", a bare "2" may name either.
    const rivals = byEdgeNumber.get(typed)?.slice(0, MAX_NAMED) ?? [];
    return option ? [...new Set([option, ...rivals])] : [];
  };

  const find: FindOptions = (text) => {
    const typed = toWords(text);
    return (
      byLabel.get(text) ??
      byFoldedLabel.get(foldText(text)) ??
      byWords.get(typed) ??
      findByPosition(typed) ??
      byValue.get(typed) ??
      (byConsent.size ? byConsent.get(readYesOrNo(text, channel)) : undefined)
    );
  };

  // A long list may name the same thing ten thousand times.
  const found = new Map<string, Option[] | undefined>();
  return (typed) => {
    const text = typed.trim();
    if (!found.has(text)) found.set(text, find(text));
    return found.get(text);
  };
}

function indexBy<Key>(options: Option[], toKey: (option: Option) => Key) {
  const index = new Map<Key, Option[]>();
  for (const option of options) {
    const key = toKey(option);
    if (key === undefined || key === '') continue;
    if (!index.get(key)?.push(option)) index.set(key, [option]);
  }
  return index;
}
