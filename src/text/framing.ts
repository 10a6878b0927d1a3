// The greeting and the thanks that people put around several lines of answers.
import type { Channel } from './channel.js';
import { anyWord, isOneOf, toWords, withoutCourtesy, wordsFor } from './words.js';

/** "Hi", "Dear Sam Lee," or "Here you go:". */
function isOpening(line: string, channel: Channel): boolean {
  const greeting = anyWord(wordsFor('greetingWords', channel));
  const greets = new RegExp(`^(?:${greeting})\\S*(?: \\S+){0,3}$`, 'u');
  return greets.test(toWords(line)) || /\p{L}[:：]\s*$/u.test(line);
}

const isThanks = (text: string, channel: Channel) =>
  !!toWords(text) && !withoutCourtesy(text, channel);

/** "Thanks" or "Many thanks, Anna". */
function isSignOff(line: string, channel: Channel): boolean {
  const words = line.replace(/[,，、،] ?\p{L}{1,30}(?: \p{L}{1,30})?[.!]?\s*$/u, '');
  return [line, words].some((each) => isThanks(each, channel));
}

/** "Hi," or "Thanks!". With any other word, the line may be a condition: "Thanks, but wait". */
const saysNothing = (line: string, channel: Channel) =>
  isOneOf(line, wordsFor('greetingWords', channel)) || isThanks(line, channel);

/** The lines less a bare greeting and thanks, where a mark sets all the others apart from those. */
export function withoutFraming(
  lines: string[],
  isMarked: (line: string) => boolean,
  channel: Channel,
) {
  const inner = lines.filter(
    (line, index) =>
      isMarked(line) || !(isFraming(line, index, lines, channel) && saysNothing(line, channel)),
  );
  return inner.length && inner.every(isMarked) ? inner : lines;
}

/** Whether the line may be no answer. That is ground to ask back, but not to drop it. */
export const isFraming = (line: string, index: number, lines: string[], channel: Channel) =>
  (index === 0 && isOpening(line, channel)) ||
  (index === lines.length - 1 && isSignOff(line, channel));
