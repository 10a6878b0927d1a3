import type { AnswerContent } from '../../model/answer.js';
import { ranksAll, type RankedQuestion } from '../../model/kinds/ranked.js';
import type { KindWording, Wording } from '../types.js';
import { mergeStrings, sentences } from '../wording.js';
import { choiceHint, describeChoice, englishChoice } from './choice.js';

export interface RankedStrings {
  rankHint: string;
  moveUp: (option: string) => string;
  moveDown: (option: string) => string;
  /** Announced after a move. */
  moved: (move: { option: string; place: number; total: number }) => string;
}

export const englishRanked: RankedStrings = {
  rankHint: 'Put them in order, most important first.',
  moveUp: (option) => `Move up: ${option}`,
  moveDown: (option) => `Move down: ${option}`,
  moved: ({ option, place, total }) => `${option} is now ${place} of ${total}.`,
};

const describeRanking = (question: RankedQuestion, answer: AnswerContent) =>
  describeChoice(question, answer).map((label, index) => `${index + 1}. ${label}`);

const rankedHint = (question: RankedQuestion, wording: Wording) =>
  sentences(!ranksAll(question) && choiceHint(question, wording), wording.strings.rankHint);

export const rankedWording: KindWording<RankedQuestion> = {
  strings: /* @__PURE__ */ mergeStrings(englishChoice, englishRanked),
  describe: describeRanking,
  hint: rankedHint,
};
