// The greeting and the thanks that people put around several lines of answers.
import type { Channel } from './channel.js';
import { anyWord, toWords, withoutCourtesy, wordsFor } from './words.js';

/** "Hi", "Dear Sam Lee," or "Here you go:". */
function isOpening(line: string, channel: Channel): boolean {
  const greeting = anyWord(wordsFor('greetingWords', channel));
  const greets = new RegExp(`^(?:${greeting})\\S*(?: \\S+){0,3}$`, 'u');
  return greets.test(toWords(line)) || /\p{L}[:：]\s*$/u.test(line);
}

/** "Thanks" or "Many thanks, Anna". */
function isSignOff(line: string, channel: Channel): boolean {
  const words = line.replace(/[,，、،] ?\p{L}{1,30}(?: \p{L}{1,30})?[.!]?\s*$/u, '');
  return [line, words].some((each) => !!toWords(each) && !withoutCourtesy(each, channel));
}

/** The lines less an opening and a sign-off, where a mark sets all the others apart from those. */
export function withoutFraming(
  lines: string[],
  isMarked: (line: string) => boolean,
  channel: Channel,
) {
  const inner = lines.filter(
    (line, index) => isMarked(line) || !isFraming(line, index, lines, channel),
  );
  return inner.length && inner.every(isMarked) ? inner : lines;
}

export const isFraming = (line: string, index: number, lines: string[], channel: Channel) =>
  (index === 0 && isOpening(line, channel)) ||
  (index === lines.length - 1 && isSignOff(line, channel));
