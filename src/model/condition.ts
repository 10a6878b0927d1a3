import type { AnswerContent } from './problem.js';
import type { Question } from './types.js';

/** The questions that are asked, in order, given the answers to the earlier ones. */
export function askedQuestions(
  questions: Question[],
  answerTo: (question: Question) => AnswerContent | undefined,
): Question[] {
  const asked = new Map<string, Question>();
  for (const question of questions) {
    const { when } = question;
    // A question that was not asked has no answer, whatever a draft or a reply holds for it.
    const earlier = when && asked.get(when.questionId);
    const answer = earlier && answerTo(earlier);
    const given: unknown[] = answer && !answer.skipped ? [answer.value].flat() : [];
    if (!when || [when.is].flat().some((wanted) => given.includes(wanted))) {
      asked.set(question.id, question);
    }
  }
  return [...asked.values()];
}
