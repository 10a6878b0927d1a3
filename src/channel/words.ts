import { normalizeTyped } from '../format/digits.js';
import { englishText } from './english.js';
import type { Channel } from './channel.js';

// No question mark: "yes?" is not a yes. No plus or hash either: they are part of "C++" and "C#".
const EDGE = /[\s!¡,.:;*_`"'“”„‘’«»「」。、،]/;

const tidy = (text: string) => normalizeTyped(text).replace(/\s+/g, ' ');

// By way of capitals, so that ß meets SS and the Turkish ı meets I. A lowered İ keeps its dot.
const foldCase = (text: string) =>
  text
    .toUpperCase()
    .toLowerCase()
    .replace(/i\u0307/g, 'i');

/** Text without its letter case, character widths and runs of spaces. */
export const foldText = (text: string) => foldCase(tidy(text));

/** Text without the quotes and stops that people put around an answer. */
export function stripEdges(typed: string): string {
  const text = tidy(typed);
  let start = 0;
  let end = text.length;
  while (start < end && EDGE.test(text[start]!)) start++;
  while (start < end && EDGE.test(text[end - 1]!)) end--;
  // A lone point before a digit is a decimal sign.
  const isDecimal = /(^|[^.,])[.,]\d$/.test(text.slice(Math.max(start - 2, 0), start + 1));
  return text.slice(isDecimal ? start - 1 : start, end);
}

export const toWords = (text: string) => foldCase(stripEdges(text));

export function isOneOf(text: string, phrases: string[]): boolean {
  const bare = (phrase: string) => toWords(phrase).replace(/[,、،] ?/g, ' ');
  const typed = bare(text);
  return !!typed && phrases.some((phrase) => bare(phrase) === typed);
}

const COURTESY_WORDS = ['please', 'thanks', 'thank you'];

// "Please confirm" keeps its "please": it may hand the question back.
const COURTESY = new RegExp(
  `[ ,]*(${COURTESY_WORDS.join('|')})$|^please(?! confirm| approve)[ ,]*| ?👍$`,
  'giu',
);

export const isCourtesy = (text: string) => isOneOf(text, COURTESY_WORDS);

/** No plain yes or no is longer, and reading one tries every way to split it. */
const MAX_CONSENT_LENGTH = 60;

/** True for a real yes and false for a real no, or two in a row: "yes, go ahead". All else is neither. */
export function readYesOrNo(
  text: string,
  { strings }: Channel,
  more = { yes: [] as string[], no: [] as string[] },
): boolean | undefined {
  const typed = stripEdges(text);
  if (typed.length > MAX_CONSENT_LENGTH) return undefined;
  const words = typed.replace(COURTESY, '').split(' ');
  const says = (phrases: string[]) =>
    isOneOf(typed, phrases) ||
    words.some((_, index) => {
      const rest = words.slice(index + 1).join(' ');
      return (
        isOneOf(words.slice(0, index + 1).join(' '), phrases) && (!rest || isOneOf(rest, phrases))
      );
    });

  if (says([strings.no, ...strings.text.noWords, ...englishText.noWords, ...more.no])) return false;
  return (
    says([strings.yes, ...strings.text.yesWords, ...englishText.yesWords, ...more.yes]) || undefined
  );
}

/** Whether the text has letters of a script that puts no spaces between words. */
const isUnspaced = (text: string) =>
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(text);

/** A pattern for any of `words` standing alone. Scripts that use no spaces match anywhere. */
export function anyWord(words: string[]): string {
  const patterns = words.filter(Boolean).map((word) => {
    const escaped = word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    // The Arabic "and" is joined to what follows. Before a letter of its own script it may start a word.
    if (word === 'و') return '(?<![\\p{L}\\p{N}])و(?![\\u0620-\\u064a])';
    return isUnspaced(word) ? escaped : `(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`;
  });
  return patterns.join('|');
}

/** A pattern for "and", in the channel's language or in English. */
export const anyConjunction = ({ strings }: Channel) =>
  anyWord([...strings.text.andWords, ...englishText.andWords]);
