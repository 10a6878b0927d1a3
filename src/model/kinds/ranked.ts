import type { AnswerContent, Wording } from '../problem.js';
import { sentences } from '../../strings/wording.js';
import { describeChoice } from './choice.js';
import { choiceHint } from '../../strings/kinds/choice-wording.js';
import type { QuestionByKind } from './kind.js';

type RankedQuestion = QuestionByKind['ranked'];

/** Nothing is left to choose: the person only puts the options in order. */
export const ranksAll = ({ min, options, allowOther }: RankedQuestion) =>
  min === options.length && !allowOther;

export const describeRanking = (question: RankedQuestion, answer: AnswerContent) =>
  describeChoice(question, answer).map((label, index) => `${index + 1}. ${label}`);

export const rankedHint = (question: RankedQuestion, wording: Wording) =>
  sentences(!ranksAll(question) && choiceHint(question, wording), wording.strings.rankHint);
