import { askedQuestions } from '../model/answer.js';
import { createIssue, refuse, type Path } from '../model/issue.js';
import { editedOf } from '../model/kinds/approval/edited.js';
import { checkAnswer } from '../model/kinds/index.js';
import { hasPattern, loadPatterns } from '../model/kinds/text/index.js';
import { migrateReply, migrateRequest } from '../model/migrate.js';
import { hasAnswers, isAskerOutcome, outcomeOfAnswers } from '../model/reply.js';
import { isForOtherRevision } from '../model/revision.js';
import type {
  Answer,
  ClarificationReply,
  ClarificationRequest,
  Issue,
  Question,
  Result,
} from '../model/types.js';
import { english, wordProblem } from '../strings/kinds/index.js';
import { checkOutcome, checkSkips, replySchema } from './reply-schema.js';
import { parseWith } from './schema.js';

/**
 * Checks a person's reply against its request, by the rules that the card runs. The reply that
 * comes back has its answers in the order of the questions, and no unknown keys. A question whose
 * `when` does not hold is skipped in it, whatever the client sent. It rejects if the engine for a
 * `pattern` can't be loaded.
 */
export async function validateReply(
  given: ClarificationRequest,
  input: unknown,
): Promise<Result<{ reply: ClarificationReply }>> {
  const parsed = parseWith(replySchema, input);
  if (!parsed.ok) return parsed;
  const request = migrateRequest(given);
  const reply = migrateReply(request, parsed.output);

  const envelopeIssue = checkEnvelope(request, reply);
  if (envelopeIssue) return refuse([envelopeIssue]);
  if (!hasAnswers(reply)) return { ok: true, reply };

  const answerTo = ({ id }: Question) => reply.answers.find(({ questionId }) => questionId === id);
  const asked = new Set(askedQuestions(request.questions, answerTo));
  const issues = await checkAnswers(request, asked, reply);
  if (issues.length) return refuse(issues);

  const answers = request.questions.map((question): Answer =>
    asked.has(question) ? answerTo(question)! : { questionId: question.id, skipped: true },
  );
  const checked: ClarificationReply = { ...reply, outcome: outcomeOfAnswers(answers), answers };
  // The outcome may be that of the answers as they were sent.
  const skipIssue = checked.outcome === reply.outcome ? undefined : checkSkips(reply);
  return skipIssue ? refuse([skipIssue]) : { ok: true, reply: checked };
}

function checkEnvelope(
  request: ClarificationRequest,
  reply: ClarificationReply,
): Issue | undefined {
  const { requestId, outcome } = reply;
  if (requestId !== request.id) {
    return createIssue(['requestId'], 'wrong_request', 'This reply is to another request.');
  }
  if (isForOtherRevision(request, reply)) {
    return createIssue(
      ['revision'],
      'wrong_revision',
      'This reply is to another version of the request.',
    );
  }
  if (isAskerOutcome(outcome)) {
    return createIssue(['outcome'], 'outcome_not_allowed', `Only the asker can say "${outcome}".`);
  }
  return checkOutcome(reply);
}

function checkKeptParts(question: Question, { edit }: Answer, path: Path): Issue[] {
  if (question.type !== 'approval' || edit === undefined) return [];
  return editedOf(question, edit) === undefined
    ? [createIssue(path, 'invalid_edit', 'The patch can not be cut into these parts.')]
    : [];
}

async function checkAnswers(
  request: ClarificationRequest,
  asked: Set<Question>,
  reply: ClarificationReply,
) {
  const patterns = request.questions.some(hasPattern) ? await loadPatterns() : undefined;
  const unanswered = new Map(request.questions.map((question) => [question.id, question]));

  const issues = reply.answers.flatMap((answer, index) => {
    const path = ['answers', index];
    const question = unanswered.get(answer.questionId);
    if (!question) {
      return createIssue(path, 'unknown_question', 'No such question, or a second answer to one.');
    }
    unanswered.delete(question.id);
    if (!asked.has(question)) return [];
    // A label stands in for the value wherever the answer is read, so it could disguise one.
    if (answer.label !== undefined && (!question.widget || answer.value === undefined)) {
      return createIssue(
        path,
        'label_not_allowed',
        'Only a value that a widget chose has a label.',
      );
    }
    if (answer.note !== undefined && request.allowNote === false) {
      return createIssue(path, 'note_not_allowed', 'This request takes no notes.');
    }
    const problem = checkAnswer(question, answer, patterns?.matches);
    if (!problem) return checkKeptParts(question, answer, path);
    return createIssue(
      path,
      problem.code,
      wordProblem(question, problem, { strings: english }),
      problem.params,
    );
  });

  for (const [questionId, question] of unanswered) {
    if (!asked.has(question)) continue;
    const message = `Question "${questionId}" has no answer.`;
    issues.push(createIssue(['answers'], 'missing_answer', message, { questionId }));
  }
  return issues;
}
