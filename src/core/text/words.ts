import { normalizeTyped } from '../formats/digits.js';
import { englishText } from '../strings/english-text.js';
import type { Channel } from './channel.js';

// No question mark: "yes?" is not a yes. No plus or hash either: they are part of "C++" and "C#".
const EDGE = /[\s!¡,.:;*_`"'“”„‘’«»「」。、،]/;

/** Text without its letter case, character widths and runs of spaces. */
export const foldText = (text: string) => normalizeTyped(text).toLowerCase().replace(/\s+/g, ' ');

/** The same, without the quotes and stops that people put around an answer. */
export function toWords(text: string): string {
  const folded = foldText(text);
  let start = 0;
  let end = folded.length;
  // A point before a digit is a decimal sign.
  while (
    start < end &&
    EDGE.test(folded[start]!) &&
    !/^[.,]\d/.test(folded.slice(start, start + 2))
  )
    start++;
  while (start < end && EDGE.test(folded[end - 1]!)) end--;
  return folded.slice(start, end);
}

export function isOneOf(text: string, phrases: string[]): boolean {
  const bare = (phrase: string) => toWords(phrase).replace(/[,、،] ?/g, ' ');
  const typed = bare(text);
  return phrases.some((phrase) => bare(phrase) === typed);
}

/** True for a real yes and false for a real no. Anything else is neither. */
export function readYesOrNo(text: string, { strings }: Channel): boolean | undefined {
  if (isOneOf(text, [strings.no, ...strings.text.noWords, ...englishText.noWords])) return false;
  return (
    isOneOf(text, [strings.yes, ...strings.text.yesWords, ...englishText.yesWords]) || undefined
  );
}

/** A pattern for any of `words` standing alone. Scripts that use no spaces match anywhere. */
export function anyWord(words: string[]): string {
  const patterns = words.filter(Boolean).map((word) => {
    const escaped = word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    const isUnspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(word);
    return isUnspaced ? escaped : `(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`;
  });
  return patterns.join('|');
}
