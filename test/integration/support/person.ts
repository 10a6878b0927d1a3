import type { Responder } from 'clarification-ui/agent';
import type { Answer, ClarificationReply, ClarificationRequest } from 'clarification-ui/core';

/** Resolves with the open requests, once there are `count` of them. */
export function whenAsked(responder: Responder, count = 1): Promise<ClarificationRequest[]> {
  return new Promise((resolve) => {
    const unsubscribe = responder.subscribe(check);
    function check() {
      if (responder.pending().length < count) return;
      unsubscribe();
      resolve(responder.pending());
    }
    check();
  });
}

/** Gives one answer a question, in order. */
export function answer(
  responder: Responder,
  { id, revision, questions }: ClarificationRequest,
  ...given: Omit<Answer, 'questionId'>[]
) {
  const answers = questions.map((question, index) => ({
    questionId: question.id,
    ...given[index],
  }));
  return responder.respond({ version: 1, requestId: id, revision, outcome: 'answered', answers });
}

export function close(responder: Responder, { id }: ClarificationRequest, outcome: string) {
  return responder.respond({ version: 1, requestId: id, outcome, answers: [] });
}

/** Picks a choice of an approval. `note` is the reason. */
export const choose = (
  responder: Responder,
  request: ClarificationRequest,
  value: string,
  note?: string,
) => answer(responder, request, { value, note });

/** Allows an approval with `edit` in place of its first detail. */
export const allowEdited = (
  responder: Responder,
  request: ClarificationRequest,
  edit: Answer['edit'],
) => answer(responder, request, { value: 'edit', edit });

/** Every way not to allow an approval: its name, its reply, and what the model then reads. */
export const REFUSALS = (
  [
    ['a denial', 'denied it. Their reason: Not on main', 'answered'],
    ['a dismissal', 'dismissed', 'cancelled'],
    ['an expiry', 'expired', 'expired'],
    ['a chat message', 'Their message: Not on main', 'replied'],
  ] as const
).map(([name, reads, outcome]) => {
  const replyTo = ({ id, revision }: ClarificationRequest): ClarificationReply => ({
    version: 1,
    requestId: id,
    revision,
    outcome,
    answers:
      outcome === 'answered'
        ? [{ questionId: 'approval', value: 'deny', note: 'Not on main' }]
        : [],
    ...(outcome === 'replied' && { message: 'Not on main' }),
  });
  const refuse = (responder: Responder, request: ClarificationRequest) =>
    outcome === 'expired'
      ? responder.withdraw(request.id, outcome)
      : responder.respond(replyTo(request));
  return { name, reads, replyTo, refuse };
});
