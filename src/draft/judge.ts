import { compact } from '../format/json.js';
import { checkAnswer } from '../kinds/checks.js';
import type { Matcher, Problem, Reading } from '../format/problem.js';
import type { Answer, Question } from '../format/types.js';
import { readAnswer } from './answer.js';
import type { ClarificationDraft } from './draft.js';

/** What it takes to judge a draft, beside the draft. */
export interface Rules {
  locale: string;
  /** Every question is on show at once. */
  isForm: boolean;
  matches?: Matcher;
}

/** The draft's answers to `questions` as they would be sent, and the problems of the rest. */
export function judgeDraft(draft: ClarificationDraft, questions: Question[], rules: Rules) {
  const answers: Answer[] = [];
  const problems = new Map<string, Problem>();

  for (const question of questions) {
    const reading = readAnswer(question, draft.answers[question.id]!, rules.locale);
    // In a form, leaving an optional field empty is how it is skipped.
    const isLeftOut = rules.isForm && question.allowSkip && isEmpty(reading);
    const content: Reading = isLeftOut ? compact({ skipped: true, note: reading.note }) : reading;
    const problem = content.problem ?? checkAnswer(question, content, rules.matches);

    if (problem) problems.set(question.id, problem);
    else answers.push({ questionId: question.id, ...content });
  }
  return { answers, problems };
}

function isEmpty({ value = [], other, problem }: Reading): boolean {
  return !problem && other === undefined && Array.isArray(value) && !value.length;
}
