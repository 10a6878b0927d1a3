import { askedQuestions } from '../model/answer.js';
import { getAnswer } from '../model/kinds/index.js';
import { migrateReply, migrateRequest } from '../model/migrate.js';
import { closingReply, hasAnswers } from '../model/reply.js';
import { isForOtherRevision } from '../model/revision.js';
import type {
  ClarificationReply,
  ClarificationRequest,
  Outcome,
  Question,
} from '../model/types.js';
import { field, noteLines } from './fields.js';
import { textKindOf } from './kinds/index.js';

const NOT_ASKED = 'This question was not asked, because of an earlier answer. That is not consent.';
const SKIPPED = 'The user skipped this question. That is not consent.';
const NO_CONSENT = 'This is not consent: do not go ahead with anything that needed their answer.';

const WITHOUT_ANSWER: Record<Exclude<Outcome, 'answered'>, string> = {
  skipped: 'The user skipped this without answering.',
  declined: 'The user declined to answer. Do not ask this again.',
  cancelled: 'The user dismissed this without answering.',
  replied: 'The user did not pick an answer, and wrote in the chat instead.',
  expired: 'This expired before the user answered.',
  withdrawn: 'This was withdrawn before the user answered.',
};

/** A reply as text for the model: each question with its answer, or what happened instead. */
export function formatReply(
  givenRequest: ClarificationRequest,
  givenReply: ClarificationReply,
): string {
  const request = migrateRequest(givenRequest);
  const reply = isForOtherRevision(request, givenReply)
    ? closingReply(request, 'withdrawn')
    : migrateReply(request, givenReply);
  const { questions, context = '' } = request;
  const asked = new Set(askedQuestions(questions, (question) => getAnswer(reply, question)));

  function linesFor(question: Question): string[] {
    if (hasAnswers(reply) && !asked.has(question)) return [NOT_ASKED];
    if (reply.outcome !== 'answered') return [];
    const answer = getAnswer(reply, question);
    if (!answer || answer.skipped) return [SKIPPED, ...noteLines(answer ?? {})];
    const lines = textKindOf(question).report(question, answer);
    // An approval's note is its reason, and is named as that.
    return question.type === 'approval' ? lines : [...lines, ...noteLines(answer)];
  }

  const sections = questions.length
    ? questions.map((each) => [field('Question:', each.question), ...linesFor(each)].join('\n'))
    : [field('Request:', context)];
  if (reply.outcome === 'answered') {
    return questions.length ? sections.join('\n\n') : `${sections[0]}\nThe user accepted.`;
  }

  const reason = reply.reason ? [field('Reason:', reply.reason)] : [];
  const notes = reply.answers.flatMap(noteLines);
  const ending =
    reply.message === undefined
      ? [NO_CONSENT]
      : [
          field('Message:', reply.message),
          'Go by that message alone. Replying is not consent in itself.',
        ];
  return [...sections, WITHOUT_ANSWER[reply.outcome], ...reason, ...notes, ...ending].join('\n');
}
