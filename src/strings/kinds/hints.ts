import type { Wording } from '../../model/problem.js';
import type { Question } from '../../model/types.js';
import { choiceHint } from './choice-wording.js';
import { dateHint } from './date/wording.js';
import { callByKind, type ByKind } from '../../model/kinds/kind.js';
import { numberHint } from './number-wording.js';
import { rankedHint } from '../../model/kinds/ranked.js';
import { textHint } from './text-wording.js';

const hints: ByKind<[Wording], string> = {
  choice: choiceHint,
  ranked: rankedHint,
  approval: () => '',
  boolean: () => '',
  text: textHint,
  number: numberHint,
  date: dateHint,
};

/** A question's limits and format, to be shown before the person gets them wrong. */
export const wordHint = (question: Question, wording: Wording) =>
  callByKind(hints, question, wording);
