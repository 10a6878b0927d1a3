import { normalizeTyped } from '../format/digits.js';
import { isBlank } from '../format/json.js';
import { MAX_QUESTIONS } from '../format/limits.js';
import { BULLET } from './words.js';

/** "2. ", "2) ", "Q2: ", "**2.** " or "2 - ", but not the start of "2.5", "2:30" or "2 - 4". */
const NUMBER =
  /^\s*\**(?:q(?:uestion)? ?|[#(（])?(\p{Nd}{1,2})\**(?:[.):）：．]\**(?:\s+|(?=[^\p{Nd}\s.-]))|\s[-–]\s+(?=[^\p{Nd}\s])|、(?=[^\p{Nd}\s]))(?=\S)/iu;

export type Line = {
  text: string;
  /** The question that the line's number would stand for, from 0, and the text after that number. */
  numbered?: { index: number; text: string };
};

/** The lines of a message that answers `count` questions. */
export function splitLines(message: string, count: number): Line[] {
  // One line more than any request has questions is enough to refuse the message.
  const lines = message
    .split(/[\r\n\u2028]/)
    .filter((line) => !isBlank(line))
    .slice(0, MAX_QUESTIONS + 1);
  const isList = lines.length > 1 && lines.every((line) => BULLET.test(line));

  return lines.map((line) => {
    const text = isList ? line.replace(BULLET, '') : line;
    const [marker = '', digits = ''] = NUMBER.exec(text) ?? [];
    const index = Number(normalizeTyped(digits)) - 1;
    const isOfQuestion = index >= 0 && index < count;
    return isOfQuestion ? { text, numbered: { index, text: text.slice(marker.length) } } : { text };
  });
}
