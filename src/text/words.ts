import { normalizeTyped } from '../model/locale.js';
import { englishText, type TextStrings } from '../strings/text-channel.js';
import type { Channel } from './channel.js';

// No question mark: "yes?" is not a yes. No plus or hash either: they are part of "C++" and "C#".
const EDGE = /[\s!¡,.:;*_`"'“”„‘’«»「」。、،]/;

const tidy = (text: string) => normalizeTyped(text).replace(/\s+/g, ' ').replace(/’/g, "'");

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
  // Programmers write "!yes" for its opposite.
  while (start < end && text[start] !== '!' && EDGE.test(text[start]!)) start++;
  while (start < end && EDGE.test(text[end - 1]!)) end--;
  // A lone point before a digit is a decimal sign.
  const isDecimal = /(^|[^.,])[.,]\d$/.test(text.slice(Math.max(start - 2, 0), start + 1));
  return text.slice(isDecimal ? start - 1 : start, end);
}

export const toWords = (text: string) => foldCase(stripEdges(text));

type WordList = Extract<keyof TextStrings, `${string}Words`>;

/** A list of words in the channel's language, and in English. */
export const wordsFor = (list: WordList, { strings }: Channel) =>
  [...new Set([...strings.text[list], ...englishText[list]])].filter(Boolean);

const bare = (phrase: string) =>
  toWords(phrase)
    .replace(/[,、،!.。] ?/g, ' ')
    // Arabic is typed with and without its vowel marks and the hamza.
    .replace(/[\u064b-\u0650\u0652]/g, '')
    .replace(/[أإ]/g, 'ا');

/** The Arabic doubling mark may be left out, but not added: it turns "yes" into "postpone". */
const SHADDA = /\u0651/g;

export function isOneOf(text: string, phrases: string[]): boolean {
  const typed = bare(text);
  const isTyped = (phrase: string) => typed === phrase || typed === phrase.replace(SHADDA, '');
  return !!typed && !typed.startsWith(' ') && phrases.map(bare).some(isTyped);
}

/** Dots that trail off: the person hesitates, or has more to say. */
export const trailsOff = (text: string) => /[.。・]{2}|\. \./.test(tidy(text));

export const BULLET = /^\s*(?:[-–—*+]\s+|[•◦]\s*)(?=\S)/;

/** Slack's names for these have lost their last colon with the stops. */
const FRIENDLY_SIGN = /[👍🙏🙂😊]\p{EMod}?|:-?\)|:(?:\+1|thumbsup|pray)(?:::skin-tone-\d)?/u;

/** Longer text is no answer with a "please" on it, and need not be searched. */
const MAX_COURTEOUS_LENGTH = 500;

/** The answer itself, less its stops and any "hello", "please" or "thanks" before or after it. */
export function withoutCourtesy(text: string, channel: Channel): string {
  let rest = stripEdges(text);
  if (rest.length > MAX_COURTEOUS_LENGTH) return rest;
  const words = anyWord(wordsFor('courtesyWords', channel));
  const greeting = `(?:${anyWord(wordsFor('greetingWords', channel))})(?=[,!，、،].)`;
  const atEdge = new RegExp(
    `^(?:${words}|${greeting})!*|(?:${words}|${FRIENDLY_SIGN.source})$`,
    'giu',
  );
  for (let before = ''; before !== rest;) {
    before = rest;
    rest = stripEdges(rest.replace(atEdge, ''));
  }
  return rest;
}

/** Whether the text has letters of a script that puts no spaces between words. */
export const isUnspaced = (text: string) =>
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(text);

export const escapePattern = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A pattern for any of `words` standing alone. Scripts that use no spaces match anywhere. */
export function anyWord(words: string[]): string {
  const longestFirst = words.filter(Boolean).sort((a, b) => b.length - a.length);
  const patterns = longestFirst.map((word) => {
    const escaped = escapePattern(word).replace(/['’]/g, "['’]");
    // The Arabic "and" is joined to what follows. Before a letter of its own script it may start a word.
    if (word === 'و') return '(?<![\\p{L}\\p{N}])و(?![\\u0620-\\u064a])';
    return isUnspaced(word) ? escaped : `(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`;
  });
  return patterns.join('|');
}

/** A pattern for "and", in the channel's language or in English. */
export const anyConjunction = (channel: Channel) => anyWord(wordsFor('andWords', channel));
