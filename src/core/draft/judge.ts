import { compact, isRecord } from '../json.js';
import { checkAnswer } from '../questions/index.js';
import type { Matcher, Problem, Reading } from '../questions/problem.js';
import type { Answer, ClarificationReply, Issue, Question } from '../types.js';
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

/** The problems that a server found, when `onReply` rejects with `validateReply`'s issues. */
export function problemsFromServer(error: unknown, reply: ClarificationReply) {
  const issues = isRecord(error) && Array.isArray(error.issues) ? error.issues : [];
  const problems = new Map<string, Problem>();
  for (const issue of issues as (Partial<Issue> | null)[]) {
    const answer = issue?.path?.[0] === 'answers' && reply.answers[issue.path[1] as number];
    if (answer) problems.set(answer.questionId, issue as Problem);
  }
  return problems;
}
