import type { ChoiceQuestion } from '../questions/choice.js';
import type { Option } from '../types.js';
import type { Channel, TextProblem, TextReading } from './channel.js';
import { createFinder, isNumbered, MAX_NAMED, type FindOptions } from './find-options.js';
import { readShorthand } from './read-shorthand.js';
import {
  anyConjunction,
  isOneOf,
  isUnspaced,
  readYesOrNo,
  summaryWords,
  toWords,
} from './words.js';

/** How many commas and "and"s a label may hold and still be found inside a typed list. */
const MAX_SEPARATORS = 8;

/** One or two short words. */
const LIST_ITEM = /^[^ ,]{1,20}( [^ ,]{1,20})?$/;

/** The dots of "1, …, 4" stand for options, and would be passed over like a stray stop. */
const GAP = /[,;，、] ?(\.\.|…)/;

export function readChoice(question: ChoiceQuestion, text: string, channel: Channel): TextReading {
  const find = createFinder(question, channel);
  const isMultiple = question.type === 'multi_select';
  const whole = find(text);
  const shorthand = isMultiple && !whole && readShorthand(question, text, find, channel);
  if (shorthand) return shorthand;

  const { matches, rest } = whole ? { matches: [whole], rest: '' } : readList(text, find, channel);
  const unclear = matches.find((options) => options.length !== 1);
  const values = [...new Set(matches.flatMap(([option]) => option?.value ?? []))];

  // A sentence that only starts like a list ("PDF and CSV are both bad") is an answer of its own.
  if (rest && !(isMultiple && !unclear && values.length && isOwnItem(rest, find, channel))) {
    return question.allowOther ? { other: text.trim() } : { problem: { code: 'unknown_option' } };
  }
  if (unclear) return { problem: explainUnclear(question, unclear, channel) };
  if (!values.length) return { problem: { code: 'choice_required' } };
  if (isMultiple) return rest ? { value: values, other: rest } : { value: values };
  return values.length > 1
    ? { problem: { code: 'too_many', params: { max: 1 } } }
    : { value: values[0] };
}

/** Reads options from the start of a list, and hands back the text after the last one. */
function readList(text: string, find: FindOptions, channel: Channel) {
  if (GAP.test(text)) return { matches: [], rest: text };
  const isDigitsOnly = /^[\d ]+$/.test(toWords(text));
  const separator = `([,;&\\n，、；،]|${anyConjunction(channel)}${isDigitsOnly ? '|\\s' : ''})`;
  // Pieces are at the even indexes, and what separated them at the odd ones.
  const parts = text.split(new RegExp(separator, 'iu'));
  const matches: Option[][] = [];

  for (let start = 0; start < parts.length; start += 2) {
    if (!toWords(parts[start]!) && !find(parts[start]!)) continue;
    // The longest run first, so that "Salt, pepper" is one label before it is two.
    let end = Math.min(start + 2 * MAX_SEPARATORS, parts.length - 1);
    let match: Option[] | undefined;
    while (end >= start && !(match = find(parts.slice(start, end + 1).join('')))) end -= 2;
    if (!match) return { matches, rest: parts.slice(start).join('').trim() };
    matches.push(match);
    start = end;
  }
  return { matches, rest: '' };
}

/** Whether the end of a list is one more item ("olives"), not a remark ("CSV maybe", "no wait"). */
function isOwnItem(text: string, find: FindOptions, channel: Channel): boolean {
  const words = toWords(text);
  const { all, none } = summaryWords(channel);
  const isRemark = (word: string) =>
    find(word)?.length ||
    readYesOrNo(word, channel) !== undefined ||
    isOneOf(word, [...all, ...none]);
  const pieces = [words, ...words.split(' '), ...words.split(/[^\p{L}\p{N}]/u)];
  // With no spaces to count words by, a whole clause ("3以外": all but 3) would pass for one.
  return LIST_ITEM.test(words) && !isUnspaced(words) && !pieces.some(isRemark);
}

function explainUnclear(question: ChoiceQuestion, found: Option[], channel: Channel): TextProblem {
  const { options } = question;
  if (!found.length) return { code: 'unknown_number', params: { max: options.length } };
  const numbered = isNumbered(question);
  const names = found
    .slice(0, MAX_NAMED)
    .map((option) => `“${numbered ? `${options.indexOf(option) + 1}. ` : ''}${option.label}”`);
  const list = new Intl.ListFormat(channel.locale ?? 'en', { type: 'disjunction' });
  return { code: 'ambiguous_option', params: { matches: list.format(names) } };
}
