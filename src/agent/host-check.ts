import { hasAnswers } from '../model/reply.js';
import type { ClarificationReply, ClarificationRequest, Issue } from '../model/types.js';
import { copy } from './copy.js';
import type { ResponderOptions } from './types.js';

/**
 * What the host's `check` finds wrong with a valid reply. A path counts the answers as they were
 * `sent`, and a message gets no prefix, since a card shows it at that field.
 */
export async function runHostCheck(
  check: ResponderOptions['check'],
  request: ClarificationRequest,
  reply: ClarificationReply,
  sent: ClarificationReply,
): Promise<Issue[]> {
  // A person can always decline or dismiss.
  if (!check || !hasAnswers(reply)) return [];
  const found = (await check(copy(request), copy(reply))) ?? [];
  return found.map(({ questionId, message }) => {
    const index = sent.answers.findIndex((answer) => answer.questionId === questionId);
    return { path: index < 0 ? ['answers'] : ['answers', index], code: 'check_failed', message };
  });
}
