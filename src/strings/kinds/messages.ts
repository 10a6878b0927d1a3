import type { Problem, Wording } from '../../model/problem.js';
import type { Question } from '../../model/types.js';
import { sayProblem } from '../wording.js';
import { wordDateProblem } from './date/wording.js';
import { callByKind, type ByKind } from '../../model/kinds/kind.js';
import { wordNumberProblem } from './number-wording.js';

const plainly = (_: Question, problem: Problem, wording: Wording) => sayProblem(problem, wording);

const messages: ByKind<[Problem, Wording], string> = {
  choice: plainly,
  ranked: plainly,
  approval: plainly,
  boolean: plainly,
  text: plainly,
  number: wordNumberProblem,
  date: wordDateProblem,
};

/** Words a problem for a person, with its numbers and dates in their locale. */
export const wordProblem = (question: Question, problem: Problem, wording: Wording) =>
  callByKind(messages, question, problem, wording);
