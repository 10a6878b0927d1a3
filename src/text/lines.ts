import { isBlank } from '../model/json.js';
import { MAX_QUESTIONS } from '../model/limits.js';
import { normalizeTyped } from '../model/locale.js';
import type { Channel } from './channel.js';
import { withoutFraming } from './framing.js';
import { BULLET, escapePattern } from './words.js';

/** "2. ", "2) ", "Q2: ", "**2.** " or "2 - ", but not the start of "2.5", "2:30" or "2 - 4". */
const NUMBER =
  /^\s*\**(?:(?:q(?:uestion)?|a(?:nswer)?) ?|[#(（[])?(\p{Nd}{1,2})\**(?:[.):）：．\]]\**(?:\s+|(?=[^\p{Nd}\s.-]))|\s[-–]\s+(?=[^\p{Nd}\s])|、(?=[^\p{Nd}\s]))(?=\S)/iu;

/** "2 ", "Q2 ", "2-", "2️⃣", "②" or "b) ", which may as well start an answer: "2 nights". */
const PERHAPS_NUMBER =
  /^\s*(?:[q#]?(\p{Nd}{1,2})(?:\ufe0f?\u20e3\s*|(?:\s+|\s*[-=]\s*)(?!\p{Nd}))|([①-⑳])\s*|([a-z])[.)]\s+)(?=\S)/iu;

export type Line = {
  text: string;
  /** The question that the line's number would stand for, from 0, and the text after that number. */
  numbered?: { index: number; text: string };
};

/** The lines of a message that answers `count` questions. */
export function splitLines(message: string, count: number, channel: Channel): Line[] {
  // Besides a greeting and thanks, one line more than any request has questions is enough to refuse the message.
  const all = message
    .split(/[\r\n\u2028]/)
    .filter((line) => !isBlank(line))
    .slice(0, MAX_QUESTIONS + 3);
  const markers = [headingOf(count, channel), NUMBER];
  const isMarked = (line: string) => BULLET.test(line) || !!toLine(line, markers, count).numbered;
  const lines = withoutFraming(all, isMarked, channel);
  const isList = lines.length > 1 && lines.every((line) => BULLET.test(line));
  return lines.map((line) => toLine(isList ? line.replace(BULLET, '') : line, markers, count));
}

/** The lines with doubtful numbers read too, if that gives each a question of its own. */
export function withDoubtfulNumbers(lines: Line[], count: number): Line[] | undefined {
  const read = lines.map(({ text }) => toLine(text, [PERHAPS_NUMBER], count));
  const indexes = new Set(read.flatMap(({ numbered }) => numbered?.index ?? []));
  return lines.length > 1 && indexes.size === lines.length ? read : undefined;
}

/** "Question 2 of 3:" as it was shown, or its start: "Question 2:". */
function headingOf(count: number, { strings }: Channel): RegExp {
  // A number that no request has stands in for the step.
  const STEP = 99;
  const [before = '', after = ''] = strings
    .progress(STEP, count)
    .split(String(STEP))
    .map((part) => escapePattern(part.trim()));
  const step = String.raw`(\p{Nd}{1,2})`;
  // With no words before it, a number and a colon could be the start of "2:30".
  const end = before ? `(?: ?${after})?` : ` ?${after || '$'}`;
  return new RegExp(String.raw`^\s*\**${before} ?${step}${end}\**[:：]\**\s*(?=\S)`, 'iu');
}

function toLine(text: string, markers: RegExp[], count: number): Line {
  const [marker = '', digits, circled, letter] =
    markers.map((each) => each.exec(text)).find(Boolean) ?? [];
  const number = letter
    ? parseInt(letter, 36) - 9
    : Number(circled?.normalize('NFKC') ?? normalizeTyped(digits ?? ''));
  const isOfQuestion = number >= 1 && number <= count;
  return isOfQuestion
    ? { text, numbered: { index: number - 1, text: text.slice(marker.length) } }
    : { text };
}
