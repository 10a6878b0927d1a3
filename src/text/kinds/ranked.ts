import type { AnswerContent } from '../../model/answer.js';
import { isBlank } from '../../model/json.js';
import { ranksAll, type RankedQuestion } from '../../model/kinds/ranked.js';
import { normalizeTyped } from '../../model/locale.js';
import { choiceHint } from '../../strings/kinds/choice.js';
import type { Channel, Prose, TextKind, TextPrompt, TextReading } from '../channel.js';
import { field } from '../report.js';
import { isOneOf, withoutCourtesy, wordsFor } from '../words.js';
import { createFinder, inListOrder } from './choice/find-options.js';
import { listOptions, nameChosen, withOwnWords } from './choice/index.js';
import { findAll, toReading } from './choice/read-typed.js';

const INVALID: TextReading = { problem: { code: 'invalid_ranking' } };

const PLACE = /^(\d+)[.):]\s+(?=\S)/;
/** "B > A", also as Slack sends it, and "2-1-3". Two numbers with a dash could be a span. */
const ARROW = /-?(?:>|&gt;)|→|-(?=\d+-\d)|(?<=\d-\d+)-/g;

function promptRanking(question: RankedQuestion, channel: Channel, prose: Prose): TextPrompt {
  const { text } = channel.strings;
  return {
    body: listOptions(question, channel, prose),
    instructions: [
      text.replyWithRanking,
      !ranksAll(question) && choiceHint(question, channel),
      question.allowOther && text.replyWithOther,
    ],
  };
}

function readTypedRanking(question: RankedQuestion, text: string, channel: Channel): TextReading {
  const find = createFinder(inListOrder(question.options), channel, question.unavailable);
  const list = withoutPlaces(text);
  if (list === undefined) return INVALID;
  const listed = findAll(list, find, channel);
  const matches = listed ?? findAll(list.replace(ARROW, ','), find, channel);
  // In "A & B > C", the first two share a place.
  if (!listed && matches && matches.length > list.split(ARROW).length) return INVALID;
  const words = withoutCourtesy(text, channel);
  if (!matches && isOneOf(words, wordsFor('allWords', channel))) return INVALID;
  if (!matches && isOneOf(words, [channel.strings.none, ...wordsFor('noneWords', channel)])) {
    return { value: [] };
  }
  const reading = toReading(question, text, matches, channel);
  return new Set(reading.value).size < (reading.value?.length ?? 0) ? INVALID : reading;
}

/** Lines numbered 1, 2, 3 are places. In another order the numbers could be places or options. */
function withoutPlaces(text: string): string | undefined {
  const lines = text
    .split('\n')
    .filter((line) => !isBlank(line))
    .map(normalizeTyped);
  const places = lines.map((line) => PLACE.exec(line)?.[1]);
  if (lines.length < 2 || places.includes(undefined)) return text;
  const isInOrder = places.every((place, index) => Number(place) === index + 1);
  return isInOrder ? lines.map((line) => line.replace(PLACE, '')).join('\n') : undefined;
}

function reportRanking(question: RankedQuestion, answer: AnswerContent): string[] {
  const places = nameChosen(question, answer).map((name, index) => field(`${index + 1}.`, name));
  const lines = places.length ? ['Answer, ranked with the most important first:', ...places] : [];
  return withOwnWords(lines, answer);
}

export const rankedInText: TextKind<RankedQuestion> = {
  prompt: promptRanking,
  read: readTypedRanking,
  report: reportRanking,
};
