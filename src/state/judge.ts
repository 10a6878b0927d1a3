import { askedQuestions, checkAnyAnswer, type Problem, type Reading } from '../model/answer.js';
import { compact, isBlank } from '../model/json.js';
import { fitsIn, MAX_TEXT } from '../model/limits.js';
import type { Answer, ClarificationRequest, Question } from '../model/types.js';
import { readAnswer } from './answer.js';
import type { BehaviourOf } from './behaviour.js';
import type { ClarificationDraft } from './draft.js';

/** What it takes to judge a draft, beside the draft. */
export interface JudgeOptions {
  behaviourOf: BehaviourOf;
  locale: string;
  /** Every question is on show at once. */
  isForm: boolean;
  /** Nothing may be loaded, so what needs a load is left to the server. */
  native: boolean;
}

type Answers = Pick<ClarificationDraft, 'answers'>;

const read = (draft: Answers, question: Question, { behaviourOf, locale }: JudgeOptions) =>
  readAnswer({ question, kind: behaviourOf(question), locale }, draft.answers[question.id]!);

/** The questions that the draft's answers lead through. */
export const pathOf = (
  request: ClarificationRequest,
  draft: ClarificationDraft,
  rules: JudgeOptions,
) => askedQuestions(request.questions, (question) => read(draft, question, rules));

/** The draft's answers to `questions` as they would be sent, and the problems of the rest. */
export function judgeDraft(draft: Answers, questions: Question[], rules: JudgeOptions) {
  const answers: Answer[] = [];
  const problems = new Map<string, Problem>();

  for (const question of questions) {
    const kind = rules.behaviourOf(question);
    const reading = read(draft, question, rules);
    // In a form, leaving an optional field empty is how it is skipped.
    const isLeftOut = rules.isForm && question.allowSkip && isEmpty(reading);
    const content: Reading = isLeftOut ? compact({ skipped: true, note: reading.note }) : reading;
    const problem =
      content.problem ??
      checkAnyAnswer(question, content, !!kind.allowsOther?.(question), () =>
        kind.check(question, content, rules.native ? undefined : kind.getMatcher?.()),
      );

    if (problem) problems.set(question.id, problem);
    else answers.push({ questionId: question.id, ...content });
  }
  return { answers, problems };
}

function isEmpty({ value = [], other, problem }: Reading): boolean {
  return !problem && other === undefined && Array.isArray(value) && !value.length;
}

/** What the person wrote beside their answers, which a decline carries as its reason. */
export function readReason(draft: ClarificationDraft, path: Question[]) {
  const remarks = path.flatMap((question) =>
    (['other', 'note'] as const).flatMap((part) => {
      const text = draft.answers[question.id]![part];
      return isBlank(text) ? [] : { question, part, text: text! };
    }),
  );
  const reason = remarks
    .map(({ question, text }) => (path.length > 1 ? `${question.question} ${text}` : text))
    .join('\n');

  const problems = new Map<string, Problem>();
  if (!fitsIn(reason, MAX_TEXT)) {
    const { question, part, text } = remarks.reduce((a, b) =>
      b.text.length > a.text.length ? b : a,
    );
    const max = Math.max(0, MAX_TEXT - (reason.length - text.length));
    problems.set(question.id, { code: 'too_long', params: { max }, part });
  }
  return { reason: reason || undefined, problems };
}
