import type { ChoiceQuestion } from '../questions/choice.js';
import { englishText } from '../strings/english-text.js';
import type { Option } from '../types.js';
import type { Channel, TextProblem, TextReading } from './channel.js';
import { anyWord, foldText, isOneOf, readYesOrNo, toWords } from './words.js';

/** How many commas and "and"s a label may hold and still be found inside a typed list. */
const MAX_PIECES = 8;

type Match = { option?: Option; problem?: TextProblem };
type Lookup = (text: string) => Match | undefined;

/** Options that are themselves numbers are not numbered: "2" could then mean two things. */
export function isNumbered({ options }: ChoiceQuestion): boolean {
  return !options.some(({ label }) => /^\d+$/.test(toWords(label)));
}

export function readChoice(question: ChoiceQuestion, text: string, channel: Channel): TextReading {
  const lookUp = createLookup(question, channel);
  const isMultiple = question.type === 'multi_select';
  const whole = lookUp(text);
  if (isMultiple && !whole && isOneOf(text, [channel.strings.none, 'none'])) return { value: [] };

  const { matches, rest } = whole
    ? { matches: [whole], rest: '' }
    : readList(text, lookUp, channel);
  const problem = matches.find((match) => match.problem)?.problem;
  const values = [...new Set(matches.flatMap(({ option }) => option?.value ?? []))];

  // A sentence that only starts like an option ("PDF, but not today") is an answer of its own.
  if (rest && (!isMultiple || problem || !values.length)) {
    return question.allowOther ? { other: text.trim() } : { problem: { code: 'unknown_option' } };
  }
  if (problem) return { problem };
  if (isMultiple) return rest ? { value: values, other: rest } : { value: values };
  return values.length > 1
    ? { problem: { code: 'too_many', params: { max: 1 } } }
    : { value: values[0] };
}

/** Reads options from the start of a list, and hands back the text after the last one. */
function readList(text: string, lookUp: Lookup, { strings }: Channel) {
  const isDigitsOnly = /^[\d ]+$/.test(toWords(text));
  const conjunctions = anyWord([...strings.text.andWords, ...englishText.andWords]);
  const separator = `([,;&\\n，、；،]|${conjunctions}${isDigitsOnly ? '|\\s' : ''})`;
  // Pieces are at the even indexes, and what separated them at the odd ones.
  const parts = text.split(new RegExp(separator, 'iu'));
  const matches: Match[] = [];

  for (let start = 0; start < parts.length; start += 2) {
    if (!toWords(parts[start]!)) continue;
    // The longest run first, so that "Salt, pepper" is one label before it is two.
    let end = Math.min(start + 2 * MAX_PIECES, parts.length - 1);
    let match: Match | undefined;
    while (end >= start && !(match = lookUp(parts.slice(start, end + 1).join('')))) end -= 2;
    if (!match) return { matches, rest: parts.slice(start).join('').trim() };
    matches.push(match);
    start = end;
  }
  return { matches, rest: '' };
}

function createLookup(question: ChoiceQuestion, channel: Channel): Lookup {
  const { options } = question;
  const numbered = isNumbered(question);
  const byLabel = indexBy(options, ({ label }) => foldText(label));
  const byWords = indexBy(options, ({ label }) => toWords(label));
  // People can't see values, so a value of "1" must not outrank the first option.
  const byValue = indexBy(options, ({ value }) => toWords(value).replace(/^\d+$/, ''));
  const byLeadingNumber = indexBy(options, ({ label }) => /^\d+/.exec(toWords(label))?.[0] ?? '');

  const toMatch = (found: Option[]): Match => {
    if (found.length === 1) return { option: found[0] };
    const names = found.slice(0, 5).map((option) => {
      return numbered ? `“${options.indexOf(option) + 1}. ${option.label}”` : `“${option.label}”`;
    });
    const matches = new Intl.ListFormat(channel.locale ?? 'en', { type: 'disjunction' }).format(
      names,
    );
    return { problem: { code: 'ambiguous_option', params: { matches } } };
  };

  const lookUpNumber: Lookup = (words) => {
    const [, digits, name] =
      /^(?:option |number |#|\()?(\d+)(?:[.):]? (.+)|\))?$/.exec(words) ?? [];
    if (!digits) return undefined;
    const option = options[Number(digits) - 1];
    if (name) return option && toWords(option.label) === toWords(name) ? { option } : undefined;
    if (!option) return { problem: { code: 'unknown_number', params: { max: options.length } } };
    // Beside "2 nights" and "3 nights", a bare "2" may name either.
    const rivals = words === digits ? (byLeadingNumber.get(digits) ?? []) : [];
    return toMatch([...new Set([option, ...rivals])]);
  };

  return (text) => {
    const words = toWords(text);
    const found = byLabel.get(foldText(text)) ?? byWords.get(words) ?? byValue.get(words);
    if (found) return toMatch(found);
    const byNumber = numbered ? lookUpNumber(words) : undefined;
    if (byNumber || options.length > MAX_PIECES) return byNumber;
    // "y" answers a short list that has a "Yes" in it.
    const consent = readYesOrNo(text, channel);
    const alike = options.filter(
      ({ label }) => consent !== undefined && readYesOrNo(label, channel) === consent,
    );
    return alike.length ? toMatch(alike) : undefined;
  };
}

function indexBy(options: Option[], toKey: (option: Option) => string) {
  const index = new Map<string, Option[]>();
  for (const option of options) {
    const key = toKey(option);
    if (key && !index.get(key)?.push(option)) index.set(key, [option]);
  }
  return index;
}
