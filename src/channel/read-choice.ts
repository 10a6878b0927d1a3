import type { ChoiceQuestion } from '../kinds/choice/rules.js';
import type { Option } from '../format/types.js';
import type { Channel, TextProblem, TextReading } from './channel.js';
import { createFinder, isNumbered, MAX_NAMED, type FindOptions } from './find-options.js';
import { readShorthand } from './read-shorthand.js';
import { anyConjunction, isCourtesy, toWords } from './words.js';

/** How many commas and "and"s a label may hold and still be found inside a typed list. */
const MAX_SEPARATORS = 8;

/** The dots of "1, …, 4" stand for options, and would be passed over like a stray stop. */
const GAP = /[,;，、] ?(\.\.|…)/;

export function readChoice(question: ChoiceQuestion, text: string, channel: Channel): TextReading {
  const find = createFinder(question, channel);
  const isMultiple = question.type === 'multi_select';
  const whole = find(text);
  const shorthand = isMultiple && !whole && readShorthand(question, text, find, channel);
  if (shorthand) return shorthand;

  const matches = whole ? [whole] : readList(text, find, channel);
  if (!matches) {
    return question.allowOther ? { other: text.trim() } : { problem: { code: 'unknown_option' } };
  }
  const unclear = matches.find((options) => options.length !== 1);
  if (unclear) return { problem: explainUnclear(question, unclear, channel) };

  const values = [...new Set(matches.flat().map(({ value }) => value))];
  if (!values.length) return { problem: { code: 'choice_required' } };
  if (isMultiple) return { value: values };
  return values.length > 1
    ? { problem: { code: 'too_many', params: { max: 1 } } }
    : { value: values[0] };
}

/**
 * What each item of a list names. Nothing if the list holds other text, since one more item
 * ("1, 2, olives") can't be told from words that take the list back ("1, 2, never mind").
 */
function readList(text: string, find: FindOptions, channel: Channel): Option[][] | undefined {
  if (GAP.test(text)) return undefined;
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
    if (!match) {
      return matches.length && isCourtesy(parts.slice(start).join('')) ? matches : undefined;
    }
    matches.push(match);
    start = end;
  }
  return matches;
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
