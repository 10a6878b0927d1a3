import { askedQuestions } from '../model/answer.js';
import { getAnswer } from '../model/kinds/index.js';
import { migrateReply, migrateRequest } from '../model/migrate.js';
import { closingReply, hasAnswers } from '../model/reply.js';
import { isForOtherRevision } from '../model/revision.js';
import type {
  ClarificationReply,
  ClarificationRequest,
  Decider,
  Question,
} from '../model/types.js';
import { textKindOf } from './kinds/index.js';
import { field, NO_CONSENT, NOT_ASKED, noteLines, SKIPPED, WITHOUT_ANSWER } from './report.js';

/**
 * A reply as English text for the model: each question with its answer, or what happened instead
 * and that it is no consent. Pass a checked reply. One to another revision reads as withdrawn.
 * Typed words are indented or quoted, so that they can't pose as anything else. `by` names who
 * decided.
 */
export function formatReply(
  request: ClarificationRequest,
  reply: ClarificationReply,
  { by }: { by?: Decider } = {},
): string {
  const text = describeReply(request, reply);
  return by ? `${field('Decided by:', by.name || by.id)}\n\n${text}` : text;
}

function describeReply(givenRequest: ClarificationRequest, givenReply: ClarificationReply): string {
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
