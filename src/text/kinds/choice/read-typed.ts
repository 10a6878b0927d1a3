import type { ChoiceQuestion, Option } from '../../../model/kinds/choice.js';
import {
  listAlternatives,
  type Channel,
  type TextProblem,
  type TextReading,
} from '../../channel.js';
import { anyConjunction, toWords, trailsOff, withoutCourtesy } from '../../words.js';
import {
  createFinder,
  inListOrder,
  isNumbered,
  MAX_NAMED,
  withPlainDigits,
  type FindOptions,
} from './find-options.js';
import { readShorthand } from './read-shorthand.js';

/** How many commas and "and"s a label may hold and still be found inside a typed list. */
const MAX_SEPARATORS = 8;

export function readTypedChoice(
  question: ChoiceQuestion,
  text: string,
  channel: Channel,
): TextReading {
  const options = inListOrder(question.options);
  const find = createFinder(options, channel, question.unavailable);
  const isMultiple = question.type === 'multi_select';
  const shorthand = isMultiple && !find(text) && readShorthand(options, text, find, channel);
  if (shorthand) return shorthand;

  const reading = toReading(question, text, findAll(text, find, channel), channel);
  if (!reading.value) return reading;
  const values = [...new Set(reading.value)];
  if (isMultiple) return { value: values };
  return values.length > 1
    ? { problem: { code: 'too_many', params: { max: 1 } } }
    : { value: values[0] };
}

/** The values of the options that were found, in the order typed, or why they are no answer. */
export function toReading(
  question: ChoiceQuestion,
  text: string,
  matches: Option[][] | undefined,
  channel: Channel,
): TextReading & { value?: string[] } {
  if (!toWords(text) && !matches?.length) return { problem: { code: 'choice_required' } };
  if (!matches?.length) {
    return question.allowOther ? { other: text.trim() } : { problem: { code: 'unknown_option' } };
  }
  const unavailable = new Set(question.unavailable);
  const value: string[] = [];
  for (const found of matches) {
    const [option, rival] = found;
    if (option && found.every((each) => unavailable.has(each))) {
      return { problem: { code: 'unavailable_option', params: { label: option.label } } };
    }
    if (!option || rival) {
      return { problem: explainUnclear(inListOrder(question.options), found, channel) };
    }
    value.push(option.value);
  }
  return { value };
}

/** What the text names, as one option or as a list, with or without a "please". */
export function findAll(text: string, find: FindOptions, channel: Channel): Option[][] | undefined {
  const whole = find(text);
  if (whole) return [whole];
  // The dots of "1, …, 4" stand for options, and those of "1, 2…" for second thoughts.
  if (trailsOff(text) || hasMinus(text, find)) return undefined;
  const plain = withoutCourtesy(withPlainDigits(text).replace(/\n/g, ';'), channel);
  return findInList(text, find, channel) ?? findInList(plain, find, channel);
}

/** A dash is a bullet if every option has one. Otherwise it may say "not this one". */
function hasMinus(text: string, find: FindOptions): boolean {
  const lines = text.split('\n');
  const isDashed = (line: string) => /^\s*[-–—]\s/.test(line);
  const namesOption = (line: string) => find(line) ?? find(line.split(/[,;]/, 1)[0]!);
  return lines.some(isDashed) && lines.some((line) => !isDashed(line) && namesOption(line));
}

/**
 * What each item of a list names. Nothing if the list holds other text, since one more item
 * ("1, 2, olives") can't be told from words that take the list back ("1, 2, never mind").
 */
function findInList(text: string, find: FindOptions, channel: Channel): Option[][] | undefined {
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
    if (!match) return undefined;
    matches.push(match);
    start = end;
  }
  return matches;
}

export function explainUnclear(options: Option[], found: Option[], channel: Channel): TextProblem {
  if (!found.length) return { code: 'unknown_number', params: { max: options.length } };
  const numbered = isNumbered(options);
  const names = found.slice(0, MAX_NAMED).map((option) => {
    const position = numbered ? options.indexOf(option) + 1 : 0;
    return `“${position ? `${position}. ` : ''}${option.label}”`;
  });
  return { code: 'ambiguous_option', params: { matches: listAlternatives(names, channel) } };
}
