import { createIssue, refuse } from '../format/issue.js';
import { compact } from '../format/json.js';
import { hasPattern, loadPatterns } from '../kinds/text/pattern.js';
import { checkAnswer } from '../kinds/checks.js';
import { checkOutcome, checkSkips, replySchema } from './reply-schema.js';
import { getAnswer, hasAnswers, isAskerOutcome } from '../format/reply.js';
import { parseWith } from '../format/schema.js';
import { english } from '../kinds/english.js';
import { wordProblem } from '../kinds/messages.js';
import type { ClarificationReply, ClarificationRequest, Issue, Result } from '../format/types.js';

/**
 * Checks a person's reply against its request, by the rules that the card runs. The reply that
 * comes back has its answers in the order of the questions, and no unknown keys.
 */
export async function validateReply(
  request: ClarificationRequest,
  input: unknown,
): Promise<Result<{ reply: ClarificationReply }>> {
  const parsed = parseWith(replySchema, input);
  if (!parsed.ok) return parsed;
  const reply = compact(parsed.output);

  const envelopeIssue = checkEnvelope(request, reply);
  if (envelopeIssue) return refuse([envelopeIssue]);
  if (!hasAnswers(reply)) return { ok: true, reply };

  const issues = await checkAnswers(request, reply);
  if (issues.length) return refuse(issues);

  const skipIssue = checkSkips(reply);
  if (skipIssue) return refuse([skipIssue]);

  const answers = request.questions.map((question) => compact(getAnswer(reply, question)!));
  return { ok: true, reply: { ...reply, answers } };
}

function checkEnvelope(
  request: ClarificationRequest,
  reply: ClarificationReply,
): Issue | undefined {
  const { requestId, outcome } = reply;
  if (requestId !== request.id) {
    return createIssue(['requestId'], 'wrong_request', 'This reply is to another request.');
  }
  if (isAskerOutcome(outcome)) {
    return createIssue(['outcome'], 'outcome_not_allowed', `Only the asker can say "${outcome}".`);
  }
  return checkOutcome(reply);
}

async function checkAnswers(request: ClarificationRequest, reply: ClarificationReply) {
  const patterns = request.questions.some(hasPattern) ? await loadPatterns() : undefined;
  const unanswered = new Map(request.questions.map((question) => [question.id, question]));

  const issues = reply.answers.flatMap((answer, index) => {
    const path = ['answers', index];
    const question = unanswered.get(answer.questionId);
    if (!question) {
      return createIssue(path, 'unknown_question', 'No such question, or a second answer to one.');
    }
    unanswered.delete(question.id);
    if (answer.note !== undefined && request.allowNote === false) {
      return createIssue(path, 'note_not_allowed', 'This request takes no notes.');
    }
    const problem = checkAnswer(question, answer, patterns?.matches);
    if (!problem) return [];
    return createIssue(
      path,
      problem.code,
      wordProblem(question, problem, { strings: english }),
      problem.params,
    );
  });

  for (const questionId of unanswered.keys()) {
    const message = `Question "${questionId}" has no answer.`;
    issues.push(createIssue(['answers'], 'missing_answer', message, { questionId }));
  }
  return issues;
}
